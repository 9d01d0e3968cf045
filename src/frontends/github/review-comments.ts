import { groupBy } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import { pluralize } from '../../core/message.js';
import { formatCodeBlock } from '../../formatters/escape.js';
import { getFingerprint, getSharedFingerprint } from '../../formatters/fingerprints.js';
import { compareBySeverity, getFindingGroupKey, getGroupMessage } from '../../formatters/grouping.js';
import { formatCommentMarker } from '../../formatters/markdown.js';
import { formatRuleBadge, renderMarkdownMessage } from '../../formatters/markdown-rows.js';
import type { HeadLineMapper } from './line-mapper.js';

/**
 * The maximum number of open inline comments on one pull request, across all runs. The summary comment has every
 * finding.
 */
const MAX_OPEN_COMMENTS = 20;

export interface PostedComment {
  readonly id: number;
  readonly fingerprint: string;
  readonly hasReply: boolean;
}

export interface DraftComment {
  readonly path: string;
  readonly line: number;
  readonly side: 'RIGHT';
  readonly start_line?: number;
  readonly start_side?: 'RIGHT';
  readonly body: string;
}

/** Returns the fingerprint in the marker that starts `body`, or undefined if there is no marker for `commentKey`. */
export function parseCommentFingerprint(body: string, commentKey: string): string | undefined {
  const fingerprint = /^<!-- skill-lint:finding:([\da-f]+)/.exec(body)?.[1];
  return fingerprint !== undefined && body.startsWith(formatCommentMarker(`finding:${fingerprint}`, commentKey))
    ? fingerprint
    : undefined;
}

const getFingerprints = (finding: Finding): string[] => [getFingerprint(finding), getSharedFingerprint(finding)];

export function findStaleComments(
  postedComments: readonly PostedComment[],
  findings: readonly Finding[],
): PostedComment[] {
  const currentFingerprints = new Set(postedComments.length > 0 ? findings.flatMap(getFingerprints) : []);
  return postedComments.filter(({ fingerprint, hasReply }) => !currentFingerprints.has(fingerprint) && !hasReply);
}

/**
 * Returns the groups of new errors and warnings that have no comment yet, and the number of comments that can still be
 * posted.
 */
export function findUncommentedGroups(
  postedComments: readonly PostedComment[],
  findings: readonly Finding[],
): { groups: Finding[][]; remainingCount: number } {
  const reportableFindings = findings
    .filter((finding) => finding.new && finding.severity !== 'notice')
    .sort(compareBySeverity);
  const currentFingerprints = new Set(reportableFindings.flatMap(getFingerprints));
  const openComments = postedComments.filter(({ fingerprint }) => currentFingerprints.has(fingerprint));
  const commentedFingerprints = new Set(openComments.map(({ fingerprint }) => fingerprint));
  // Findings with a suggestion are not grouped, because a suggestion fixes only its own lines.
  const findingsByKey = groupBy(reportableFindings, (finding) =>
    finding.fix?.lines ? getFingerprint(finding) : getFindingGroupKey(finding),
  );
  const groups = [...findingsByKey.values()].filter(
    (group) => !group.flatMap(getFingerprints).some((fingerprint) => commentedFingerprints.has(fingerprint)),
  );
  return { groups, remainingCount: Math.max(0, MAX_OPEN_COMMENTS - openComments.length) };
}

/**
 * Creates at most one comment for each of `groups`. `patches` maps each path to GitHub's diff. GitHub rejects the whole
 * review if one comment is outside that diff.
 */
export function createDraftComments(
  groups: readonly (readonly Finding[])[],
  patches: ReadonlyMap<string, string>,
  mapToHeadLine: HeadLineMapper,
  commentKey: string,
): DraftComment[] {
  const hunksByPath = new Map(Array.from(patches, ([path, patch]) => [path, parseHunkRanges(patch)]));
  const findDiffPosition = (
    file: string,
    firstLine: number,
    lastLine: number,
  ): Omit<DraftComment, 'body'> | undefined => {
    const start = mapToHeadLine(file, firstLine) ?? 0;
    const end = start + lastLine - firstLine;
    const isContiguous = Array.from({ length: lastLine - firstLine }, (_, offset) => offset + 1).every(
      (offset) => mapToHeadLine(file, firstLine + offset) === start + offset,
    );
    if (!isContiguous || !hunksByPath.get(file)?.some((hunk) => hunk.first <= start && end <= hunk.last) || start === 0)
      return undefined;
    return { path: file, line: end, side: 'RIGHT', ...(start < end && { start_line: start, start_side: 'RIGHT' }) };
  };
  const createDraft = (finding: Finding, duplicates: readonly Finding[]): DraftComment[] => {
    const { file, line, fix } = finding;
    const suggestionPosition = fix?.lines && findDiffPosition(file, fix.lines.first, fix.lines.last);
    const position = suggestionPosition ?? findDiffPosition(file, line, line);
    const body = [
      `${formatCommentMarker(`finding:${getFingerprint(finding)}`, commentKey)}\n${formatRuleBadge(finding)}: ${renderMarkdownMessage(getGroupMessage([finding, ...duplicates]))}`,
      duplicates.length > 0 && `This also occurs in ${pluralize(duplicates.length, 'other location')}.`,
      suggestionPosition && formatCodeBlock('suggestion', fix.lines.after),
    ];
    return position ? [{ ...position, body: body.filter(Boolean).join('\n\n') }] : [];
  };
  return groups.flatMap((findings) => {
    const primary = findings.find((finding) => createDraft(finding, []).length > 0);
    return primary
      ? createDraft(
          primary,
          findings.filter((other) => other !== primary),
        )
      : [];
  });
}

function parseHunkRanges(patch: string): { first: number; last: number }[] {
  return Array.from(patch.matchAll(/(?<=^|\n)@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/g), ([, start, count = '1']) => ({
    first: Number(start),
    last: Number(start) + Number(count) - 1,
  }));
}
