import type { Client } from '../clients/client.js';
import { CLAUDE_CODE_DOCS_URL } from '../clients/documentation-urls.js';
import { groupBy } from '../core/collections.js';
import { markTrusted, msg } from '../core/message.js';
import { getBasename, getDirname, joinPath } from '../core/paths.js';
import { SKILL_FILE_NAME } from '../project/discovery.js';
import { getPathInInstallLocation, type InstallLocation, isLoadableLocation } from '../project/install-locations.js';
import type { SkillContext } from '../project/skill-context.js';
import { isCheckedInFull } from '../project/skill-kind.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';
import { describeRejectingClients, getLoadErrorSeverity } from './shared/load-errors.js';

export const skillLocation: Rule = {
  meta: {
    id: 'skill-location',
    severity: 'warning',
    docs: {
      summary: 'A skill is in a directory that a targeted client does not search.',
      details:
        "The client never loads the skill. Claude Code and Gemini CLI search only one level deep, so a skill in a category directory must be listed in a plugin manifest. All clients except Claude Code skip directories whose name starts with a dot. In Codex and Copilot CLI, a manifest's `skills` replaces the default directory. Only Codex and OpenCode load a skill nested in another; that finding is a notice unless another client is targeted. Intentional omissions, such as a draft left out of a manifest's list, are not reported.",
      source: CLAUDE_CODE_DOCS_URL,
      failing: createExampleSkill({ directory: '.claude/skills/data/csv-tidy' }),
      passing: createExampleSkill({ directory: '.claude/skills/csv-tidy' }),
    },
  },
  *checkSkill(context) {
    const { skill } = context;
    if (!isCheckedInFull(skill)) return;
    const isIntentional =
      skill.installLocations.some(({ hasExplicitSkillList }) => hasExplicitSkillList) || hasEquivalentCommand(context);
    const descriptor = checkOverriddenDirectory(context) ?? (isIntentional ? undefined : checkDiscoverability(context));
    if (descriptor) yield { ...getFieldLocation(skill, 'name'), ...descriptor };
  },
};

type PartialDescriptor = Omit<ReportDescriptor, 'file'>;

/**
 * Returns true if the plugin has a command or agent of the same name. The skill then serves clients that
 * support neither.
 */
const hasEquivalentCommand = ({ skill: { installLocations, directory }, fileIndex }: SkillContext): boolean =>
  installLocations.some(isLoadableLocation) &&
  installLocations.some(({ root }) =>
    ['commands', 'agents'].some((kind) => fileIndex.getEntry(joinPath(root, `${kind}/${getBasename(directory)}.md`))),
  );

/** Reports a skill in a plugin's default directory if the manifest's `skills` replaces that directory. */
function checkOverriddenDirectory(context: SkillContext): PartialDescriptor | undefined {
  const { installLocations, clients } = context.skill;
  const isLoadedBy = (client: Client): boolean => installLocations.some(({ clients }) => clients.includes(client));
  const isListedForOtherClients = installLocations.some(
    ({ hasExplicitSkillList, primaryClient, clients }) => hasExplicitSkillList && primaryClient && clients.length > 0,
  );
  for (const location of installLocations) {
    const { overriddenClient: client, overridingPaths = [], hasExplicitSkillList, depth, label } = location;
    // Missing paths are build outputs, or are reported by `plugin-manifest`.
    if (overridingPaths.every((path) => context.fileIndex.resolvePath(path).kind === 'missing')) continue;
    if (!client || depth !== 1 || !clients.includes(client) || isLoadedBy(client)) continue;
    // If only this client's manifest lists skills, the omission is intentional.
    if (hasExplicitSkillList && !isListedForOtherClients) continue;
    if (hasClientVariant(context, location)) continue;
    return {
      subject: 'replaced',
      groupKey: label,
      message: msg`In ${markTrusted(client.label)}, the manifest's ${'skills'} replaces the default skills directory of plugin ${label}, so this skill is never loaded. Add its directory to ${'skills'}.`,
    };
  }
  return undefined;
}

/**
 * Returns true if `overridingPaths` contain a client-specific variant of the skill.
 * If another client loads the skill, a variant of a sibling skill is sufficient.
 */
function hasClientVariant(
  { skill: { installLocations }, fileIndex }: SkillContext,
  { path, overridingPaths = [] }: InstallLocation,
): boolean {
  const isSkillDirectory = (directory: string): boolean =>
    fileIndex.resolvePath(joinPath(directory, SKILL_FILE_NAME)).kind === 'file';
  const hasVariant = (directory: string): boolean =>
    overridingPaths.some((overridingPath) => isSkillDirectory(joinPath(overridingPath, getBasename(directory))));
  const directories = installLocations.some(isLoadableLocation) ? fileIndex.getChildPaths(getDirname(path)) : [path];
  return directories.some(hasVariant);
}

/** Reports a nested skill, or one that a targeted client finds in none of its install locations. */
function checkDiscoverability(context: SkillContext): PartialDescriptor | undefined {
  const { parentSkillDirectory, installLocations, clients } = context.skill;
  // A skill can contain a plugin or a project, whose own skills are still discovered.
  if (parentSkillDirectory !== undefined && !installLocations.some(({ depth }) => depth <= 1)) {
    return {
      subject: 'nested',
      groupKey: parentSkillDirectory,
      severity: getLoadErrorSeverity(context, 'nested') === 'error' ? 'warning' : 'notice',
      message: msg`The skill is nested in the skill ${parentSkillDirectory}, so ${describeRejectingClients('nested')}. Move it next to that skill, or convert it to a reference file.`,
    };
  }
  const clientLocations = installLocations.flatMap((location) =>
    location.clients.filter((client) => clients.includes(client)).map((client) => ({ client, location })),
  );
  for (const [client, group] of groupBy(clientLocations, ({ client }) => client)) {
    const descriptors = group.map(({ location }) => checkSearchPath(client, location));
    if (descriptors.every(Boolean)) return descriptors[0];
  }
  return undefined;
}

/** Reports a `location` that the client skips, because it is in a dot directory or deeper than `maxSearchDepth`. */
function checkSearchPath(
  { label, maxSearchDepth = Infinity, rejects }: Client,
  location: InstallLocation,
): PartialDescriptor | undefined {
  const dotDirectory = getPathInInstallLocation(location)
    .split('/')
    .find((name) => name.startsWith('.'));
  if (dotDirectory !== undefined && location.depth > 0 && rejects?.includes('dot-folder')) {
    const message = msg`Directory name ${dotDirectory} starts with a dot, so ${describeRejectingClients('dot-folder')}. Rename the directory.`;
    return { subject: 'dot-folder', groupKey: location.label, message };
  }
  if (location.depth <= maxSearchDepth) return undefined;
  const advice =
    location.kind === 'plugin'
      ? msg`Move it up, or add its directory to ${'skills'} in the manifest.`
      : msg`Move it up.`;
  return {
    subject: 'depth',
    groupKey: location.label,
    message: msg`The skill is at directory depth ${location.depth} in ${location.label}, but ${markTrusted(label)} searches only to depth ${maxSearchDepth}, so it is never loaded. ${advice}`,
  };
}
