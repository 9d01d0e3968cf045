// Decides which findings are new. A finding is created with `new: true`, and only this module changes that value.
import type { Finding } from '../core/finding.js';
import { type Message, msg } from '../core/message.js';
import { isAlwaysShown } from '../core/report.js';
import { type ComparableFinding, isRegression, matchFindings } from './finding-matching.js';

/** The findings of the head or of the base. */
export interface ProjectFindings {
  readonly comparableFindings: readonly ComparableFinding[];
  /** The directories of the skills that were linted. */
  readonly checkedDirectories: ReadonlySet<string>;
  /** `checkedDirectories`, and the directories of the skills that only `checkProject` saw. */
  readonly skillDirectories: ReadonlySet<string>;
}

export interface DiffInput {
  readonly head: ProjectFindings;
  readonly base: ProjectFindings;
  /** False if only the skills that the change affects were linted. */
  readonly isFullCheck: boolean;
}

export interface FindingDiff {
  /** The findings of the head, with `new` set. */
  readonly comparableFindings: readonly ComparableFinding[];
  /** The unsuppressed findings of the base that have no match in the head. */
  readonly fixed: readonly Finding[];
}

/** Identifies a finding across runs on the same head. */
export const getFindingLocationKey = ({ rule, skill, file, line, column, subject }: Finding): string =>
  [rule, skill, file, line, column, subject].join('\0');

export const getUnsuppressedFindings = ({ comparableFindings }: FindingDiff): Finding[] =>
  comparableFindings.filter(({ suppression }) => !suppression).map(({ finding }) => finding);

/** Returns the findings that are new and not suppressed. */
export const getNewFindings = (diff: FindingDiff): Finding[] =>
  getUnsuppressedFindings(diff).filter((finding) => finding.new);

/** Compares the head with the base. A finding is new if the base has no match for it, or if it has regressed. */
export function diffFindings({ head, base, isFullCheck }: DiffInput): FindingDiff {
  const baselineMatches = matchFindings(head.comparableFindings, base.comparableFindings);
  const matchedBaseFindings = new Set(baselineMatches.values());
  // Only a full check reports a preexisting finding that belongs to no skill.
  const isReported = (finding: Finding): boolean =>
    isInScope(finding, head) && (isFullCheck || finding.new || head.skillDirectories.has(finding.skill));
  return {
    comparableFindings: head.comparableFindings
      .map((comparable) => applyBaselineMatch(comparable, baselineMatches.get(comparable)))
      .filter(({ finding }) => isReported(finding)),
    fixed: base.comparableFindings
      .filter((comparable) => !matchedBaseFindings.has(comparable) && !comparable.suppression)
      .map(({ finding }) => finding)
      .filter((finding) => isInScope(finding, base)),
  };
}

/**
 * Marks the findings that a syntax error masked in the base as preexisting. `recoveredDiff` compares the same head as
 * `diff` with a base that does not have the error.
 */
export function applyRecoveredBaseline(diff: FindingDiff, recoveredDiff: FindingDiff): FindingDiff {
  const preexistingKeys = new Set(
    getUnsuppressedFindings(recoveredDiff)
      .filter((finding) => !finding.new)
      .map(getFindingLocationKey),
  );
  const comparableFindings = diff.comparableFindings.map((comparable) =>
    preexistingKeys.has(getFindingLocationKey(comparable.finding))
      ? { ...comparable, finding: markAsPreexisting(comparable.finding) }
      : comparable,
  );
  return { ...diff, comparableFindings };
}

/**
 * Returns the findings that only the change to the config causes. They are not new, so they do not fail the check.
 * `configDiff` compares the head under the new config with the head under the old config.
 */
export function findUncoveredFindings(diff: FindingDiff, configDiff: FindingDiff): Finding[] {
  const newKeys = new Set(getNewFindings(diff).map(getFindingLocationKey));
  return getNewFindings(configDiff)
    .filter((finding) => isAlwaysShown(finding) && !newKeys.has(getFindingLocationKey(finding)))
    .map(markAsPreexisting);
}

const markAsPreexisting = (finding: Finding): Finding => ({ ...finding, new: false });

/** Returns false for a finding that `checkProject` reports in a skill that was not linted. */
const isInScope = ({ skill }: Finding, { checkedDirectories, skillDirectories }: ProjectFindings): boolean =>
  checkedDirectories.has(skill) || !skillDirectories.has(skill);

function applyBaselineMatch(head: ComparableFinding, base: ComparableFinding | undefined): ComparableFinding {
  if (!base) return head;
  const message = [...head.finding.message, ...describeGrowth(head, base)];
  return { ...head, finding: { ...head.finding, message, new: isRegression(head, base) } };
}

function describeGrowth({ finding, budget }: ComparableFinding, base: ComparableFinding): Message {
  const headValue = finding.actualValue ?? 0;
  const baseValue = base.finding.actualValue ?? headValue;
  if (!budget || headValue <= baseValue) return [];
  const growth = headValue - baseValue;
  const comparison = growth > budget.tolerance ? msg`exceeds` : msg`is within`;
  return msg` The base was already over the limit, at ${baseValue}. This change adds ${growth}, which ${comparison} the tolerance of ${budget.tolerance}.`;
}
