import type { SkillReaders } from '../analysis/load-skill.js';
import { computeCatalogCosts } from '../analysis/tokens/catalogs.js';
import { computeListingCost } from '../analysis/tokens/listing.js';
import { getMetadataTokenCount } from '../analysis/tokens/token-counts.js';
import type { DiffInput, ProjectFindings } from '../baseline/diff-findings.js';
import type { ComparableFinding } from '../baseline/finding-matching.js';
import { findRemovedSkills, type RemovedSkill } from '../baseline/removed-skills.js';
import { isChanged, type SkillPair } from '../baseline/skill-pairing.js';
import { CLIENTS } from '../clients/registry.js';
import { groupBy, mapConcurrently, MAX_CONCURRENCY, sum } from '../core/collections.js';
import { compareStrings } from '../core/paths.js';
import type { Report, Totals } from '../core/report.js';
import type { WorkerApi } from '../parsers/worker-api.js';
import type { Project } from '../project/discovery.js';
import { loadSkillContexts, type SkillContext } from '../project/skill-context.js';
import { isCheckedInFull } from '../project/skill-kind.js';
import type { Rule } from '../rules/rule.js';
import { checkAbortSignal } from './abort.js';
import type { LintOptions } from './check-options.js';
import type { ContentCache } from './content-cache.js';
import { loadHouseRules } from './house-rules.js';
import type { LintPlan } from './lint-plan.js';
import {
  type EditedFile,
  lintSkill,
  type SkillContextPair,
  type SkillLintOptions,
  type SkillLintResult,
} from './lint-skill.js';
import { runProjectChecks } from './project-checks.js';
import { selectPairsToLint } from './select-pairs.js';
import { applySuppressions } from './suppressions.js';

export interface LintDependencies {
  /** The built-in rules. */
  readonly rules: readonly Rule[];
  readonly cache: ContentCache;
  readonly workerApi: WorkerApi;
}

type CostSummary = Pick<Report, 'totals' | 'listings' | 'catalogs'>;

/** Plain data, before `diffFindings`. The values in `secrets` are not yet redacted from it. */
export interface LintResult extends DiffInput, CostSummary, Pick<Report, 'skills'> {
  readonly editedFiles: readonly EditedFile[];
  readonly secrets: readonly string[];
}

type Side = 'head' | 'base';
type BySide<Value> = Readonly<Record<Side, Value>>;

/** What one `lintProject` call loads before it runs a rule. */
interface LoadedProject {
  readonly plan: LintPlan;
  /** The rules to run, including house rules. */
  readonly rules: BySide<readonly Rule[]>;
  /** The ids of all rules of the head, selected or not. */
  readonly ruleIds: readonly string[];
  /** The skills of `plan.pairs` by directory, and their siblings if a rule or the overview needs them. */
  readonly contexts: BySide<ReadonlyMap<string, SkillContext>>;
  readonly contextPairs: readonly SkillContextPair[];
  readonly removedSkills: readonly RemovedSkill[];
  /** Each skill gets its own readers, so that its files can be garbage-collected once it is linted. */
  readonly createSkillReaders: () => SkillReaders;
}

/** Lints the head and the base of `plan`. Pass the result to `diffFindings` to compare them. */
export async function lintProject(
  plan: LintPlan,
  options: LintOptions,
  dependencies: LintDependencies,
): Promise<LintResult> {
  const project = await loadProject(plan, options, dependencies);
  const { contextPairs, removedSkills, createSkillReaders } = project;
  const selected = await selectPairsToLint(contextPairs, plan, removedSkills, createSkillReaders, options.signal);
  const checkedPairs = selected.map(({ pair }) => pair);
  const skillOptions = createSkillLintOptions(project, selected.length, options);

  const [costs, skillResults, headProjectFindings, baseProjectFindings] = await Promise.all([
    computeCosts(project, skillOptions, options.listings),
    lintSkills(selected, skillOptions, createSkillReaders, options),
    checkProject('head', project, checkedPairs),
    skillOptions.isDiffEnabled ? checkProject('base', project, checkedPairs) : [],
  ]);

  const collectFindings = (side: Side, projectFindings: readonly ComparableFinding[]): ProjectFindings => ({
    comparableFindings: applySuppressions(
      [...skillResults.flatMap((result) => result[side].comparableFindings), ...projectFindings],
      skillResults.flatMap((result) => result[side].suppressions),
      project.ruleIds,
    ),
    checkedDirectories: getDirectories(checkedPairs, side),
    skillDirectories: new Set(project.contexts[side].keys()),
  });
  return {
    ...costs,
    skills: skillResults.map(({ report }) => report).sort((a, b) => compareStrings(a.path, b.path)),
    head: collectFindings('head', headProjectFindings),
    base: collectFindings('base', baseProjectFindings),
    isFullCheck: plan.isFullCheck,
    editedFiles: skillResults.flatMap(({ editedFiles }) => editedFiles),
    secrets: skillResults.flatMap(({ secrets }) => secrets),
  };
}

const getDirectories = (pairs: readonly SkillPair[], side: Side): Set<string> =>
  new Set(pairs.flatMap((pair) => pair[side] ?? []));

const getLibrary = (contexts: ReadonlyMap<string, SkillContext>): SkillContext[] =>
  [...contexts.values()].filter(({ skill }) => isCheckedInFull(skill));

