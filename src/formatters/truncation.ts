/** A list of Markdown rows that can be truncated from the end to fit a size limit. A block with no rows is omitted. */
export interface TruncatableBlock {
  readonly rows: readonly string[];
  /** The maximum number of rows to show for readability, even if more would fit. */
  readonly maxRows: number;
  /** Set for a block that must lose all its rows before any other block loses one. */
  readonly isLowPriority?: boolean;
  /** The text directly above the rows, such as a table header. */
  readonly header?: string;
  /** Wraps the formatted block, for example to add a title. */
  readonly wrapContent?: (content: string) => string;
}

interface TruncationOptions {
  readonly maxBytes: number;
  /** Ignores each block's `maxRows`. */
  readonly isExhaustive: boolean;
  readonly formatOmittedCount: (count: number) => string;
}

const reduceLimit = (byteLimit: number): number => Math.floor(byteLimit * 0.9);

/** Joins `blocks` within `maxBytes`. It drops whole rows, from low-priority blocks first and then from the largest. */
export function joinBlocksWithinLimit(
  blocks: readonly (string | TruncatableBlock)[],
  { maxBytes, isExhaustive, formatOmittedCount }: TruncationOptions,
): string {
  const formatBlock = (
    { rows, maxRows, header = '', wrapContent = String }: TruncatableBlock,
    maxBlockBytes: number,
  ): string => {
    let byteCount = 0;
    const keptRows = (isExhaustive ? rows : rows.slice(0, maxRows)).filter(
      (row) => (byteCount += Buffer.byteLength(row) + 1) <= maxBlockBytes,
    );
    const omittedCount = rows.length - keptRows.length;
    const content = [
      keptRows.length > 0 && header + keptRows.join('\n'),
      omittedCount > 0 && formatOmittedCount(omittedCount),
    ]
      .filter(Boolean)
      .join('\n\n');
    return content && wrapContent(content);
  };
  let [lowPriorityLimit, defaultLimit] = [maxBytes, maxBytes];
  for (;;) {
    const formattedBlocks = blocks.map((block) =>
      typeof block === 'string' ? block : formatBlock(block, block.isLowPriority ? lowPriorityLimit : defaultLimit),
    );
    const text = `${formattedBlocks.filter(Boolean).join('\n\n')}\n`;
    if (Buffer.byteLength(text) <= maxBytes || defaultLimit === 0) return text;
    if (lowPriorityLimit > 0) lowPriorityLimit = reduceLimit(lowPriorityLimit);
    else defaultLimit = reduceLimit(defaultLimit);
  }
}
