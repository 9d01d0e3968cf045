import { type CodeAction, CodeActionKind, type TextEdit } from 'vscode-languageserver';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { SUPPRESSION_DIRECTIVE } from '../../analysis/suppression-comments.js';
import type { Finding } from '../../core/finding.js';
import { BOM, SourceFile, type Span } from '../../core/source-file.js';
import type { Grammar } from '../../parsers/scripts/language.js';
import { detectScriptLanguage, SHELL_FENCE_LANGUAGES } from '../../parsers/scripts/language-registry.js';
import { toDiagnostic } from './diagnostics.js';
import { toLspRange } from './positions.js';

function createQuickFix(
  title: string,
  uri: string,
  finding: Finding,
  source: SourceFile,
  edits: TextEdit[],
): CodeAction {
  return {
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: [toDiagnostic(finding, source)],
    edit: { changes: { [uri]: edits } },
  };
}

/** Returns the quick fix for `finding`. The caller must have verified `finding.fix`. */
export function createFixActions(uri: string, finding: Finding, source: SourceFile): CodeAction[] {
  const edits =
    finding.fix?.edits.map(({ text, ...span }) => ({ range: toLspRange(source, span), newText: text })) ?? [];
  // An editor cannot edit a byte-order mark.
  const isEditable = finding.fix?.edits.every((edit) => !source.slice(edit).includes(BOM));
  return isEditable
    ? [{ ...createQuickFix(`Fix this ${finding.rule} finding`, uri, finding, source, edits), isPreferred: true }]
    : [];
}

export function createSuppressionActions(
  uri: string,
  finding: Finding,
  source: SourceFile,
  analysis: SkillAnalysis | undefined,
): CodeAction[] {
  const { line, rule, actualValue } = finding;
  const span = source.getLineSpan(line);
  // Budget findings move when a line is inserted. A frontmatter delimiter or shebang must stay on line 1, and a comment
  // would break a line continuation.
  if (
    actualValue !== undefined ||
    (line === 1 && /^\uFEFF?(?:---|#!)/.test(source.text)) ||
    source.text.endsWith('\\\n', span.start)
  )
    return [];
  const delimiters = findLineCommentDelimiters(source, span, analysis);
  if (!delimiters) return [];
  const indent = /^[ \t>]*/.exec(source.slice(span))?.[0] ?? '';
  const start = { line: line - 1, character: 0 };
  const newText = `${indent}${delimiters.open} ${SUPPRESSION_DIRECTIVE} ${rule}${delimiters.close}\n`;
  return [
    createQuickFix(`Suppress ${rule} on this line`, uri, finding, source, [{ range: { start, end: start }, newText }]),
  ];
}

interface CommentDelimiters {
  readonly open: string;
  readonly close: string;
}

const HASH_DELIMITERS = { open: '#', close: '' };
const getCommentDelimiters = (grammar: Grammar | 'other' | undefined): CommentDelimiters | undefined =>
  grammar === undefined || grammar === 'other'
    ? undefined
    : ['python', 'bash', 'powershell'].includes(grammar)
      ? HASH_DELIMITERS
      : { open: '//', close: '' };

/** Returns undefined where a comment would change the content: in a YAML value, a table or a non-shell code block. */
function findLineCommentDelimiters(
  source: SourceFile,
  line: Span,
  analysis: SkillAnalysis | undefined,
): CommentDelimiters | undefined {
  const document = analysis?.documents.find((candidate) => candidate.source.path === source.path);
  if (!document) return getCommentDelimiters(detectScriptLanguage(source.path, source.text));
  const text = source.slice(line);
  if (line.start < document.start) return /^[\w-]+:/.test(text) ? HASH_DELIMITERS : undefined;
  const block = document.findElement('codeBlock', line.end - 1);
  if (block && block.start < line.start) return getCommentDelimiters(SHELL_FENCE_LANGUAGES.get(block.language));
  return text.trimStart().startsWith('|') ? undefined : { open: '<!--', close: ' -->' };
}
