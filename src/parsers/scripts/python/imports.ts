import { getMatchSpan } from '../../../core/source-file.js';
import { isGuarded } from '../import-scanning.js';
import type { LocalImport, PackageImport } from '../language.js';
import { STANDARD_MODULES } from './packages.js';

/** Consumed so that imports inside a triple-quoted string are skipped. */
const TRIPLE_QUOTED_STRING = String.raw`"""[^]*?(?:"""|$(?![^]))|\x27{3}[^]*?(?:\x27{3}|$(?![^]))`;
const IMPORT_STATEMENT = String.raw`import (?<modules>\w[\w., ]*)(?:#.*)?$`;
const FROM_IMPORT_STATEMENT = String.raw`from (?<dots>\.*)(?<module>\w[\w.]*)? import (?:\(\s*)?(?<names>[\w, ]*)`;
const IMPORT = new RegExp(
  String.raw`${TRIPLE_QUOTED_STRING}|^(?<indent>[ \t]*)(?:${IMPORT_STATEMENT}|${FROM_IMPORT_STATEMENT})`,
  'dgm',
);

const getTopLevelModule = (module: string): string => /^\w*/.exec(module)?.[0] ?? '';
const getCandidatePaths = (path: string): string[] => [
  `${path}.py`,
  `${path}/__init__.py`,
  `${path}.pyi`,
  `${path}.pyx`,
];

const DYNAMIC_IMPORT = /\b(?:import_module|__import__)\(["'](\w+)/g;
const isThirdPartyImport = ({ name }: PackageImport): boolean =>
  name !== '' && !STANDARD_MODULES.has(name) && !name.startsWith('_');

export function findPythonPackageImports(text: string): PackageImport[] {
  const staticImports = Array.from(text.matchAll(IMPORT)).flatMap((match) => {
    const { indent, dots, module, modules = '', names = '' } = match.groups ?? {};
    const span = { start: match.index, end: getMatchSpan(match).end - names.length };
    return dots
      ? []
      : (module ?? modules)
          .split(',')
          .map((moduleName) => ({ name: getTopLevelModule(moduleName.trim()), isOptional: indent !== '', ...span }));
  });
  const dynamicImports = Array.from(text.matchAll(DYNAMIC_IMPORT), (match) => ({
    name: match[1] ?? '',
    isOptional: true,
    ...getMatchSpan(match),
  }));
  return [...staticImports, ...dynamicImports].filter(isThirdPartyImport);
}

export function findPythonLocalImports(text: string): LocalImport[] {
  const searchScope = text.includes('sys.path') ? 'anywhere' : 'above';
  return Array.from(text.matchAll(IMPORT)).flatMap((match) => {
    const { indent, dots = '', module = '' } = match.groups ?? {};
    if (indent === undefined || (!dots && STANDARD_MODULES.has(getTopLevelModule(module)))) return [];
    const isOptional = indent !== '' && isGuarded(text, match.index + indent.length + 1);
    const parentPrefix = '../'.repeat(Math.max(0, dots.length - 1));
    const spans = match.indices?.groups ?? {};
    const [listStart = 0, listEnd = 0] = spans.modules ?? spans.names ?? [];
    // In `from a import b`, `b` may be a submodule or an attribute of `a`.
    const listedImports = Array.from(text.slice(listStart, listEnd).matchAll(/(?<=^|, ?)\w[\w.]*/g))
      .filter(([name]) => spans.names !== undefined || !STANDARD_MODULES.has(getTopLevelModule(name)))
      .map((name): LocalImport => {
        const path = parentPrefix + [module, name[0]].filter(Boolean).join('.').replaceAll('.', '/');
        return { ...getMatchSpan(name, listStart), candidatePaths: getCandidatePaths(path), searchScope, isOptional };
      });
    if (!module) return listedImports;
    const path = parentPrefix + module.replaceAll('.', '/');
    const [start = 0] = spans.dots ?? [];
    return [
      {
        start,
        end: start + dots.length + module.length,
        candidatePaths: [...getCandidatePaths(path), `${path}/`],
        searchScope: dots ? 'beside' : searchScope,
        isOptional,
      },
      ...listedImports,
    ];
  });
}
