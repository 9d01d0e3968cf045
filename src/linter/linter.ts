import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { memoize } from '../core/collections.js';
import type { Report } from '../core/report.js';
import type { WorkerFactory } from '../parsers/worker-api.js';
import type { Rule } from '../rules/rule.js';
import { createEmptyResult, createReport, type LinterServices, type ReportOptions, runCheck } from './check.js';
import type { CheckOptions } from './check-options.js';
import { loadHeadSource, prepareCheck } from './check-setup.js';
import { ContentCache } from './content-cache.js';
import type { FileFix } from './fixer.js';
import { loadHouseRules } from './house-rules.js';
import type { FileTrace } from './trace.js';

export interface LinterOptions {
  /** Default: the built-in rules, loaded on first use. */
  readonly rules?: readonly Rule[];
  /** Starts the workers that count tokens and analyze scripts. Default: this thread. The report is the same. */
  readonly startWorkers?: WorkerFactory;
  /** The maximum total length of the cached files. Their parse results are cached with them. */
  readonly maxCacheCharacters?: number;
}

/** The API that every frontend calls. It owns its rules and its cache, and uses no process state. */
export class Linter {
  readonly loadRules: () => Promise<readonly Rule[]>;
  readonly #services: LinterServices;

  constructor({ rules, startWorkers, maxCacheCharacters }: LinterOptions = {}) {
    this.loadRules = memoize(async () => rules ?? (await import('../rules/rules.js')).RULES);
    this.#services = { loadRules: this.loadRules, cache: new ContentCache(maxCacheCharacters), startWorkers };
  }

  /** Starts importing the modules that lint a skill, so that they load while the frontend opens its file systems. */
  preloadModules(): void {
    void Promise.all([this.loadRules(), import('./run-plan.js')]);
  }

  /** Lints `options.head`, and compares it with `options.base` if given. Throws a `CheckError` if it cannot finish. */
  async check(options: CheckOptions): Promise<Report> {
    return runCheck(await prepareCheck(options, this.loadRules), options, this.#services);
  }

  /** Returns the built-in rules and the house rules of the head's config. */
  async loadProjectRules(options: Pick<CheckOptions, 'head' | 'config'>): Promise<Rule[]> {
    const { config } = await loadHeadSource(options, this.loadRules);
    return [...(await this.loadRules()), ...(await loadHouseRules(config))];
  }

  /** Returns the analysis of the skill that contains `path`, as rules receive it. */
  async loadContainingSkill(
    path: string,
    options: Pick<CheckOptions, 'head' | 'config'>,
  ): Promise<SkillAnalysis | undefined> {
    const { cache, startWorkers } = this.#services;
    const source = await loadHeadSource(options, this.loadRules);
    const { loadContainingSkill } = await import('./load-containing-skill.js');
    return loadContainingSkill(source, path, cache, startWorkers?.(1).workerApi);
  }

  /** Explains the verdict on each reference in the file at `path`. */
  async traceReferences(path: string, options: CheckOptions): Promise<FileTrace> {
    const traceOptions: CheckOptions = {
      ...options,
      // `focusPaths` selects the skill, because naming it in `paths` would change its kind.
      paths: undefined,
      focusPaths: [path],
      tokens: 'never',
      isRuleSelected: ({ meta }) => meta.id === 'missing-file',
    };
    const setup = await prepareCheck(traceOptions, this.loadRules);
    const { findings } = await runCheck(setup, traceOptions, this.#services);
    return (await import('./trace.js')).traceFile(path, setup.plan, findings, this.#services.cache);
  }

  /** Returns the report of a run that has nothing to check. */
  createEmptyReport(options: ReportOptions): Promise<Report> {
    return createReport(createEmptyResult({ head: { skills: 0, l1: null }, base: null }), options, this.loadRules);
  }

  /** Computes the verified fixes for the head. It writes no file. */
  async planFixes(options: CheckOptions): Promise<FileFix[]> {
    return (await import('./fixer.js')).planFixes(options, this.#services);
  }
}
