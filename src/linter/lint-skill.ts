import { collectCapabilities } from '../analysis/capabilities/capabilities.js';
import { loadSkill, type SkillReaders } from '../analysis/load-skill.js';
import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { getBodyText, measureRequiredFiles, measureSkill } from '../analysis/tokens/token-counts.js';
import { listChangedPaths } from '../baseline/changed-paths.js';
import type { ComparableFinding } from '../baseline/finding-matching.js';
import { findNewCapabilities } from '../baseline/new-capabilities.js';
import type { RemovedSkill } from '../baseline/removed-skills.js';
import type { SkillChange } from '../baseline/skill-change.js';
import { createPathMapper, haveSameFiles, isChanged, type SkillPair } from '../baseline/skill-pairing.js';
import { computeReferenceCosts, computeSectionCosts, findMovedTextDestination } from '../baseline/token-costs.js';
import { findTriggerChanges } from '../baseline/trigger-changes.js';
import { DEFAULT_SETTINGS } from '../config/resolved-config.js';
import type { SkillReport } from '../core/report.js';
import type { FileIndex } from '../fs/file-index.js';
import { collectSecretValues } from '../parsers/secrets/redact-secrets.js';
import type { Skill } from '../project/skill.js';
import type { SkillContext } from '../project/skill-context.js';
import { isCheckedInFull } from '../project/skill-kind.js';
import type { Rule, RuleContext } from '../rules/rule.js';
import { createFindingFactory, resolveFindingPaths, runRule } from './finding-factory.js';
import { type DiffedSuppression, diffSuppressions } from './suppressions.js';

/** A skill pair, with the context of each side on which the skill exists. */
export interface SkillContextPair {
  readonly pair: SkillPair;
  readonly head: SkillContext | undefined;
  readonly base: SkillContext | undefined;
}

export interface SkillLintOptions {
  /** The rules to run on each side. They differ if the two configs have different house rules. */
  readonly rules: { readonly head: readonly Rule[]; readonly base: readonly Rule[] };
  /** The ids of all rules, selected or not. */
  readonly ruleIds: readonly string[];
  readonly removedSkills: readonly RemovedSkill[];
  readonly baseFileIndex: FileIndex | undefined;
  /** If true, a suppression applies only if the base has it too. */
  readonly isHeadUntrusted: boolean;
  /** If true, the base is linted too, and the report lists what the change adds. */
  readonly isDiffEnabled: boolean;
  readonly isTokenCountEnabled: boolean;
  readonly isBreakdownEnabled: boolean;
  readonly isOverviewEnabled: boolean;
}

interface SkillFindings {
  readonly comparableFindings: readonly ComparableFinding[];
  /** The suppressions that apply. */
  readonly suppressions: readonly DiffedSuppression[];
}

/** A file that exists on both sides, with different content. */
export interface EditedFile {
  readonly skill: string;
  readonly path: string;
  readonly basePath: string;
  readonly isSkillFile: boolean;
}

/** Plain data that survives `structuredClone`. Nothing else is retained after a skill is linted. */
export interface SkillLintResult {
  readonly report: SkillReport;
  readonly head: SkillFindings;
  readonly base: SkillFindings;
  readonly editedFiles: readonly EditedFile[];
  readonly secrets: readonly string[];
}

/** Runs the `checkSkill` rules on the head and the base of one skill, and measures both. */
export async function lintSkill(
  contextPair: SkillContextPair,
  readers: SkillReaders,
  options: SkillLintOptions,
): Promise<SkillLintResult> {
  const { pair } = contextPair;
  const { rules, ruleIds, removedSkills, isDiffEnabled, isHeadUntrusted } = options;
  const { head, base, change } = await loadSkillPair(contextPair, readers, options.baseFileIndex);
  const secrets = await collectSecretValues([head, base].flatMap((analysis) => analysis?.sourceFiles ?? []));
  const baseFindings =
    change && isDiffEnabled
      ? await runSkillChecks(change.base, rules.base, { ruleIds, removedSkills: [] }, secrets)
      : [];
  const headFindings = head ? await runSkillChecks(head, rules.head, { ruleIds, removedSkills, change }, secrets) : [];

  // A check with no base has no added suppressions.
  const suppressions = head ? diffSuppressions(head, change) : [];
  const headSuppressions = pair.status === null ? suppressions.map(markAsKept) : suppressions;
  const withRealPath = <Located extends { file: string }>(located: Located): Located => ({
    ...located,
    ...(head && resolveFindingPaths(head.fileIndex, located.file)),
  });
  return {
    head: {
      comparableFindings: headFindings,
      suppressions: headSuppressions.filter(({ changeStatus }) => changeStatus === 'kept' || !isHeadUntrusted),
    },
    base: {
      comparableFindings: change ? baseFindings.map((finding) => mapFindingToHead(finding, pair.path, change)) : [],
      suppressions: change ? diffSuppressions(change.base, undefined).map(markAsKept) : [],
    },
    report: {
      ...(await createSkillReport(pair, head, base, options)),
      newCapabilities:
        head && isChanged(pair) && isDiffEnabled ? (await findNewCapabilities(head, change)).map(withRealPath) : [],
      newSuppressions: headSuppressions
        .filter(({ changeStatus }) => changeStatus === 'added')
        .map(({ rule, reason, file, line }) => withRealPath({ rule, reason, file, line })),
    },
    editedFiles: head && change && isDiffEnabled ? listEditedFiles(head, change) : [],
    secrets,
  };
}

