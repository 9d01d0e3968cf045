import type { SourceFile, Span } from '../../core/source-file.js';
import type { MarkdownDocument } from './document.js';

export const FENCE_LINE = /^[ \t>]{0,40}(`{3,}|~{3,}(?!~))([^`\n]*)$/gm;

/** An unclosed code fence, or one that contains the opening line of another fence at `innerOffset`. */
export interface FenceError {
  readonly openingOffset: number;
  readonly innerOffset?: number;
}

/** A fence line that is indented by this many columns or more is code block content. */
const CONTENT_INDENT = 4;

export function findFenceErrors(document: MarkdownDocument): FenceError[] {
  const { source } = document;
  const getIndent = (offset: number): number => offset - source.getEnclosingLineSpan(offset).start;
  return Array.from(source.text.matchAll(FENCE_LINE)).flatMap(({ 0: line, 1: delimiter = '', 2: info = '', index }) => {
    const start = index + line.indexOf(delimiter);
    const block = document.findElement('codeBlock', start);
    if (!block?.isFenced) return [];
    const opening = /^(?:`+|~+)/.exec(source.text.slice(block.start, block.start + 200))?.[0] ?? '';
    const lastLine = source.getEnclosingLineSpan(block.end);
    const isClosed = lastLine.start > block.start && source.slice(lastLine).trimEnd().endsWith(opening);
    if (block.start === start) return isClosed ? [] : { openingOffset: start };
    const isContent =
      getIndent(start) - getIndent(block.start) >= CONTENT_INDENT ||
      (line.includes('>') && !source.getLinePrefix(block.start).includes('>'));
    return info.trim() !== '' && delimiter.startsWith(opening) && !isContent
      ? { openingOffset: block.start, innerOffset: start }
      : [];
  });
}

/**
 * A prefilter that avoids parsing: returns false if an identical fence without an info string follows each opening one.
 */
export function mayHaveFenceError({ text }: SourceFile): boolean {
  const lines = text.includes('```') || text.includes('~~~') ? Array.from(text.matchAll(FENCE_LINE)) : [];
  const isClosedByNext = ([, delimiter]: RegExpExecArray, index: number): boolean =>
    lines[index + 1]?.[1] === delimiter && lines[index + 1]?.[2]?.trim() === '';
  return !lines.every((line, index) => index % 2 === 1 || isClosedByNext(line, index));
}

/**
 * Returns the commands in a shell code block. Fence lines, quote markers and prompts become spaces, to keep offsets.
 */
export function extractFenceCommands(fence: string): string {
  return fence.replace(/^[ \t>]*(?:(?:`{3,}|~{3,}).*|\$ |PS> )|^[ \t]*>(?= )/gm, (prefix) => ' '.repeat(prefix.length));
}

/**
 * Returns the code blocks that contain fences of the same length. CommonMark ends such a block at the first inner
 * closing fence, but a reader does not.
 */
export function findNestedFences({ text }: SourceFile): Span[] {
  const spans: Span[] = [];
  let outerFence: { start: number; delimiter: string; info: string; depth: number; isNested: boolean } | undefined;
  /** In a Markdown sample, a fence without an info string opens a block if it has a blank line above and text below. */
  const opensBlock = (start: number, end: number): boolean =>
    /^(?:markdown|md)$/.test(outerFence?.info ?? '') &&
    text.startsWith('\n\n', start - 2) &&
    /^\n[^\n]/.test(text.slice(end, end + 2));
  for (const { 0: line, 1: delimiter = '', 2: info = '', index } of text.matchAll(FENCE_LINE)) {
    if (!outerFence) outerFence = { start: index, delimiter, info: info.trim(), depth: 1, isNested: false };
    else if (!delimiter.startsWith(outerFence.delimiter)) continue;
    else if (info.trim() !== '' || opensBlock(index, index + line.length))
      outerFence = { ...outerFence, depth: outerFence.depth + 1, isNested: true };
    else if (--outerFence.depth === 0) {
      if (outerFence.isNested) spans.push({ start: outerFence.start, end: index + line.length });
      outerFence = undefined;
    }
  }
  return spans;
}
