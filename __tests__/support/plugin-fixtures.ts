import { createSkill } from './lint.js';

export const createSibling = (name, options) =>
  createSkill({
    directory: `skills/${name}`,
    name,
    description: `Use for ${name}.`,
    body: 'Sort by the first column.',
    ...options,
  });

export const createPluginManifest = (fields) => ({
  '.claude-plugin/plugin.json': JSON.stringify({ name: 'tables', ...fields }),
});

export const createMarketplace = (...names) => ({
  '.claude-plugin/marketplace.json': JSON.stringify({
    plugins: [{ name: 'tables', source: './', skills: names.map((name) => `./skills/${name}`) }],
  }),
});