const markAsKept = (suppression: DiffedSuppression): DiffedSuppression => ({ ...suppression, changeStatus: 'kept' });

/** Loads the files of both sides. `change` is set if the skill exists on both. */
export async function loadSkillPair(
  contexts: Pick<SkillContextPair, 'head' | 'base'>,
  readers: SkillReaders,
  baseIndex: FileIndex | undefined,
): Promise<{ head?: SkillAnalysis; base?: SkillAnalysis; change?: SkillChange }> {
  const changedPaths =
    contexts.head?.skill.directory === '.' && baseIndex ? listChangedPaths(contexts.head.fileIndex, baseIndex) : [];
  const [head, base] = await Promise.all(
    [contexts.head, contexts.base].map(async (context) => context && loadSkill(context, readers, changedPaths)),
  );
  return { head, base, change: head && base && (await computeSkillChange(head, base)) };
}

async function computeSkillChange(head: SkillAnalysis, base: SkillAnalysis): Promise<SkillChange> {
  return {
    base,
    isEdited: !(await haveSameFiles(head.skill, head.fileIndex, base.skill, base.fileIndex)),
    getHeadPath: await createPathMapper(head.skill, head.fileIndex, base.skill, base.fileIndex),
  };
}

function mapFindingToHead(
  comparable: ComparableFinding,
  skill: string,
  { getHeadPath }: SkillChange,
): ComparableFinding {
  const matchKeys = comparable.matchKeys.map(({ path, name }) => ({ path: path && getHeadPath(path), name }));
  return { ...comparable, skill, file: getHeadPath(comparable.file), matchKeys };
}

function listEditedFiles({ skill, files }: SkillAnalysis, { base, getHeadPath }: SkillChange): EditedFile[] {
  const headTexts = new Map(files.map(({ path, source }) => [path, source?.text]));
  return base.files.flatMap(({ path: basePath, source }) => {
    const path = getHeadPath(basePath);
    const isEdited = headTexts.get(path) !== undefined && headTexts.get(path) !== source?.text;
    return isEdited ? { skill: skill.directory, path, basePath, isSkillFile: path === skill.skillFilePath } : [];
  });
}

async function runSkillChecks(
  analysis: SkillAnalysis,
  rules: readonly Rule[],
  { ruleIds, change, removedSkills }: Pick<RuleContext, 'ruleIds' | 'change' | 'removedSkills'>,
  secrets: readonly string[],
): Promise<ComparableFinding[]> {
  const { skill, config } = analysis;
  const context = { ...analysis, settings: config.getSettings(skill.skillFilePath), ruleIds, change, removedSkills };
  const createFindings = createFindingFactory(analysis, secrets);
  // The rules run concurrently, so that this thread has work while some of them wait for the worker.
  const findingsByRule = rules
    .filter(({ meta }) => !config.isRuleDisabledEverywhere(meta.id))
    .map(async (rule) => {
      const descriptors = await runRule(rule, skill.skillFilePath, () => rule.checkSkill?.(context));
      return descriptors.flatMap((descriptor) => createFindings(rule, skill, descriptor));
    });
  return (await Promise.all(findingsByRule)).flat();
}

async function createSkillReport(
  { path, status, base: previousPath }: SkillPair,
  head: SkillAnalysis | undefined,
  base: SkillAnalysis | undefined,
  { isTokenCountEnabled, isBreakdownEnabled, isOverviewEnabled, isDiffEnabled }: SkillLintOptions,
): Promise<Omit<SkillReport, 'newCapabilities' | 'newSuppressions'>> {
  const analysis = head ?? base;
  const { budgets } = analysis?.config.getSettings(analysis.skill.skillFilePath) ?? DEFAULT_SETTINGS;
  const isBodyChanged = isDiffEnabled && head && base && getBodyText(head.skill) !== getBodyText(base.skill);
  return {
    path,
    name: analysis?.skill.name ?? null,
    status,
    partialCheckReason: head && findPartialCheckReason(head),
    ...(status === 'renamed' && { previousPath }),
    head: head && isTokenCountEnabled ? await measureSkill(head) : null,
    base: base && isTokenCountEnabled ? await measureSkill(base) : null,
    budgets: { bodyLines: budgets['body-lines'], bodyTokens: budgets['body-tokens'] },
    sections:
      head && isTokenCountEnabled && (isBreakdownEnabled || isBodyChanged) ? await computeSectionCosts(head, base) : [],
    references: head && isBreakdownEnabled ? await computeReferenceCosts(head) : [],
    requiredFiles: head && isTokenCountEnabled ? await measureRequiredFiles(head) : [],
    textMovedTo: isBodyChanged ? await findMovedTextDestination(head, base.skill) : null,
    fields: head && isOverviewEnabled ? listFieldPaths(head.skill) : [],
    capabilities: head && isOverviewEnabled ? await collectCapabilities(head) : [],
    triggerChanges: isDiffEnabled && head && base ? await findTriggerChanges(head, base) : [],
  };
}

function findPartialCheckReason(analysis: SkillAnalysis): string | undefined {
  if (!isCheckedInFull(analysis.skill)) return analysis.skill.kindReason;
  return (analysis.limitError ?? analysis.rootScope?.omittedPaths[0]) === undefined ? undefined : 'over the file limit';
}

const listFieldPaths = ({ frontmatter, fields }: Skill): string[] => [
  ...(frontmatter?.fields?.keys() ?? []),
  ...(fields.get('metadata')?.children ?? []).map(({ key }) => `metadata.${key}`),
];
