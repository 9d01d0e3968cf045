import { type Finding, isSeverityAtLeast } from '../core/finding.js';
import type { FailOn, HiddenFinding } from '../core/report.js';
import { type FindingDiff, getFindingLocationKey, getUnsuppressedFindings } from './diff-findings.js';

const getNewlySuppressedFindings = ({ comparableFindings }: FindingDiff): Finding[] =>
  comparableFindings.filter(({ suppression }) => suppression === 'added').map(({ finding }) => finding);

/**
 * Returns the findings that would fail the check, had the change not added a suppression comment or edited the config.
 * `oldConfigDiff` compares the same head and base as `diff`, under the base's config.
 */
export function findHiddenFindings(
  diff: FindingDiff,
  oldConfigDiff: FindingDiff | undefined,
  failOn: FailOn | undefined,
): HiddenFinding[] {
  const isFailing = (finding: Finding): boolean =>
    finding.new && isSeverityAtLeast(finding.severity, failOn === 'warning' ? 'warning' : 'error');
  const getFailingFindings = (findingDiff: FindingDiff): Finding[] =>
    [...getUnsuppressedFindings(findingDiff), ...getNewlySuppressedFindings(findingDiff)].filter(isFailing);
  const reportedKeys = new Set(getFailingFindings(diff).map(getFindingLocationKey));
  return [
    ...(oldConfigDiff ? getFailingFindings(oldConfigDiff) : [])
      .filter((finding) => !reportedKeys.has(getFindingLocationKey(finding)))
      .map((finding): HiddenFinding => ({ ...finding, hiddenBy: 'config' })),
    ...getNewlySuppressedFindings(diff)
      .filter(isFailing)
      .map((finding): HiddenFinding => ({ ...finding, hiddenBy: 'suppression' })),
  ];
}
