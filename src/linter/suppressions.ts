import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import {
  describeUnknownRuleId,
  getSuppressionComments,
  type SuppressionComment,
} from '../analysis/suppression-comments.js';
import type { ComparableFinding } from '../baseline/finding-matching.js';
import { matchItems } from '../baseline/matching.js';
import type { SkillChange } from '../baseline/skill-change.js';
import { groupBy } from '../core/collections.js';
import { msg } from '../core/message.js';

export interface DiffedSuppression extends SuppressionComment {
  readonly changeStatus: NonNullable<ComparableFinding['suppression']>;
}

const listSuppressionComments = ({ files }: SkillAnalysis): SuppressionComment[] =>
  files.flatMap(({ source }) => (source ? getSuppressionComments(source) : []));

/** Returns the suppressions of a skill. One is `kept` if any file of the base has it above the same text. */
export function diffSuppressions(analysis: SkillAnalysis, change: SkillChange | undefined): DiffedSuppression[] {
  const comments = listSuppressionComments(analysis);
  const baseComments = change
    ? listSuppressionComments(change.base).map((comment) => ({ ...comment, file: change.getHeadPath(comment.file) }))
    : [];
  const baseMatches = matchItems(comments, baseComments, [
    { getKeys: ({ rule, targetText, file }) => [[rule, targetText, file].join('\0')] },
    { getKeys: ({ rule, targetText }) => [[rule, targetText].join('\0')] },
  ]);
  return comments.map((comment) => ({ ...comment, changeStatus: baseMatches.has(comment) ? 'kept' : 'added' }));
}

/** Marks the findings that `comments` suppress. A finding below a comment with an unknown rule id gets a hint. */
export function applySuppressions(
  findings: readonly ComparableFinding[],
  comments: readonly DiffedSuppression[],
  ruleIds: readonly string[],
): ComparableFinding[] {
  const commentsByLine = groupBy(comments, ({ file, targetLine }) => `${targetLine} ${file}`);
  return findings.map((comparable) => {
    const { finding } = comparable;
    const lineComments: DiffedSuppression[] =
      commentsByLine.get(`${finding.line} ${finding.logicalPath ?? finding.file}`) ?? [];
    const matchingComment = lineComments.find(({ rule }) => rule === finding.rule);
    if (matchingComment) return { ...comparable, suppression: matchingComment.changeStatus };
    const unknownRuleHint = lineComments.map(({ rule }) => describeUnknownRuleId(rule, ruleIds)).find(Boolean);
    if (!unknownRuleHint) return comparable;
    return {
      ...comparable,
      finding: { ...finding, message: msg`${finding.message} The suppression comment above ${unknownRuleHint}` },
    };
  });
}
