import { createPathMatcher } from '../config/globs.js';
import { formatList, type Message, msg, renderMessage } from '../core/message.js';
import { joinPath } from '../core/paths.js';
import { UNUSED_CONFIG_RULE_ID } from '../core/report.js';
import { type Project, SKILL_FILE_NAME, type SkillDirectory } from '../project/discovery.js';
import { HOMEPAGE } from '../version.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

interface UnusedSetting {
  /** The key path of the setting in the config file. */
  readonly keys: readonly (string | number)[];
  /** Hashed into the finding's fingerprint and never to be reworded, unlike `message`. */
  readonly subject: Message;
  readonly message: Message;
}

/** Each rule reports nothing unless one of its settings is present. */
const REQUIRED_SETTINGS_BY_RULE: Readonly<Record<string, readonly string[]>> = {
  'token-growth': ['l1-growth', 'l2-growth'],
  'reference-tokens': ['reference-tokens'],
  'skill-bytes': ['skill-bytes'],
  'skill-folder': ['skill-folders'],
  'mirror-drift': ['mirrors'],
};

const createExample = (path: string): RuleExample => ({
  ...createExampleSkill(),
  '.skill-lint.yml': `overrides:\n  - paths: [${path}]\n    rules: { body-lines: off }\n`,
});

export const unusedConfig: Rule = {
  meta: {
    id: UNUSED_CONFIG_RULE_ID,
    severity: 'notice',
    docs: {
      summary: 'A config setting has no effect.',
      details:
        'Such a setting is usually a mistake: an override or house rule that matches no skill, a path that does not exist, an allowed host given as a URL, or a rule enabled without its required setting. Unlike other notices, this one is always shown. It is reported only when the checked paths include the whole repository.',
      source: `${HOMEPAGE}/blob/v1/docs/config.md`,
      failing: createExample('skill/csv-tidy'),
      passing: createExample('skills/csv-tidy'),
    },
  },
  *checkProject({ project }) {
    const { config, isPathSelected } = project;
    if (!config.locateKey || !isPathSelected('.')) return;
    const unusedSettings = [
      ...findUnusedOverrides(project),
      ...findUnusedHouseRules(project),
      ...findMissingPaths(project),
      ...findIneffectiveSettings(project),
    ];
    for (const { keys, subject, message } of unusedSettings)
      yield { ...config.locateKey(keys), subject: renderMessage(subject), groupKey: keys.join('.'), message };
  },
};

function* findUnusedOverrides({ config, fileIndex, skills }: Project): Iterable<UnusedSetting> {
  for (const [overrideIndex, override] of config.rawConfig.overrides?.entries() ?? []) {
    const { paths, rules, budgets = {}, ...otherSettings } = override;
    // `rules` and `reference-tokens` apply per file. All other settings are looked up by the path of `SKILL.md`.
    const perSkillKeys = [...Object.keys(otherSettings), ...Object.keys(budgets)].filter(
      (key) => key !== 'reference-tokens',
    );
    for (const [pathIndex, path] of paths.entries()) {
      const matchesPath = createPathMatcher([path]);
      const keys = ['overrides', overrideIndex, 'paths', pathIndex];
      if (skills.some(({ skillFilePath }) => matchesPath(skillFilePath))) continue;
      const matchesFile = fileIndex.fileSystem.entries.some(
        (entry) => matchesPath(entry.path) && !config.isIgnored(entry.path),
      );
      if (!matchesFile || !(rules ?? budgets['reference-tokens']))
        yield {
          keys,
          subject: msg`The override for ${path} matches no skill. Paths count from the repository root.`,
          message: msg`Override path ${path} matches no skill. Paths are relative to the repository root.`,
        };
      else if (perSkillKeys.length > 0)
        yield {
          keys,
          subject: msg`${path} matches no ${SKILL_FILE_NAME}, so its ${formatList(perSkillKeys)} does nothing. Match the skill's folder.`,
          message: msg`Override path ${path} matches no ${SKILL_FILE_NAME}, so setting ${formatList(perSkillKeys)} has no effect. Use a path that matches the skill directory.`,
        };
    }
  }
}

