import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Finding, Severity } from '../../core/finding.js';
import { renderMessage } from '../../core/message.js';
import { toPrintable } from '../../core/printable.js';
import type { SourceFile } from '../../core/source-file.js';
import { getRuleHelpUrl } from '../../formatters/rule-docs.js';
import { toLspPosition } from './positions.js';

const DIAGNOSTIC_SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  notice: DiagnosticSeverity.Information,
};

export function toDiagnostic(finding: Finding, source: SourceFile): Diagnostic {
  const { line, column, endLine, endColumn, severity, rule, message } = finding;
  return {
    range: { start: toLspPosition(source, line, column), end: toLspPosition(source, endLine, endColumn) },
    severity: DIAGNOSTIC_SEVERITIES[severity],
    source: 'skill-lint',
    code: rule,
    codeDescription: { href: getRuleHelpUrl(rule) },
    message: toPrintable(renderMessage(message)),
  };
}

/** Creates the diagnostic for an error that prevented the check. */
export const createErrorDiagnostic = (line: number, message: string): Diagnostic => ({
  range: { start: { line: line - 1, character: 0 }, end: { line, character: 0 } },
  severity: DiagnosticSeverity.Error,
  source: 'skill-lint',
  message: toPrintable(message),
});
