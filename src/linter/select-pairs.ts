// Decides which unchanged skills are linted in addition to those that the plan selects.
import { loadSkill, type SkillReaders } from '../analysis/load-skill.js';
import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { containsAnyText, isPathRemoved, mayHaveRemovedAnchor } from '../baseline/affected-skills.js';
import type { RemovedSkill } from '../baseline/removed-skills.js';
import { findSkillInvocations } from '../classify/skill-invocations.js';
import { mapConcurrently } from '../core/collections.js';
import type { FileIndex } from '../fs/file-index.js';
import { checkAbortSignal } from './abort.js';
import type { LintPlan } from './lint-plan.js';
import type { SkillContextPair } from './lint-skill.js';

/** Returns the pairs that `plan` selects, and those that use a skill, file or anchor that the change removes. */
export async function selectPairsToLint(
  contextPairs: readonly SkillContextPair[],
  plan: LintPlan,
  removedSkills: readonly RemovedSkill[],
  createSkillReaders: () => SkillReaders,
  signal: AbortSignal | undefined,
): Promise<SkillContextPair[]> {
  const headIndex = plan.head.fileIndex;
  const removedNames = removedSkills.map(({ name }) => name);
  const isSelected = await mapConcurrently(contextPairs, async ({ pair, head, base }) => {
    if (plan.selectedPairs.has(pair)) return true;
    if (!base) return false;
    const isCandidate = plan.candidateDependents.has(pair);
    if (removedSkills.length > 0 || isCandidate) await checkAbortSignal(signal);
    if (!isCandidate && !(await containsAnyText(headIndex, head?.skill, removedNames))) return false;
    const baseAnalysis = await loadSkill(base, createSkillReaders());
    return invokesRemovedSkill(baseAnalysis, removedSkills) || referencesRemovedTarget(baseAnalysis, headIndex);
  });
  return contextPairs.filter((_, index) => isSelected[index]);
}

function invokesRemovedSkill({ documents }: SkillAnalysis, removedSkills: readonly RemovedSkill[]): boolean {
  return removedSkills.some(({ name, pluginNames }) =>
    documents.some((document) => findSkillInvocations(document, name, pluginNames).length > 0),
  );
}

/** Returns true if a skill of the base references an external path or anchor that `headIndex` may no longer have. */
async function referencesRemovedTarget(
  { referenceGraph, fileIndex: baseIndex }: SkillAnalysis,
  headIndex: FileIndex,
): Promise<boolean> {
  for (const reference of await referenceGraph.getAllReferences()) {
    const { resolution } = reference;
    if (resolution.kind !== 'external') continue;
    if (isPathRemoved(resolution.path, headIndex, baseIndex)) return true;
    const fragment = 'fragment' in reference && reference.fragment;
    if (fragment && (await mayHaveRemovedAnchor(resolution.path, headIndex, baseIndex))) return true;
  }
  return false;
}
