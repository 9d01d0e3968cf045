import { isChanged } from '../baseline/skill-pairing.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { groupBy } from '../core/collections.js';
import { msg } from '../core/message.js';
import { isWithin } from '../core/paths.js';
import type { FrontmatterField } from '../parsers/frontmatter/frontmatter.js';
import type { Project } from '../project/discovery.js';
import { createInstallLocationResolver, isLoadableLocation } from '../project/install-locations.js';
import type { Manifest, Plugin } from '../project/manifests.js';
import type { Skill } from '../project/skill.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { findManifestKeySpan } from './shared/manifest-spans.js';

const createExample = (version: string, body?: string): RuleExample =>
  createExampleSkill({ fields: `metadata:\n  version: "${version}"`, body });

export const versionBump: Rule = {
  meta: {
    id: 'version-bump',
    severity: 'notice',
    docs: {
      summary: "A skill changed, but its version or its plugin's version did not.",
      details:
        "Users and tools that compare versions miss the update, and an installed plugin updates only when its version increases. The rule compares the source text of a skill's `metadata.version` or `version`, and the `version` in plugin manifests. Each plugin is reported once. The rule requires a base to compare with.",
      source: SPECIFICATION_URL,
      base: createExample('1.0'),
      failing: createExample('1.0', 'Drop each short row.'),
      passing: createExample('1.1', 'Drop each short row.'),
    },
  },
  async *checkProject({ project: head, change }) {
    if (!change) return;
    const [headVersions, baseVersions] = await Promise.all([loadPluginVersions(head), loadPluginVersions(change.base)]);
    const changedPairs = change.pairs.filter(isChanged);
    const headDirectories = changedPairs.flatMap((pair) => pair.head ?? []);
    const baseDirectories = changedPairs.flatMap((pair) => pair.base ?? []);
    for (const [pluginKey, declarations] of headVersions) {
      const [{ manifest, plugin, version }] = declarations;
      const previousVersions = baseVersions.get(pluginKey)?.map(({ version }) => version) ?? [];
      const isUnchanged = declarations.every(
        ({ version }) => isManualVersion(version) && previousVersions.includes(version),
      );
      if (!isUnchanged || !manifest.source) continue;
      const [isAffectedInHead, isAffectedInBase] = await Promise.all([
        includesAnySkill(head, plugin, headDirectories),
        includesAnySkill(change.base, plugin, baseDirectories),
      ]);
      if (!isAffectedInHead && !isAffectedInBase) continue;
      yield {
        file: manifest.source,
        span: await findManifestKeySpan(manifest, plugin, 'version'),
        subject: `version of ${plugin.name}`,
        message: msg`Skills in plugin ${plugin.name} changed, but its version is still ${version}, so installed copies will not update. Increment the version.`,
      };
    }
  },
  *checkSkill({ skill, change }) {
    const [field] = getVersionFields(skill);
    if (!field || !change?.isEdited) return;
    const version = getRawVersion(skill);
    if (version !== getRawVersion(change.base.skill) || !isManualVersion(version)) return;
    yield {
      file: skill.skillFile,
      span: field.span,
      subject: 'version',
      message: msg`The skill changed, but its version is still ${version}, so users who compare versions miss the update. Increment the version.`,
    };
  },
};

interface VersionDeclaration {
  readonly manifest: Manifest;
  readonly plugin: Plugin;
  readonly version: string;
}

/** Groups the declared versions by plugin. A plugin's own manifest precedes its marketplace entry. */
async function loadPluginVersions(
  project: Project,
): Promise<Map<string, [VersionDeclaration, ...VersionDeclaration[]]>> {
  const declarations = (await project.loadManifests()).flatMap((manifest) =>
    manifest.plugins.flatMap((plugin) =>
      typeof plugin.version === 'string' ? { manifest, plugin, version: plugin.version } : [],
    ),
  );
  return groupBy(declarations, ({ plugin }) => `${plugin.root}\0${plugin.name}`);
}

/** Returns true if the plugin loads a skill in one of `directories`. */
async function includesAnySkill(
  project: Project,
  { root, name }: Plugin,
  directories: readonly string[],
): Promise<boolean> {
  const skills = project.skills.filter(
    ({ directory, directoryPaths }) =>
      directories.includes(directory) && directoryPaths.some((path) => isWithin(root, path)),
  );
  if (skills.length === 0) return false;
  const resolveInstallLocations = createInstallLocationResolver(await project.loadManifests());
  return skills.some(({ directoryPaths }) =>
    resolveInstallLocations(directoryPaths).some(
      (location) => location.root === root && location.label === name && isLoadableLocation(location),
    ),
  );
}

/** Returns false for a placeholder that a build replaces, such as `0.0.0-placeholder` or `{{version}}`. */
const isManualVersion = (version: string): boolean => /^v?\d/.test(version) && !/^v?0\.0\.0\b/.test(version);

function getVersionFields(skill: Skill): FrontmatterField[] {
  const fields = [
    skill.fields.get('metadata')?.children.find(({ key }) => key === 'version'),
    skill.fields.get('version'),
  ];
  return fields.filter((field): field is FrontmatterField => field !== undefined && field.value !== null);
}

/** Returns the source text of the version fields, since YAML parses `1.10` as `1.1`. */
function getRawVersion(skill: Skill): string {
  const versions = getVersionFields(skill).map(({ span }) =>
    skill.readResult.source?.slice(span).replace(/^["']|["']$/g, ''),
  );
  return [...new Set(versions)].join(', ');
}
