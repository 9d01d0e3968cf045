// Formats the verdict and the hints at the end of the terminal output.
import type { Finding } from '../core/finding.js';
import { formatNumber, pluralize } from '../core/message.js';
import { toPrintable } from '../core/printable.js';
import type { Report } from '../core/report.js';
import { groupFindingsByRule } from './grouping.js';
import { formatHeadline } from './headline.js';
import type { Terminal } from './terminal.js';

export function formatTextFooter(
  report: Report,
  countedFindings: readonly Finding[],
  omittedFindings: readonly Finding[],
  terminal: Terminal,
): string {
  const { findings, fixed, suppressed, changedConfig } = report;
  const omittedCount = omittedFindings.length;
  const areNotices = omittedFindings.every(({ severity }) => severity === 'notice');
  // Fixes are verified only under `--fix`, which may reject any of them, so there is no count.
  const hasProposedFix = countedFindings.some(({ fix }) => fix);
  const preexistingCount = findings.length - countedFindings.length;
  const notes = [
    hasProposedFix && '--fix --dry-run previews the automatic fixes.',
    omittedCount > 0 && !areNotices && `${formatNumber(omittedCount)} not shown.`,
    omittedCount > 0 &&
      areNotices &&
      `${pluralize(omittedCount, 'notice')} hidden; --notices shows ${omittedCount === 1 ? 'it' : 'them'}.`,
    fixed.length > 0 && `${pluralize(fixed.length, 'finding')} fixed.`,
    preexistingCount > 0 && `${formatNumber(preexistingCount)} already on the base.`,
    suppressed > 0 && `${formatNumber(suppressed)} suppressed.`,
    changedConfig !== null && `${toPrintable(changedConfig)} changed.`,
  ].filter(Boolean);
  return [
    formatVerdictLine(report, terminal),
    ...(notes.length > 0 ? [terminal.wrapText(notes.join(' '), 2)] : []),
  ].join('\n');
}

export function formatVerdictLine(report: Report, { colors }: Terminal): string {
  const { verdict, hidden } = report;
  const sentence = formatHeadline(report).replace(/^n/, 'N');
  if (verdict.failed) return colors.bold(colors.red(`✗ ${sentence}`));
  const isClean = verdict.errors + verdict.warnings + hidden.length === 0;
  return colors.bold(isClean ? colors.green(`✓ ${sentence}`) : colors.yellow(`! ${sentence}`));
}

export function formatNextSteps(
  { verdict, totals }: Report,
  shownFindings: readonly Finding[],
  { colors }: Terminal,
): string {
  const rules = groupFindingsByRule(shownFindings).map(([{ rule }]) => rule);
  const steps = [
    verdict.errors > 0 && shownFindings.length > verdict.errors && ['--quiet', 'show only errors'],
    rules.length > 1 && [`--rule ${rules[0] ?? ''}`, 'show one rule'],
    [`explain ${rules[0] ?? ''}`, 'explain the rule and its fix'],
    ['--format summary', 'show a row for each skill'],
    totals.base === null && ['--base main', 'report only new findings, as the Action does'],
  ].filter((step) => step !== false);
  const width = Math.max(...steps.map(([flags = '']) => flags.length));
  return [
    colors.bold('Next'),
    ...steps.map(([flags = '', description = '']) => `  skill-lint ${flags.padEnd(width)}  ${colors.dim(description)}`),
  ].join('\n');
}
