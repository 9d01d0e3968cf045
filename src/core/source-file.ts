import { getOrCompute } from './collections.js';

/** UTF-16 offsets into `SourceFile.text`. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Both are 1-based. `column` counts code points. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export const BOM = '\uFEFF';

/** A decoded file with LF line endings. A byte-order mark stays in `text`, but occupies no column. */
export class SourceFile {
  readonly text: string;
  /** Describes the bytes that were read, which in a work tree may differ from those that git stores. */
  readonly hasCrlf: boolean;
  #lineStarts: number[] | undefined;
  #surrogatePairOffsets: number[] | undefined;
  #derivedValues: Map<unknown, unknown> | undefined;

  constructor(
    /** Relative to the repository root. */
    readonly path: string,
    source: string,
  ) {
    this.text = source.includes('\n') ? source.replaceAll('\r\n', '\n') : source.replaceAll('\r', '\n');
    this.hasCrlf = this.text.length < source.length;
  }

  /**
   * Returns the result of `compute`, cached per file and function. It must depend only on `path` and `text`, because
   * `args` are not part of the cache key.
   */
  getDerived<Args extends unknown[], Value>(compute: (file: SourceFile, ...args: Args) => Value, ...args: Args): Value {
    return getOrCompute((this.#derivedValues ??= new Map()), compute, () => compute(this, ...args)) as Value;
  }

  getPosition(offset: number): Position {
    const line = findUpperBound(this.#getLineStarts(), offset);
    const start = line === 1 && offset > 0 && this.text.startsWith(BOM) ? 1 : this.getLineSpan(line).start;
    this.#surrogatePairOffsets ??= Array.from(this.text.matchAll(/[\uD800-\uDBFF]/g), (match) => match.index);
    const surrogatePairCount =
      findUpperBound(this.#surrogatePairOffsets, offset - 1) - findUpperBound(this.#surrogatePairOffsets, start - 1);
    return { line, column: offset - start - surrogatePairCount + 1 };
  }

  /** Returns the span of the 1-based `line`, without its line break. */
  getLineSpan(line: number): Span {
    const lineStarts = this.#getLineStarts();
    return { start: lineStarts[line - 1] ?? this.text.length, end: (lineStarts[line] ?? this.text.length + 1) - 1 };
  }

  getEnclosingLineSpan(offset: number): Span {
    return this.getLineSpan(findUpperBound(this.#getLineStarts(), offset));
  }

  /** Returns the text before `offset` on its line, up to `maxLength` characters. */
  getLinePrefix(offset: number, maxLength = 200): string {
    return this.text.slice(Math.max(this.getEnclosingLineSpan(offset).start, offset - maxLength), offset);
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  #getLineStarts(): number[] {
    if (this.#lineStarts) return this.#lineStarts;
    const starts = [0];
    for (let index = this.text.indexOf('\n'); index >= 0; index = this.text.indexOf('\n', index + 1))
      starts.push(index + 1);
    return (this.#lineStarts = starts);
  }
}

/** Returns the number of `sortedItems` whose value is at most `limit`, by binary search. */
export function findUpperBound<Item>(
  sortedItems: readonly Item[],
  limit: number,
  getValue: (item: Item) => number = Number,
): number {
  let low = 0;
  let high = sortedItems.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (getValue(sortedItems[middle] as Item) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function getMatchSpan(match: RegExpExecArray, offset = 0): Span {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

export function countCodePoints(text: string): number {
  return text.length - (text.match(/[\uD800-\uDBFF]/g)?.length ?? 0);
}
