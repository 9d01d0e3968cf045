// Text that records the past, and may therefore name files and skills that no longer exist.
import { getBasename } from '../core/paths.js';
import type { SourceFile, Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import { isMetadataFile } from './file-role.js';

const CHANGELOG_HEADING = /^#{2,6} +(?:change ?log|(?:version|revision) history|release notes)[ \t#]*$/im;
/** Such as `2026-05-01-plan.md`. */
const DATED_FILE = /^\d{4}-\d\d-\d\d[-_]/;

/** A level-one heading is the document's title, and does not start a changelog section. */
function findChangelogSection(source: SourceFile, { getHeadings }: MarkdownDocument): Span | undefined {
  const start = source.text.search(CHANGELOG_HEADING);
  const heading = start < 0 ? undefined : getHeadings().find((other) => other.start === start);
  if (!heading) return undefined;
  const nextHeading = getHeadings().find((other) => other.start > start && other.depth <= heading.depth);
  return { start, end: nextHeading?.start ?? source.text.length };
}

/** Returns true if `offset` is in a metadata file, a dated record or a changelog section. */
export function isInChangelog(document: MarkdownDocument, offset: number): boolean {
  const { source } = document;
  if (isMetadataFile(source.path) || DATED_FILE.test(getBasename(source.path))) return true;
  const section = source.getDerived(findChangelogSection, document);
  return section !== undefined && section.start <= offset && offset < section.end;
}

/** Words that describe something that no longer exists, or does not exist yet. */
export const ABSENCE_WORDS = 'former formerly deprecated removed retired future planned';
const HISTORY_WORD = new RegExp(
  String.raw`\b(?:${ABSENCE_WORDS.replaceAll(' ', '|')}|previously|renamed|bec(?:omes|ame)|replace[sd]|supersede[sd]|merged)\b`,
  'i',
);

/** Returns true if `offset` is in a changelog, or on a line that describes a removal, a rename or a plan. */
export function isHistorical(document: MarkdownDocument, offset: number): boolean {
  const { source } = document;
  const line =
    source.getLinePrefix(offset, 300) +
    source.text.slice(offset, Math.min(offset + 300, source.getEnclosingLineSpan(offset).end));
  return isInChangelog(document, offset) || HISTORY_WORD.test(line);
}
