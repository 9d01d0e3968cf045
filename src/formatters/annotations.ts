import { type Finding, SEVERITIES, type Severity } from '../core/finding.js';
import { formatNumber, pluralize, renderMessage } from '../core/message.js';
import { toPrintable } from '../core/printable.js';
import { type Report, selectCountedFindings } from '../core/report.js';
import { escapeCommandData, escapeCommandProperty, escapeLogCommands } from './escape.js';
import { type FindingGroup, getGroupMessage, groupFindings } from './grouping.js';
import { formatHeadline } from './headline.js';

/** GitHub shows ten annotations per severity and step. One is reserved for the verdict or a publishing error. */
const MAX_ANNOTATIONS_PER_SEVERITY = 9;
const MAX_LOG_LINES = 1000;

export function formatWorkflowCommand(
  name: Severity,
  message: string,
  properties: Record<string, string | number> = {},
): string {
  const serializedProperties = Object.entries(properties).map(
    ([key, value]) => `${key}=${escapeCommandProperty(toPrintable(String(value)))}`,
  );
  return `::${name}${serializedProperties.length > 0 ? ' ' : ''}${serializedProperties.join(',')}::${escapeCommandData(toPrintable(message))}`;
}

const formatGroupMessage = (group: FindingGroup): string =>
  renderMessage(getGroupMessage(group)) +
  (group.length > 1 ? ` (${pluralize(group.length - 1, 'other location')})` : '');

function formatAnnotation(group: FindingGroup): string {
  const [{ severity, rule, file, line, endLine, column, endColumn }] = group;
  // The runner rejects columns on a multi-line range.
  const range: Record<string, number> =
    line === endLine ? { line, endLine, col: column, endColumn } : { line, endLine };
  return formatWorkflowCommand(severity, formatGroupMessage(group), { title: `skill-lint ${rule}`, file, ...range });
}

/** Formats the counted findings as annotations, and those over GitHub's limit as plain log lines. */
export function formatAnnotations(
  report: Report,
  mapLocation: (finding: Finding) => Finding = (finding) => finding,
): string {
  const groups = groupFindings(selectCountedFindings(report.findings, report.verdict.onlyNew).map(mapLocation));
  const groupsBySeverity = SEVERITIES.map((severity) => groups.filter(([first]) => first.severity === severity));
  const overflowGroups = groupsBySeverity.flatMap((severityGroups) =>
    severityGroups.slice(MAX_ANNOTATIONS_PER_SEVERITY),
  );
  const logLines = overflowGroups.slice(0, MAX_LOG_LINES).map((group) => {
    const [{ file, line, severity, rule }] = group;
    return escapeLogCommands(toPrintable(`${severity} ${rule} at ${file}:${line}: ${formatGroupMessage(group)}`));
  });
  const overflowHeading =
    overflowGroups.length === 0
      ? []
      : [
          `${formatNumber(overflowGroups.length)} more exceed GitHub's annotation limit${overflowGroups.length > logLines.length ? `; the first ${formatNumber(logLines.length)}` : ''}:`,
        ];
  return [
    ...groupsBySeverity.flatMap((severityGroups) =>
      severityGroups.slice(0, MAX_ANNOTATIONS_PER_SEVERITY).map(formatAnnotation),
    ),
    ...overflowHeading,
    ...logLines,
    `skill-lint: ${formatHeadline(report)}\n`,
  ].join('\n');
}
