// LSP positions are 0-based, count UTF-16 code units and exclude the byte-order mark. Finding positions are 1-based and
// count code points.
import type { Position, Range } from 'vscode-languageserver';
import { BOM, SourceFile, type Span } from '../../core/source-file.js';

const getLineStartOffset = (source: SourceFile, line: number): number =>
  line === 1 && source.text.startsWith(BOM) ? 1 : source.getLineSpan(line).start;

export function toLspPosition(source: SourceFile, line: number, column: number): Position {
  const text = source.text.slice(getLineStartOffset(source, line), source.getLineSpan(line).end);
  return {
    line: line - 1,
    character: Array.from(text.slice(0, 2 * column))
      .slice(0, column - 1)
      .join('').length,
  };
}

export function getLspPositionAtOffset(source: SourceFile, offset: number): Position {
  const { line } = source.getPosition(offset);
  return { line: line - 1, character: Math.max(0, offset - getLineStartOffset(source, line)) };
}

export const toLspRange = (source: SourceFile, { start, end }: Span): Range => ({
  start: getLspPositionAtOffset(source, start),
  end: getLspPositionAtOffset(source, end),
});

export const toSourceOffset = (source: SourceFile, { line, character }: Position): number =>
  Math.min(getLineStartOffset(source, line + 1) + character, source.getLineSpan(line + 1).end);
