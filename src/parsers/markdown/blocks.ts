// Parsing with remark is the most expensive step of a run, and rules query only a small part of a file. A file is
// therefore split into blocks wherever CommonMark provably carries no state across the boundary, and only the queried
// blocks are parsed. From the first ambiguous boundary on, the rest of the file is one block.

import { BOM } from '../../core/source-file.js';

/** A line that may start a link reference definition, which changes how brackets parse in every block. */
export const LINK_DEFINITION = /^[\uFEFF \t>*+\-\d.)]{0,200}\[(?:\\[^]|[^\\[\]]){1,999}\]:/gm;

const BLOCK_START_CANDIDATE = /^(?:( {0,3})(`{3,}(?![^\n]*`)|~{3,})|( {0,3}<)|(?:[-*+]|#{1,6}) +\S|(?<=\n\n)\S)/gm;
/** A numbered or empty list item cannot interrupt a paragraph, and remark strips a leading byte-order mark. */
const DEPENDS_ON_LINE_ABOVE = /^(?:[>*+-][ \t]*)*(?:[\d\n\uFEFF]|$)/;
const FENCE = /^ {0,3}(?:```|~~~)/m;
/** The HTML blocks that a blank line does not end, except for a comment that is closed before the next blank line. */
const MULTI_PARAGRAPH_HTML = /^ {0,3}<(?:\?|!(?!--(?:(?!\n[ \t]*\n)[^]){0,2000}?-->)|script|pre|style|textarea)/im;

/**
 * Returns false if `text` has a link definition, or if remark and regular expressions disagree on its lines: a lone CR
 * ends a line for remark, U+2028 and U+2029 do for a regular expression, and a byte-order mark hides a line start.
 */
export function canSplitIntoBlocks(text: string): boolean {
  return (
    !text.startsWith(BOM) &&
    !(text.includes(']:') && text.search(LINK_DEFINITION) >= 0) &&
    !/[\r\u2028\u2029]/.test(text)
  );
}

/** Returns the start offset of each block. The first is `start`. */
export function findBlockStarts(text: string, start: number): number[] {
  const starts = [start];
  const pattern = new RegExp(BLOCK_START_CANDIDATE);
  pattern.lastIndex = start;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [, indent = '', fence, html] = match;
    const isAfterBlankLine = text.startsWith('\n\n', match.index - 2);

    const isIndependent =
      !indent &&
      (!html || (html === '<' && isAfterBlankLine)) &&
      !DEPENDS_ON_LINE_ABOVE.test(text.slice(match.index, match.index + 200));
    if (isIndependent && match.index > start) starts.push(match.index);
    const resumeOffset = fence
      ? findFenceEnd(text, match.index, indent, fence)
      : html
        ? findHtmlEnd(text, match.index)
        : pattern.lastIndex;
    if (resumeOffset === undefined) break;
    pattern.lastIndex = resumeOffset;
  }
  return starts;
}

/** An indented fence may or may not be in a list item. If all its lines keep `indent`, it ends at the same offset. */
function findFenceEnd(text: string, start: number, indent: string, fence: string): number | undefined {
  const closingPattern = /^ {0,3}(`{3,}|~{3,})[ \t]*$/gm;
  closingPattern.lastIndex = start + indent.length + fence.length;
  let match = closingPattern.exec(text);
  while (match && !match[1]?.startsWith(fence)) match = closingPattern.exec(text);
  if (!match) return undefined;
  const keepsIndent = (line: string): boolean => line.startsWith(indent) || /^ *$/.test(line);
  return !indent || text.slice(start, closingPattern.lastIndex).split('\n').every(keepsIndent)
    ? closingPattern.lastIndex
    : undefined;
}

function findHtmlEnd(text: string, start: number): number | undefined {
  const blankLine = /\n[ \t]*\n|$/g;
  blankLine.lastIndex = start;
  const end = blankLine.exec(text)?.index;
  const html = text.slice(start, end);
  return FENCE.test(html) || MULTI_PARAGRAPH_HTML.test(html) ? undefined : end;
}
