import { findClosestMatch } from '../core/fuzzy-match.js';
import { type Message, msg } from '../core/message.js';
import type { Suppression } from '../core/report.js';
import type { SourceFile } from '../core/source-file.js';

export const SUPPRESSION_DIRECTIVE = 'skill-lint-disable-next-line';
const COMMENT_START = String.raw`^[\s>]*(?:[-*] +)?(?:<!--|#|//|/\*|--|;|%|::|REM )\s*`;
const RULE_IDS_PATTERN = String.raw`\w[\w/.,\s-]*?`;
const COMMENT = new RegExp(
  String.raw`${COMMENT_START}${SUPPRESSION_DIRECTIVE}\s+(${RULE_IDS_PATTERN})(?:\s--(?!>)(.*?))?(?:-->|\*/|$)`,
);
const MAX_COMMENT_LENGTH = 1000;

export interface SuppressionComment extends Suppression {
  /** The line that it applies to: the next one that is neither blank nor another suppression comment. */
  readonly targetLine: number;
  readonly targetText: string;
}

/** Returns one entry for each rule id in each suppression comment of `source`. */
export const getSuppressionComments = (source: SourceFile): readonly SuppressionComment[] =>
  source.getDerived(parseSuppressionComments);

function parseSuppressionComments(source: SourceFile): SuppressionComment[] {
  if (!source.text.includes(SUPPRESSION_DIRECTIVE)) return [];
  const comments: SuppressionComment[] = [];
  let pendingSuppressions: Suppression[] = [];
  for (const [index, text] of source.text.split('\n').entries()) {
    const [, ruleIds, reason = ''] = (text.length <= MAX_COMMENT_LENGTH && COMMENT.exec(text.trimEnd())) || [];
    if (ruleIds !== undefined) {
      for (const rule of ruleIds.match(/\w[\w/.-]*/g) ?? [])
        pendingSuppressions.push({ rule, reason: reason.trim(), file: source.path, line: index + 1 });
    } else if (text.trim() !== '') {
      for (const comment of pendingSuppressions)
        comments.push({ ...comment, targetLine: index + 1, targetText: text.trim() });
      pendingSuppressions = [];
    }
  }
  return comments;
}

/** Returns a message that completes "The suppression …" if `id` is not in `ruleIds`, or else undefined. */
export function describeUnknownRuleId(id: string, ruleIds: readonly string[]): Message | undefined {
  if (ruleIds.includes(id)) return undefined;
  const closestId = findClosestMatch(id, ruleIds);
  const advice =
    closestId === undefined ? msg`Run ${'skill-lint explain'} to list the rule ids.` : msg`Did you mean ${closestId}?`;
  return msg`has no effect, because ${id} is not a rule id. ${advice}`;
}
