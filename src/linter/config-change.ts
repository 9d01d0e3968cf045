// The additional runs that show the effect of a change to the config file.
import { diffFindings, type FindingDiff } from '../baseline/diff-findings.js';
import type { ResolvedConfig } from '../config/resolved-config.js';
import { joinPath } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import type { SkillDirectory } from '../project/discovery.js';
import type { LintOptions } from './check-options.js';
import type { ConfigChange } from './check-setup.js';
import { lintAndDiff, toFindingsOnlyOptions } from './lint-and-diff.js';
import { createLintPlan, type LintPlan } from './lint-plan.js';
import { type LintDependencies, lintProject } from './lint-project.js';

export interface ConfigChangeResult {
  /** The head under the new config, compared with the head under the old config. */
  readonly configDiff: FindingDiff;
  /** The head compared with the base, both under the old config. Undefined if the check already applies that config. */
  readonly oldConfigDiff?: FindingDiff;
  readonly secrets: readonly string[];
}

export async function lintConfigChange(
  { head, base }: LintPlan,
  configChange: ConfigChange,
  options: LintOptions,
  dependencies: LintDependencies,
): Promise<ConfigChangeResult> {
  const lintOptions = toFindingsOnlyOptions(options);
  const configPlan = await createConfigChangePlan(head.fileIndex, configChange, options.paths);
  const configResult = await lintProject(configPlan, lintOptions, dependencies);
  const configDiff = diffFindings(configResult);
  if (!base || options.configFrom === 'base') return { configDiff, secrets: configResult.secrets };

  const oldConfigPlan = await createLintPlan(
    { fileIndex: head.fileIndex, config: configChange.before },
    { fileIndex: base.fileIndex, config: configChange.before },
    { ...options, scope: 'changed' },
  );
  const { diff, secrets } = await lintAndDiff(oldConfigPlan, lintOptions, dependencies);
  return { configDiff, oldConfigDiff: diff, secrets: [...secrets, ...configResult.secrets] };
}

/** Plans a comparison of `fileIndex` under two configs. It selects only the skills whose settings differ. */
async function createConfigChangePlan(
  fileIndex: FileIndex,
  { before, after }: ConfigChange,
  paths: LintOptions['paths'],
): Promise<LintPlan> {
  const plan = await createLintPlan(
    { fileIndex, config: after },
    { fileIndex, config: before },
    { paths, allowUnmatched: true },
  );
  const serializeSettings = (config: ResolvedConfig, path: string): string =>
    JSON.stringify([config.isIgnored(path), config.getSettings(path), config.rawConfig['house-rules']]);
  const hasChangedSettings = ({ directory, entries }: SkillDirectory): boolean =>
    entries
      .keys()
      .map((name) => joinPath(directory, name))
      .some((path) => serializeSettings(before, path) !== serializeSettings(after, path));
  const affectedDirectories = new Set(plan.head.skills.filter(hasChangedSettings).map(({ directory }) => directory));
  // A skill that only one config ignores is not a rename of a skill that only the other config ignores.
  const pairs = plan.pairs.flatMap((pair) =>
    pair.head === undefined ? [] : pair.base === pair.head ? pair : { ...pair, base: undefined },
  );
  return { ...plan, pairs, selectedPairs: new Set(pairs.filter(({ path }) => affectedDirectories.has(path))) };
}
