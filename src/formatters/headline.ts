import type { Finding } from '../core/finding.js';
import { pluralize } from '../core/message.js';
import type { HiddenFinding, Report } from '../core/report.js';
import { getChangedSkills } from './metrics.js';

export const HIDDEN_TITLE = 'Hidden by this change';
export const UNCOVERED_TITLE = 'Reported only by the new config (these do not fail the check)';

/** Returns a phrase such as `1 new error and 2 new warnings`, or '' if both counts are 0. */
function formatSeverityCounts(errorCount: number, warningCount: number, prefix = ''): string {
  return [
    errorCount > 0 && pluralize(errorCount, `${prefix}error`),
    warningCount > 0 && pluralize(warningCount, `${prefix}warning`),
  ]
    .filter(Boolean)
    .join(' and ');
}

function formatFindingCounts(findings: readonly Finding[], prefix?: string): string {
  const errorCount = findings.filter(({ severity }) => severity === 'error').length;
  return formatSeverityCounts(errorCount, findings.length - errorCount, prefix);
}

/**
 * Returns a phrase such as `1 new error and 2 new warnings in 3 changed skills`, followed by the effects of changed
 * config and suppressions.
 */
export function formatHeadline(report: Report): string {
  const { hidden, uncovered } = report;
  const formatHiddenCounts = (cause: HiddenFinding['hiddenBy']): string =>
    formatFindingCounts(
      hidden.filter((finding) => finding.hiddenBy === cause),
      'new ',
    );
  const effects = [
    formatHiddenCounts('config') && `this change's config hides ${formatHiddenCounts('config')}`,
    formatHiddenCounts('suppression') && `this change's suppressions hide ${formatHiddenCounts('suppression')}`,
    uncovered.length > 0 && `this change's config newly reports ${formatFindingCounts(uncovered)}`,
    describePartialChecks(report),
  ];
  return [describeOutcome(report), ...effects].filter(Boolean).join('; ');
}

/**
 * Returns a phrase such as `1 skill not checked in full (a translated copy)`, or '' if every skill was fully checked.
 */
function describePartialChecks({ skills }: Report): string {
  const reasons = skills.flatMap(({ partialCheckReason }) => partialCheckReason ?? []);
  const distinctReasons = [...new Set(reasons)].join('; ');
  return distinctReasons && `${pluralize(reasons.length, 'skill')} not checked in full (${distinctReasons})`;
}

function describeOutcome(report: Report): string {
  const { errors: errorCount, warnings: warningCount, onlyNew } = report.verdict;
  const hasBase = report.totals.base !== null;
  const prefix = hasBase && onlyNew ? 'new ' : '';
  const counts = formatSeverityCounts(errorCount, warningCount, prefix);
  if (hasBase && report.skills.length === 0)
    return counts || (report.hidden.length > 0 ? 'no skill was checked' : 'no skill changed');
  const changedCount = getChangedSkills(report).length;
  const unchangedCount = report.skills.length - changedCount;
  const scope = !hasBase
    ? pluralize(changedCount, 'skill')
    : [
        changedCount > 0 && pluralize(changedCount, 'changed skill'),
        unchangedCount > 0 && pluralize(unchangedCount, 'unchanged skill'),
      ]
        .filter(Boolean)
        .join(' and ');
  return `${counts || `no ${prefix}problems`} in ${scope}`;
}
