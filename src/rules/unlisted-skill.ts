import { isArchivedPath } from '../classify/directory-role.js';
import { CLAUDE_PLUGIN_DOCS_URL } from '../clients/documentation-urls.js';
import { groupBy, memoize } from '../core/collections.js';
import { msg } from '../core/message.js';
import { getBasename, getDirname, getRelativePath, isWithin, joinPath } from '../core/paths.js';
import { type Project, readFrontmatterText } from '../project/discovery.js';
import { createInstallLocationResolver, isLoadableLocation } from '../project/install-locations.js';
import { getListedSkillPaths, type Manifest, type Plugin } from '../project/manifests.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { findManifestKeySpan } from './shared/manifest-spans.js';

const EXAMPLE_ADDED_SKILL = createExampleSkill({
  directory: 'skills/csv-sort',
  name: 'csv-sort',
  description: 'Sorts rows. Use for order.',
  body: 'Sort.',
});
const createExample = (...names: string[]): RuleExample => ({
  ...createExampleSkill(),
  '.claude-plugin/marketplace.json': `${JSON.stringify({ plugins: [{ name: 'tables', source: './', skills: names.map((name) => `./skills/${name}`) }] })}\n`,
});

const DEPRECATION_MARKER = /^description:\W*deprecated\b|^ *(?:deprecated: *true|status: *deprecated)\b/im;

/** One path in a plugin's `skills`. */
interface ManifestEntry {
  readonly manifest: Manifest;
  readonly plugin: Plugin;
  readonly directory: string;
}

export const unlistedSkill: Rule = {
  meta: {
    id: 'unlisted-skill',
    severity: 'warning',
    docs: {
      summary: 'A change adds a skill without listing it in a manifest, or unlists a skill that still exists.',
      details:
        'Users who install the plugin do not get the skill. An added skill is reported if a manifest lists most of its siblings individually. To leave a skill out intentionally, mark it `deprecated` in its directory path or frontmatter. The rule requires a base to compare with.',
      source: CLAUDE_PLUGIN_DOCS_URL,
      base: createExample('csv-tidy'),
      failing: { ...createExample('csv-tidy'), ...EXAMPLE_ADDED_SKILL },
      passing: { ...createExample('csv-tidy', 'csv-sort'), ...EXAMPLE_ADDED_SKILL },
    },
  },
  async *checkProject({ project: head, change }) {
    if (!change) return;
    const { base, pairs } = change;
    const [headEntries, baseEntries] = await Promise.all([loadManifestEntries(head), loadManifestEntries(base)]);
    if (headEntries.length + baseEntries.length === 0) return;
    const [isShipped, wasShipped] = await Promise.all([createShippedPredicate(head), createShippedPredicate(base)]);
    const manifests = await head.loadManifests();
    const entriesByParent = groupBy([...headEntries, ...baseEntries], ({ directory }) => getDirname(directory));
    const baseSkillsByParent = groupBy(base.skills, ({ directory }) => getDirname(directory));
    const skillFilePaths = new Map(head.skills.map(({ directory, skillFilePath }) => [directory, skillFilePath]));
    // A built copy or a plugin-specific variant has the same directory name as its source.
    const getShippedNames = memoize(() => new Set([...skillFilePaths.keys()].filter(isShipped).map(getBasename)));
    for (const { head: directory, base: baseDirectory } of pairs) {
      if (directory === undefined || isShipped(directory)) continue;
      if (baseDirectory !== undefined && !wasShipped(baseDirectory)) continue;
      if (isArchivedPath(directory) || getShippedNames().has(getBasename(directory))) continue;
      const siblings = baseSkillsByParent.get(getDirname(directory)) ?? [];
      const areMostListed = 2 * siblings.filter((sibling) => wasShipped(sibling.directory)).length > siblings.length;
      const entry =
        baseDirectory === undefined
          ? areMostListed && entriesByParent.get(getDirname(directory))?.[0]
          : baseEntries.find((baseEntry) => baseEntry.directory === baseDirectory);
      if (!entry) continue;
      const manifest = manifests.find(({ path }) => path === entry.manifest.path);
      const plugin = manifest?.plugins.find(({ name }) => name === entry.plugin.name);
      if (!manifest || !plugin || manifest.parseError !== undefined) continue;
      const skillFilePath = skillFilePaths.get(directory) ?? directory;
      if (DEPRECATION_MARKER.test(await readFrontmatterText(head.fileIndex, skillFilePath))) continue;
      const pathToAdd = isWithin(plugin.root, directory)
        ? msg`${`./${getRelativePath(plugin.root, directory)}`}`
        : msg`it`;
      yield {
        file: manifest.source ?? manifest.path,
        span: await findManifestKeySpan(manifest, plugin, 'skills'),
        subject: directory,
        related: [{ file: skillFilePath, line: 1, role: 'unlisted' }],
        message: msg`No plugin manifest lists the skill in ${directory}, so it is not installed. Add ${pathToAdd} to a plugin's ${'skills'}.`,
      };
    }
  },
};

async function loadManifestEntries(project: Project): Promise<ManifestEntry[]> {
  return (await project.loadManifests()).flatMap((manifest) =>
    manifest.plugins.flatMap((plugin) =>
      getListedSkillPaths(plugin).map((path) => ({ manifest, plugin, directory: joinPath(plugin.root, path) })),
    ),
  );
}

/** Returns a predicate that is true if a client loads the skill in `directory`. */
async function createShippedPredicate(project: Project): Promise<(directory: string) => boolean> {
  const manifests = await project.loadManifests();
  const resolveInstallLocations = createInstallLocationResolver(
    manifests.filter((manifest) => !isOverriddenByMarketplace(manifest, manifests)),
  );
  const pathsByDirectory = new Map(project.skills.map((skill) => [skill.directory, skill.directoryPaths]));
  return (directory) => resolveInstallLocations(pathsByDirectory.get(directory) ?? []).some(isLoadableLocation);
}

/**
 * Returns true if a plugin manifest has no `skills`, and every marketplace entry for it loads only its own
 * listed paths.
 */
function isOverriddenByMarketplace({ kind, client, root, plugins }: Manifest, manifests: readonly Manifest[]): boolean {
  if (kind !== 'manifest' || plugins.some(({ skills }) => skills !== undefined)) return false;
  const entries = manifests
    .filter((other) => other.kind !== 'manifest' && other.client === client && other.root === root)
    .flatMap((marketplace) => marketplace.plugins.filter((entry) => entry.root === root));
  return entries.length > 0 && entries.every(({ isLimitedToListedPaths }) => isLimitedToListedPaths);
}
