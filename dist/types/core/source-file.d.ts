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
export declare const BOM = "\uFEFF";
/** A decoded file with LF line endings. A byte-order mark stays in `text`, but occupies no column. */
export declare class SourceFile {
    #private;
    /** Relative to the repository root. */
    readonly path: string;
    readonly text: string;
    /** Describes the bytes that were read, which in a work tree may differ from those that git stores. */
    readonly hasCrlf: boolean;
    constructor(
    /** Relative to the repository root. */
    path: string, source: string);
    /**
     * Returns the result of `compute`, cached per file and function. It must depend only on `path` and `text`, because
     * `args` are not part of the cache key.
     */
    getDerived<Args extends unknown[], Value>(compute: (file: SourceFile, ...args: Args) => Value, ...args: Args): Value;
    getPosition(offset: number): Position;
    /** Returns the span of the 1-based `line`, without its line break. */
    getLineSpan(line: number): Span;
    getEnclosingLineSpan(offset: number): Span;
    /** Returns the text before `offset` on its line, up to `maxLength` characters. */
    getLinePrefix(offset: number, maxLength?: number): string;
    slice({ start, end }: Span): string;
}
/** Returns the number of `sortedItems` whose value is at most `limit`, by binary search. */
export declare function findUpperBound<Item>(sortedItems: readonly Item[], limit: number, getValue?: (item: Item) => number): number;
export declare function getMatchSpan(match: RegExpExecArray, offset?: number): Span;
export declare function countCodePoints(text: string): number;
