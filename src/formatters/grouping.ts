// Every human-readable format shows findings with the same cause as one entry.
import { groupBy, uniqueBy } from '../core/collections.js';
import { type Finding, SEVERITIES } from '../core/finding.js';
import { formatTruncatedList, type Message, msg } from '../core/message.js';

export type FindingGroup = [Finding, ...Finding[]];

/** Returns a key that is equal for findings with the same cause. */
export function getFindingGroupKey({ rule, severity, groupKey, skill, subject, digest }: Finding): string {
  return [rule, severity, ...(groupKey === undefined ? [skill, subject, digest] : [groupKey])].join('\0');
}

export const groupFindings = (findings: readonly Finding[]): FindingGroup[] => [
  ...groupBy(findings, getFindingGroupKey).values(),
];

/** Groups `findings` by cause, then merges the groups that would print the same message. */
export function groupFindingsByMessage(findings: readonly Finding[]): FindingGroup[] {
  const groupsByMessage = groupBy(groupFindings(findings), (group) =>
    JSON.stringify([group[0].rule, group[0].severity, getGroupMessage(group)]),
  );
  return Array.from(groupsByMessage.values(), ([[first, ...others], ...otherGroups]) => [
    first,
    ...others,
    ...otherGroups.flat(),
  ]);
}

/** Returns the findings of `group` after the first, one per line. */
export const getOtherLocations = (group: FindingGroup): Finding[] =>
  uniqueBy(group, ({ file, line }) => `${line} ${file}`).slice(1);

const MAX_SUBJECTS = 3;

/** Returns the first finding's message, followed by the other subjects in the group. */
export function getGroupMessage([first, ...others]: FindingGroup): Message {
  const getRelativeSubject = ({ skill, subject }: Finding): string =>
    subject.startsWith(`${skill}/`) ? subject.slice(skill.length + 1) : subject;
  const subjects = [...new Set([first, ...others].map(getRelativeSubject))].slice(1);
  if (subjects.length === 0) return first.message;
  return msg`${first.message} This also applies to ${formatTruncatedList(subjects, MAX_SUBJECTS)}.`;
}

export const compareBySeverity = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

/** Groups `findings` by rule, sorted by severity and then by count, both descending. */
export function groupFindingsByRule(findings: readonly Finding[]): FindingGroup[] {
  return [...groupBy(findings.toSorted(compareBySeverity), ({ rule }) => rule).values()].sort(
    (a, b) => compareBySeverity(a[0], b[0]) || b.length - a.length,
  );
}
