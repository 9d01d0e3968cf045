import type { Finding } from '../core/finding.js';
import { renderMessage } from '../core/message.js';
import { toPrintable } from '../core/printable.js';
import { type Report, selectCountedFindings } from '../core/report.js';
import { escapeLogCommands } from './escape.js';

export const formatFindingLine = ({ file, line, column, severity, rule, message }: Finding): string =>
  escapeLogCommands(toPrintable(`${file}:${line}:${column}: ${severity} ${rule}: ${renderMessage(message)}`));

/** Formats each counted finding as one line, in the compiler diagnostic format that editors parse. */
export const formatLines = ({ findings, verdict }: Report): string =>
  selectCountedFindings(findings, verdict.onlyNew)
    .map((finding) => `${formatFindingLine(finding)}\n`)
    .join('');
