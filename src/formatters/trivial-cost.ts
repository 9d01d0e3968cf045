// Decides whether a change in token cost is small enough to show as one line instead of a table.
import { sum } from '../core/collections.js';
import type { Report, SkillReport } from '../core/report.js';
import { getMetricDelta } from './metrics.js';

/** The maximum sum of absolute token deltas over all skills. L1's is lower, since it loads in every conversation. */
const MAX_TRIVIAL_DELTAS = [
  ['l1', 10],
  ['l2', 50],
  ['l3', 50],
  ['requiredReading', 0],
] as const;

const BUDGET_RULE_IDS = new Set([
  'body-lines',
  'body-tokens',
  'catalog-budget',
  'reference-tokens',
  'skill-bytes',
  'token-growth',
]);

/** Returns true if both sides have the skill at the same path, and its body crosses no budget in either direction. */
function isFoldable({ status, head, base, budgets: { bodyTokens, bodyLines } }: SkillReport): boolean {
  if (!head || !base || status === 'renamed') return false;
  const crossesBudget = (metric: 'l2' | 'lines', budget: number): boolean =>
    head[metric] > budget !== base[metric] > budget;
  return !crossesBudget('l2', bodyTokens) && !crossesBudget('lines', bodyLines);
}

/** Returns true if `skills`, the rows of the cost table, have only small deltas and `report` has no new budget finding. */
export function isCostChangeTrivial({ findings, hidden }: Report, skills: readonly SkillReport[]): boolean {
  return (
    skills.every(isFoldable) &&
    MAX_TRIVIAL_DELTAS.every(
      ([metric, maxDelta]) => sum(skills.map((skill) => Math.abs(getMetricDelta(skill, metric)))) <= maxDelta,
    ) &&
    ![...findings, ...hidden].some((finding) => finding.new && BUDGET_RULE_IDS.has(finding.rule))
  );
}