function* findUnusedHouseRules({ config, skills }: Project): Iterable<UnusedSetting> {
  const findMatchingSkills = (patterns: readonly string[]): SkillDirectory[] => {
    const matchesPath = createPathMatcher(patterns);
    return skills.filter(({ skillFilePath }) => matchesPath(skillFilePath));
  };
  for (const [id, { paths = ['.'], text, heading }] of Object.entries(config.rawConfig['house-rules'] ?? {})) {
    const unmatchedPaths = paths.filter((path) => findMatchingSkills([path]).length === 0);
    const glob = text ?? heading;
    if (unmatchedPaths.length > 0 || paths.length === 0) {
      yield {
        keys: ['house-rules', id, 'paths'],
        subject: msg`The house rule ${id} matches no skill in ${unmatchedPaths.join(', ')}. Paths count from the repository root.`,
        message: msg`House rule ${id} matches no skill in ${unmatchedPaths.join(', ')}. Paths are relative to the repository root.`,
      };
    } else if (glob !== undefined) {
      const fileNames = findMatchingSkills(paths).flatMap((skill) => [...skill.entries.keys()]);
      if (fileNames.some(createPathMatcher([glob]))) continue;
      yield {
        keys: ['house-rules', id],
        subject: msg`The house rule ${id} matches no skill's file with ${glob}. It counts from each skill's folder.`,
        message: msg`Glob ${glob} of house rule ${id} matches no file in any skill. Globs are relative to the skill directory.`,
      };
    }
  }
}

function* findMissingPaths({ config: { rawConfig }, fileIndex }: Project): Iterable<UnusedSetting> {
  const isMissing = (path: string): boolean =>
    fileIndex.resolvePath(joinPath('.', path)).kind === 'missing' &&
    !fileIndex.fileSystem.entries.map((entry) => entry.path).some(createPathMatcher([path]));
  for (const key of ['allowed-references', 'skill-folders', 'mirrors'] as const) {
    for (const path of (rawConfig[key] ?? []).flat().filter(isMissing))
      yield {
        keys: [key],
        subject: msg`${key} names ${path}, which is not there. Paths count from the repository root.`,
        message: msg`Path ${path} in ${key} does not exist. Paths are relative to the repository root.`,
      };
  }
}

/** Finds `allowed-hosts` entries that are not host names, and rules that are enabled without their required setting. */
function* findIneffectiveSettings({ config: { rawConfig } }: Project): Iterable<UnusedSetting> {
  const layers = [
    { keys: [], layer: rawConfig },
    ...(rawConfig.overrides ?? []).map((layer, index) => ({ keys: ['overrides', index], layer })),
  ];
  const presentKeys = new Set(
    layers.flatMap(({ layer }) => [...Object.keys(layer), ...Object.keys(layer.budgets ?? {})]),
  );
  for (const { keys, layer } of layers) {
    for (const host of layer['allowed-hosts']?.filter((entry) => /\/|^[^:]+:\d+$/.test(entry)) ?? [])
      yield {
        keys: [...keys, 'allowed-hosts'],
        subject: msg`${host} allows nothing. Give the host alone, with no scheme, port or path.`,
        message: msg`${host} in ${'allowed-hosts'} never matches. Use a host name with no scheme, port or path.`,
      };
    for (const [ruleId, requiredKeys] of Object.entries(REQUIRED_SETTINGS_BY_RULE)) {
      if ((layer.rules?.[ruleId] ?? 'off') !== 'off' && !requiredKeys.some((key) => presentKeys.has(key)))
        yield {
          keys: [...keys, 'rules', ruleId],
          subject: msg`${ruleId} reports nothing until ${formatList(requiredKeys, ' or ')} is set.`,
          message: msg`Rule ${ruleId} is enabled but has no effect unless ${formatList(requiredKeys, ' or ')} is set.`,
        };
    }
  }
}
