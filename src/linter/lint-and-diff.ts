import { applyRecoveredBaseline, diffFindings, type FindingDiff, getNewFindings } from '../baseline/diff-findings.js';
import { mapConcurrently } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { FileIndex } from '../fs/file-index.js';
import { createOverlayFileSystem } from '../fs/overlay.js';
import { readText } from '../fs/read-text.js';
import type { ProjectSource } from '../project/discovery.js';
import type { LintOptions } from './check-options.js';
import type { LintPlan } from './lint-plan.js';
import { type LintDependencies, lintProject, type LintResult } from './lint-project.js';
import type { EditedFile } from './lint-skill.js';

export interface DiffedLintResult extends LintResult {
  readonly diff: FindingDiff;
}

/** Returns `options` for a run of which only the findings are used. */
export const toFindingsOnlyOptions = (options: LintOptions): LintOptions => ({
  ...options,
  tokens: 'never',
  isOverviewEnabled: false,
  onProgress: undefined,
});

/**
 * Runs `lintProject` and `diffFindings`. If the change fixes a syntax error, which may have masked findings in the
 * base, the affected skills are linted again against a base without that error.
 */
export async function lintAndDiff(
  plan: LintPlan,
  options: LintOptions,
  dependencies: LintDependencies,
): Promise<DiffedLintResult> {
  const result = await lintProject(plan, options, dependencies);
  const diff = diffFindings(result);
  const recoveryPlan = await createRecoveryPlan(plan, result.editedFiles, diff);
  if (!recoveryPlan) return { ...result, diff };
  const recoveredResult = await lintProject(recoveryPlan, toFindingsOnlyOptions(options), dependencies);
  return { ...result, diff: applyRecoveredBaseline(diff, diffFindings(recoveredResult)) };
}

/** Returns `plan` with the syntax of its base recovered in the files that have new findings, if any needs that. */
async function createRecoveryPlan(
  plan: LintPlan,
  editedFiles: readonly EditedFile[],
  diff: FindingDiff,
): Promise<LintPlan | undefined> {
  const { head, base } = plan;
  if (!base) return undefined;
  const pathsWithNewFindings = new Set(getNewFindings(diff).map(({ file, logicalPath = file }) => logicalPath));
  const candidates = editedFiles.filter(({ path }) => pathsWithNewFindings.has(path));
  const recoveredFiles = (await mapConcurrently(candidates, (file) => recoverBaseFile(file, head, base))).flat();
  if (recoveredFiles.length === 0) return undefined;

  const textsByPath = new Map(recoveredFiles.map(({ path, text }) => [path, text]));
  const fileIndex = await FileIndex.create(createOverlayFileSystem(base.fileIndex.fileSystem, textsByPath));
  const skillDirectories = new Set(recoveredFiles.map(({ skill }) => skill));
  return {
    ...plan,
    base: { ...base, fileIndex },
    selectedPairs: new Set(plan.pairs.filter(({ path }) => skillDirectories.has(path))),
    candidateDependents: new Set(),
  };
}

async function recoverBaseFile(
  { skill, path, basePath, isSkillFile }: EditedFile,
  head: ProjectSource,
  base: ProjectSource,
): Promise<{ skill: string; path: string; text: string }[]> {
  const [headFile, baseFile] = [head.fileIndex.resolvePath(path), base.fileIndex.resolvePath(basePath)];
  if (headFile.kind !== 'file' || baseFile.kind !== 'file') return [];
  const [{ recoverBaseSyntax }, { source }, content] = await Promise.all([
    import('../baseline/syntax-recovery.js'),
    readText(head.fileIndex.fileSystem, headFile.entry, LIMITS.otherFileBytes, path),
    base.fileIndex.fileSystem.readFile(baseFile.entry, LIMITS.otherFileBytes),
  ]);
  const text = source && 'bytes' in content ? recoverBaseSyntax(content.bytes, source, isSkillFile) : undefined;
  return text === undefined ? [] : [{ skill, path: baseFile.path, text }];
}
