// Checks the layering that docs/architecture.md describes.

/** Each directory of src/ may import only itself and those before it, type imports included. */
const LAYERS = [
  'core',
  'fs',
  'clients',
  'config',
  'parsers',
  'classify',
  'project',
  'analysis',
  'baseline',
  'rules',
  'linter',
  'workers',
  'formatters',
  'frontends',
];

export default {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `layer-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${LAYERS.slice(0, index + 1).join('|')})/|^src/version\\.ts$` },
    })),
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { path: '^\\.', couldNotResolve: true } },
    {
      name: 'no-unlisted-directory',
      severity: 'error',
      from: {},
      to: { path: '^src/[^/]+/', pathNot: `^src/(${LAYERS.join('|')})/` },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
