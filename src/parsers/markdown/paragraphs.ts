import { findUpperBound, type SourceFile } from '../../core/source-file.js';
import type { MarkdownDocument } from './document.js';

/** Returns the offset after each blank line. */
const findParagraphStarts = ({ text }: SourceFile): number[] =>
  Array.from(text.matchAll(/\n[ \t]*\n/g), ({ 0: separator, index }) => index + separator.length);

/** Returns the index of the blank-line-delimited paragraph that contains `offset`. */
export const getParagraphIndex = (source: SourceFile, offset: number): number =>
  findUpperBound(source.getDerived(findParagraphStarts), offset);

export const getPrecedingHeading = (document: MarkdownDocument, offset: number): string =>
  document.getHeadings().findLast(({ start }) => start < offset)?.title ?? '';

export function getLineWithHeading(document: MarkdownDocument, offset: number): string {
  const { source } = document;
  const line = source.getEnclosingLineSpan(offset);
  return `${getPrecedingHeading(document, offset)} ${source.text.slice(Math.max(line.start, offset - 300), Math.min(line.end, offset + 300))}`;
}
