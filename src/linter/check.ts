// Turns a prepared check into a report. It imports no rule or parser until the plan has something to lint.
import { EMPTY_CONFIG } from '../config/resolved-config.js';
import { computeVerdict, type Report, type RuleInfo } from '../core/report.js';
import { LOCAL_WORKER_API, type WorkerFactory } from '../parsers/worker-api.js';
import { createNoSkillError } from '../project/unresolved-symlinks.js';
import type { Rule } from '../rules/rule.js';
import type { CheckOptions } from './check-options.js';
import type { CheckSetup, RuleLoader } from './check-setup.js';
import type { ContentCache } from './content-cache.js';
import { loadHouseRules } from './house-rules.js';
import { isPlanEmpty } from './lint-plan.js';
import type { RunResult } from './run-plan.js';

/** The state that a `Linter` shares between its checks. */
export interface LinterServices {
  readonly loadRules: RuleLoader;
  readonly cache: ContentCache;
  readonly startWorkers: WorkerFactory | undefined;
}

export type ReportOptions = Pick<CheckOptions, 'failOn' | 'onlyNew' | 'isRuleInfoEnabled'>;

export async function runCheck(
  { plan, configChange }: CheckSetup,
  options: CheckOptions,
  { loadRules, cache, startWorkers }: LinterServices,
): Promise<Report> {
  const { config } = plan.head;
  if (plan.isFullCheck && plan.pairs.length === 0 && !options.paths && !config.rawConfig.ignore)
    throw createNoSkillError(plan.head);

  // Most pull requests change no skill. They load no rule, parser or tokenizer.
  if (isPlanEmpty(plan) && !configChange && !options.focusPaths && (options.tokens ?? 'always') !== 'always') {
    const totals = { skills: plan.pairs.length, l1: null };
    const result = createEmptyResult({ head: totals, base: plan.base ? totals : null });
    return createReport(result, options, loadRules, config);
  }

  const rules = await loadRules();
  const { runLintPlan } = await import('./run-plan.js');
  const workerHandle = startWorkers?.(plan.pairs.length);
  const result = await runLintPlan(plan, options.focusPaths ? undefined : configChange, options, {
    rules,
    cache,
    workerApi: workerHandle?.workerApi ?? LOCAL_WORKER_API,
  }).finally(() => workerHandle?.close());
  return createReport(result, options, loadRules, config, configChange?.path);
}

export function createEmptyResult(totals: Report['totals']): RunResult {
  return {
    listings: [],
    catalogs: [],
    skills: [],
    findings: [],
    fixed: [],
    suppressed: 0,
    hidden: [],
    uncovered: [],
    totals,
  };
}

export async function createReport(
  result: RunResult,
  { failOn = 'error', onlyNew = true, isRuleInfoEnabled }: ReportOptions,
  loadRules: RuleLoader,
  config = EMPTY_CONFIG,
  changedConfig: string | null = null,
): Promise<Report> {
  const rules = isRuleInfoEnabled ? [...(await loadRules()), ...(await loadHouseRules(config))].map(toRuleInfo) : [];
  return { ...result, changedConfig, rules, verdict: computeVerdict(result.findings, failOn, onlyNew) };
}

function toRuleInfo({ meta: { id, severity, docs } }: Rule): RuleInfo {
  return { id, severity, summary: docs.summary, details: docs.details };
}
