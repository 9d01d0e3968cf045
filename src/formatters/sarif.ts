import type { Severity } from '../core/finding.js';
import { formatNumber, renderMessage } from '../core/message.js';
import type { Report } from '../core/report.js';
import { HOMEPAGE, VERSION } from '../version.js';
import { encodeUrlPath, escapeSarifBraces, escapeSarifText, serializeSafeJson } from './escape.js';
import { getFingerprint } from './fingerprints.js';
import { compareBySeverity } from './grouping.js';
import { getRuleHelpUrl } from './rule-docs.js';

const SARIF_LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', notice: 'note' };
/** GitHub rejects a run with more results. */
const MAX_RESULTS = 25_000;

export function formatSarif(report: Report): string {
  const { rules } = report;
  const countsByFingerprint = new Map<string, number>();
  const results = report.findings
    .toSorted(compareBySeverity)
    .slice(0, MAX_RESULTS)
    .map((finding) => {
      const { rule, severity, message, file, line, column, endLine, endColumn } = finding;
      const fingerprint = getFingerprint(finding);
      const occurrence = (countsByFingerprint.get(fingerprint) ?? 0) + 1;
      countsByFingerprint.set(fingerprint, occurrence);
      return {
        ruleId: rule,
        ruleIndex: rules.findIndex(({ id }) => id === rule),
        level: SARIF_LEVELS[severity],
        message: { text: escapeSarifText(renderMessage(message)) },
        locations: [
          {
            physicalLocation: {
              artifactLocation: { uri: encodeUrlPath(file) },
              region: { startLine: line, startColumn: column, endLine, endColumn },
            },
          },
        ],
        // `primaryLocationLineHash` is omitted, since upload-sarif computes it.
        partialFingerprints: { 'skillLint/v1': `${fingerprint}:${occurrence}` },
        ...(report.totals.base && { baselineState: finding.new ? 'new' : 'unchanged' }),
      };
    });
  const omittedCount = report.findings.length - results.length;
  const notifications =
    omittedCount === 0
      ? []
      : [
          {
            level: 'warning',
            message: {
              text: `${formatNumber(omittedCount)} findings of the lowest severity were omitted, because GitHub accepts at most ${formatNumber(MAX_RESULTS)} results.`,
            },
          },
        ];
  const driver = {
    name: 'skill-lint',
    semanticVersion: VERSION,
    informationUri: HOMEPAGE,
    rules: rules.map(({ id, severity, summary, details }) => ({
      id,
      shortDescription: { text: escapeSarifBraces(summary) },
      fullDescription: { text: escapeSarifBraces(details) },
      help: { text: `${escapeSarifBraces(details)} Run \`skill-lint explain ${id}\` for examples.` },
      helpUri: getRuleHelpUrl(id),
      defaultConfiguration: { level: SARIF_LEVELS[severity] },
    })),
  };
  const run = {
    tool: { driver },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    columnKind: 'unicodeCodePoints',
    results,
  };
  return `${serializeSafeJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
