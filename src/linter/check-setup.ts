// The first phase of a check: indexes the file systems, loads the config and plans which skills to lint.
import { type FileIndexes, loadConfig, readConfigFiles } from '../config/load-config.js';
import { EMPTY_CONFIG, resolveConfig, type ResolvedConfig } from '../config/resolved-config.js';
import { FileIndex } from '../fs/file-index.js';
import type { ReadResult } from '../fs/read-text.js';
import type { ProjectSource } from '../project/discovery.js';
import type { Rule } from '../rules/rule.js';
import type { CheckOptions } from './check-options.js';
import { loadHouseRules } from './house-rules.js';
import { createLintPlan, type LintPlan } from './lint-plan.js';

/** Returns the built-in rules. */
export type RuleLoader = () => Promise<readonly Rule[]>;

/** An addition, modification or removal of the config file. */
export interface ConfigChange {
  readonly path: string;
  readonly before: ResolvedConfig;
  readonly after: ResolvedConfig;
}

export interface CheckSetup {
  readonly plan: LintPlan;
  readonly configChange: ConfigChange | undefined;
}

export async function prepareCheck(options: CheckOptions, loadRules: RuleLoader): Promise<CheckSetup> {
  const fileIndexes = await createFileIndexes(options);
  const { config, configChange } = await loadConfigs(fileIndexes, options, loadRules);
  const { head, base } = fileIndexes;
  const plan = await createLintPlan({ fileIndex: head, config }, base && { fileIndex: base, config }, options);
  return { plan, configChange };
}

/** Indexes the head and loads its config, without discovering skills. */
export async function loadHeadSource(
  options: Pick<CheckOptions, 'head' | 'config'>,
  loadRules: RuleLoader,
): Promise<ProjectSource> {
  const fileIndex = await FileIndex.create(options.head);
  const { config } = await loadConfigs({ head: fileIndex }, { config: options.config }, loadRules);
  return { fileIndex, config };
}

async function createFileIndexes({ head, base, baseTip, configFrom }: CheckOptions): Promise<FileIndexes> {
  const [headIndex, baseIndex] = await Promise.all([FileIndex.create(head), base && FileIndex.create(base)]);
  if (configFrom !== 'base') return { head: headIndex, base: baseIndex };
  return { head: headIndex, base: baseIndex, trusted: baseTip ? await FileIndex.create(baseTip) : baseIndex };
}

/** Returns the config that applies to the check, and the change to the config file if there is one. */
async function loadConfigs(
  fileIndexes: FileIndexes,
  { config: configSource, clients }: Pick<CheckOptions, 'config' | 'clients'>,
  loadRules: RuleLoader,
): Promise<{ config: ResolvedConfig; configChange?: ConfigChange }> {
  const { path, head, base, trusted } = await readConfigFiles(fileIndexes, configSource);
  const loadValidConfig = async (file: ReadResult | undefined): Promise<ResolvedConfig> => {
    if (!file) return resolveConfig(EMPTY_CONFIG, clients);
    const ruleIds = (await loadRules()).map(({ meta }) => meta.id);
    const loadedConfig = await loadConfig(path, file, ruleIds);
    // Compiling the house rules validates them.
    await loadHouseRules(loadedConfig);
    return resolveConfig(loadedConfig, clients);
  };

  // The head's config is validated even when the base's applies, because it applies after the merge.
  const after = await loadValidConfig(head);
  const config = fileIndexes.trusted ? await loadValidConfig(trusted) : after;
  if (!fileIndexes.base || head?.source?.text === base?.source?.text) return { config };
  // A change that fixes an invalid config is compared with the defaults.
  const before = fileIndexes.trusted ? config : await loadValidConfig(base).catch(() => loadValidConfig(undefined));
  return { config, configChange: { path, before, after } };
}