async function loadProject(
  plan: LintPlan,
  { isRuleSelected = () => true, isOverviewEnabled, signal }: LintOptions,
  { rules: builtInRules, cache, workerApi }: LintDependencies,
): Promise<LoadedProject> {
  const loadRules = async (project: Project | undefined): Promise<Rule[]> =>
    project ? [...builtInRules, ...(await loadHouseRules(project.config))] : [];
  const [headRules, baseRules] = await Promise.all([loadRules(plan.head), loadRules(plan.base)]);
  const rules = { head: headRules.filter(isRuleSelected), base: baseRules.filter(isRuleSelected) };

  const [read, readShared] = [cache.createReader(), cache.createReader()];
  const includeSiblings = isOverviewEnabled === true || rules.head.some(({ meta }) => meta.usesLibrary);
  const loadContexts = async (side: Side): Promise<Map<string, SkillContext>> => {
    const project = plan[side];
    if (!project) return new Map();
    const directories = getDirectories(plan.pairs, side);
    const contexts = await loadSkillContexts(project, directories, { read, workerApi, includeSiblings });
    return new Map(contexts.map((context) => [context.skill.directory, context]));
  };
  const [head, base] = await Promise.all([loadContexts('head'), loadContexts('base')]);
  await checkAbortSignal(signal);

  const contextPairs = plan.pairs.map((pair) => ({
    pair,
    head: pair.head === undefined ? undefined : head.get(pair.head),
    base: pair.base === undefined ? undefined : base.get(pair.base),
  }));
  return {
    plan,
    rules,
    ruleIds: headRules.map(({ meta }) => meta.id),
    contexts: { head, base },
    contextPairs,
    removedSkills: findRemovedSkills(contextPairs, head.values()),
    createSkillReaders: () => ({ read: cache.createReader(), readShared, linkCache: cache.links }),
  };
}

function createSkillLintOptions(
  { plan, rules, ruleIds, removedSkills }: LoadedProject,
  checkedSkillCount: number,
  { tokens = 'always', focusPaths, configFrom, isOverviewEnabled, isBreakdownEnabled }: LintOptions,
): SkillLintOptions {
  return {
    rules,
    ruleIds,
    removedSkills,
    baseFileIndex: plan.base?.fileIndex,
    isHeadUntrusted: plan.base !== undefined && configFrom === 'base',
    isDiffEnabled: focusPaths === undefined,
    isTokenCountEnabled: tokens === 'always' || (tokens === 'if-changed' && checkedSkillCount > 0),
    isBreakdownEnabled: isBreakdownEnabled === true && checkedSkillCount === 1,
    isOverviewEnabled: isOverviewEnabled === true,
  };
}

function lintSkills(
  contextPairs: readonly SkillContextPair[],
  skillOptions: SkillLintOptions,
  createSkillReaders: () => SkillReaders,
  { signal, onProgress }: LintOptions,
): Promise<SkillLintResult[]> {
  let doneCount = 0;
  return mapConcurrently(interleavePairs(contextPairs), async (contextPair) => {
    await checkAbortSignal(signal);
    const result = await lintSkill(contextPair, createSkillReaders(), skillOptions);
    onProgress?.(++doneCount, contextPairs.length);
    // Cloned, because a substring of a file's text would keep the whole text in memory.
    return structuredClone(result);
  });
}

/** Adjacent skills tend to be all prose or all scripts. Interleaving them keeps both threads busy. */
function interleavePairs(pairs: readonly SkillContextPair[]): SkillContextPair[] {
  const stride = Math.ceil(pairs.length / MAX_CONCURRENCY);
  return [...groupBy(pairs.entries(), ([index]) => index % stride).values()].flat().map(([, pair]) => pair);
}

/** Runs the `checkProject` rules on one side. A multi-skill finding is reported in a changed skill if possible. */
async function checkProject(
  side: Side,
  { plan, rules, contexts }: LoadedProject,
  checkedPairs: readonly SkillPair[],
): Promise<ComparableFinding[]> {
  const project = plan[side];
  if (!project) return [];
  const change = side === 'head' && plan.base ? { base: plan.base, pairs: plan.pairs } : undefined;
  return runProjectChecks({ project, library: getLibrary(contexts[side]), change }, rules[side], [
    getDirectories(checkedPairs.filter(isChanged), side),
    getDirectories(checkedPairs, side),
  ]);
}

async function computeCosts(
  { plan, contexts, contextPairs }: LoadedProject,
  { isTokenCountEnabled, isOverviewEnabled }: SkillLintOptions,
  listingClientIds: LintOptions['listings'],
): Promise<CostSummary> {
  const getSkills = (side: Side): SkillContext[] => contextPairs.flatMap((contextPair) => contextPair[side] ?? []);
  const computeTotals = async (skills: readonly SkillContext[]): Promise<Totals> => ({
    skills: skills.length,
    l1: isTokenCountEnabled ? sum(await Promise.all(skills.map(getMetadataTokenCount))) : null,
  });
  const headSkills = getSkills('head');
  const [head, base] = await Promise.all([
    computeTotals(headSkills),
    plan.base ? computeTotals(getSkills('base')) : null,
  ]);
  const listingClients = CLIENTS.filter(({ id }) => listingClientIds?.includes(id));
  return {
    totals: { head, base },
    listings: await Promise.all(listingClients.map((client) => computeListingCost(headSkills, client))),
    catalogs: isOverviewEnabled ? await computeCatalogCosts(getLibrary(contexts.head), plan.head.config) : [],
  };
}
