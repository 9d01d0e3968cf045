// Probes for whether a marketplace entry that lists one skill also installs the unlisted sibling skill `probe`.
import { createSkillFiles } from './probes.js';

const LISTED_PATHS = ['./skills/listed'];

function createMarketplaceFiles(source, skills, manifest) {
  const toPluginPath = (path) => `${source}/${path}`.replace(/^\.\/+/, '');
  const createSkillEntries = (name) =>
    Object.entries(createSkillFiles({ name, description: `Use for ${name}.` })).map(([path, text]) => [
      toPluginPath(path.replace('@', 'skills')),
      text,
    ]);
  const marketplace = { name: 'shelf', owner: { name: 'us' }, plugins: [{ name: 'kit', source, skills }] };
  return {
    '.claude-plugin/marketplace.json': JSON.stringify(marketplace),
    ...(manifest && { [toPluginPath('.claude-plugin/plugin.json')]: JSON.stringify({ name: 'kit', ...manifest }) }),
    ...Object.fromEntries(['listed', 'probe'].flatMap(createSkillEntries)),
  };
}

export const MARKETPLACE_PROBES = Object.entries({
  '`"source": "./"`': createMarketplaceFiles('./', LISTED_PATHS),
  '`"source": "./"`, with a `plugin.json`': createMarketplaceFiles('./', LISTED_PATHS, {}),
  '`"source": "./"`, and the list is in `plugin.json`': createMarketplaceFiles('./', undefined, {
    skills: LISTED_PATHS,
  }),
  '`"source": "./"`, and no listed path is there': createMarketplaceFiles('./', ['./skills/gone']),
  '`"source": "./kit"`': createMarketplaceFiles('./kit', LISTED_PATHS),
  '`"source": "./kit"`, with a `plugin.json`': createMarketplaceFiles('./kit', LISTED_PATHS, {}),
}).map(([title, files]) => ({ group: "A skill that a marketplace's entry does not list", title, files }));
