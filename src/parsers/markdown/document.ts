import { memoize, uniqueBy } from '../../core/collections.js';
import { findUpperBound, type SourceFile, type Span } from '../../core/source-file.js';
import { createAnchorMatcher } from './anchors.js';
import { canSplitIntoBlocks, findBlockStarts } from './blocks.js';
import { type LinkCache, type MarkdownElements, parseBlocks, parseLinks } from './elements.js';
import { findSimpleLinks } from './simple-links.js';

export type MarkdownElement<Kind extends keyof MarkdownElements> = MarkdownElements[Kind][number];

const HEADING_CANDIDATE = /(?<![^\s>])#{1,6}(?=\s)|^[ \t>]*(?:=+|-+)[ \t]*$/gm;

interface ParseOptions {
  /** Disables block splitting. The results are the same, but slower to compute. */
  readonly shouldParseWhole?: boolean;
  readonly linkCache?: LinkCache;
}

/** A Markdown file. Each block is parsed on its first query, and cached. */
export class MarkdownDocument {
  readonly #getBlockStarts: () => readonly number[] | undefined;
  readonly #linkCache: LinkCache;
  readonly #elementsByBlockStart = new Map<number | undefined, MarkdownElements>();

  constructor(
    readonly source: SourceFile,
    /** The offset at which the Markdown starts, after any frontmatter. */
    readonly start: number,
    { shouldParseWhole = false, linkCache = new Map() }: ParseOptions = {},
  ) {
    this.#linkCache = linkCache;
    this.#getBlockStarts = memoize(() =>
      !shouldParseWhole && canSplitIntoBlocks(source.text) ? findBlockStarts(source.text, start) : undefined,
    );
  }

  /** Returns the element of `kind` that contains `offset`. */
  findElement<Kind extends keyof MarkdownElements>(kind: Kind, offset: number): MarkdownElement<Kind> | undefined {
    return findEnclosingSpan<MarkdownElement<Kind>>(
      this.#getBlockElements(this.#findBlocks([offset]))[0]?.[kind] ?? [],
      offset,
    );
  }

  /** Returns the destinations of the links that contain `offsets`, and possibly of other links in the same blocks. */
  getLinkDestinations(offsets: readonly number[]): MarkdownElement<'destination'>[] {
    const { text } = this.source;
    const blocks = this.#findBlocks(offsets).map((block) => ({
      block,
      links: this.#getBlockStarts() && findSimpleLinks(text, block),
    }));
    const simpleLinks = blocks.flatMap(({ links }) => links ?? []);
    return [
      ...parseLinks(
        text,
        [...new Set(offsets.flatMap((offset) => findEnclosingSpan(simpleLinks, offset) ?? []))],
        this.#linkCache,
      ),
      ...this.#getBlockElements(blocks.flatMap(({ block, links }) => (links ? [] : block))).flatMap(
        ({ destination }) => destination,
      ),
    ];
  }

  readonly getHeadings = memoize(() => {
    const offsets = Array.from(this.source.text.matchAll(HEADING_CANDIDATE), ({ index }) => index);
    return this.#getBlockElements(this.#findBlocks(offsets)).flatMap(({ heading }) => heading);
  });

  readonly hasAnchor = createAnchorMatcher(this);

  #findBlocks(offsets: readonly number[]): Span[] {
    const blocks = offsets
      .filter((offset) => offset >= this.start)
      .map((offset) => {
        const starts = this.#getBlockStarts() ?? [this.start];
        const nextIndex = findUpperBound(starts, offset);
        return { start: starts[nextIndex - 1] ?? this.start, end: starts[nextIndex] ?? this.source.text.length };
      });
    return uniqueBy(blocks, getSpanStart).sort((a, b) => a.start - b.start);
  }

  #getBlockElements(blocks: readonly Span[]): MarkdownElements[] {
    const unparsedBlocks = blocks.filter(({ start }) => !this.#elementsByBlockStart.has(start));
    parseBlocks(this.source.text, unparsedBlocks).forEach((elements, index) =>
      this.#elementsByBlockStart.set(unparsedBlocks[index]?.start, elements),
    );
    return blocks.flatMap(({ start }) => this.#elementsByBlockStart.get(start) ?? []);
  }
}

const getSpanStart = (span: Span): number => span.start;

function findEnclosingSpan<Item extends Span>(sortedSpans: readonly Item[], offset: number): Item | undefined {
  const item = sortedSpans[findUpperBound(sortedSpans, offset, getSpanStart) - 1];
  return item && offset < item.end ? item : undefined;
}
