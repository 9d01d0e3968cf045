import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';
import { type Cache, groupBy, memoize } from '../../core/collections.js';
import { findUpperBound, type Span } from '../../core/source-file.js';

/** The elements that rules query, by kind. Each array is sorted by offset, and its spans do not overlap. */
export interface MarkdownElements {
  /** The target of a link, an image, a definition or an HTML attribute. The span covers its source text. */
  readonly destination: (Span & { readonly url: string })[];
  /** A whole link, image or definition. */
  readonly link: Span[];
  readonly codeSpan: Span[];
  readonly codeBlock: (Span & { readonly language: string; readonly isFenced: boolean })[];
  readonly html: Span[];
  readonly heading: (Span & { readonly depth: number; readonly title: string })[];
}

/** No rule uses emphasis, and remark takes quadratic time on unmatched emphasis delimiters. */
function disableEmphasis(this: Processor): undefined {
  (this.data().micromarkExtensions ??= []).push({ disable: { null: ['attention'] } });
}

const getParser = memoize(() => unified().use(remarkParse).use(disableEmphasis).freeze());

const HTML_COMMENT = /<!--[^]*?(?:-->|$)/;
const URL_ATTRIBUTE = String.raw`<(?:a|img|source|video|audio)\s[^<>]*?(?<=\s)(?:href|src)\s*=\s*`;
const ATTRIBUTE_VALUE = String.raw`"([^"<>]*)"|'([^'<>]*)'|([^\s"'<>]+)`;
/** Matches comments only to skip their content. */
const HTML_TARGET = new RegExp(`${HTML_COMMENT.source}|${URL_ATTRIBUTE}(?:${ATTRIBUTE_VALUE})`, 'dgi');

/** Each remark call has a fixed overhead, but a long list takes quadratic time. */
const MAX_BATCH_LENGTH = 8000;
const SEPARATOR = '\n\n';

/** Returns the elements of each of `blocks`, in order. Blocks are independent, so they are parsed in batches. */
export function parseBlocks(text: string, blocks: readonly Span[]): MarkdownElements[] {
  let length = 0;
  const batches = groupBy(blocks, ({ start, end }) => Math.floor((length += end - start) / MAX_BATCH_LENGTH));
  return [...batches.values()].flatMap((batch) => parseBatch(text, batch));
}

/** Maps the source text of a link to its destinations. */
export type LinkCache = Cache<string, MarkdownElements['destination']>;

/** Returns the destinations of `links`, which must be context-independent. Skills repeat links, so they are cached. */
export function parseLinks(text: string, links: readonly Span[], cache: LinkCache): MarkdownElements['destination'] {
  const shiftSpans = (destinations: MarkdownElements['destination'], delta: number): MarkdownElements['destination'] =>
    destinations.map(({ url, start, end }) => ({ url, start: start + delta, end: end + delta }));
  const destinationsByLink = new Map(links.map((link) => [link, cache.get(text.slice(link.start, link.end))]));
  const uncachedLinks = links.filter((link) => !destinationsByLink.get(link));
  const parsedLinks = parseBlocks(text, uncachedLinks);
  uncachedLinks.forEach((link, index) => {
    const destinations = shiftSpans(parsedLinks[index]?.destination ?? [], -link.start);
    destinationsByLink.set(link, destinations);
    // Clone the strings, because a V8 string slice retains the whole file.
    cache.set(structuredClone(text.slice(link.start, link.end)), structuredClone(destinations));
  });
  return links.flatMap((link) => shiftSpans(destinationsByLink.get(link) ?? [], link.start));
}

function parseBatch(text: string, blocks: readonly Span[]): MarkdownElements[] {
  let batchText = '';
  const parts = blocks.map((block) => {
    if (batchText) batchText += SEPARATOR;
    const batchOffset = batchText.length;
    batchText += text.slice(block.start, block.end);
    const elements: MarkdownElements = {
      destination: [],
      link: [],
      codeSpan: [],
      codeBlock: [],
      html: [],
      heading: [],
    };
    return { batchOffset, block, elements };
  });
  const visit = (node: Nodes, isInsideLink: boolean): void => {
    const isLink = node.type === 'link' || node.type === 'image' || node.type === 'definition';
    if ('children' in node) for (const child of node.children) visit(child, isInsideLink || isLink);
    const { start: { offset: nodeStart = 0 } = {}, end: { offset: nodeEnd = 0 } = {} } = node.position ?? {};
    const part = parts[findUpperBound(parts, nodeStart, ({ batchOffset }) => batchOffset) - 1];
    if (!part) return;
    const { batchOffset, block, elements } = part;
    const span = {
      start: block.start + nodeStart - batchOffset,
      end: Math.min(block.end, block.start + nodeEnd - batchOffset),
    };
    if (isLink && !isInsideLink) elements.link.push(span);
    recordElement(node, span, text, elements);
  };
  visit(getParser().parse(batchText), false);
  return parts.map(({ elements }) => elements);
}

function recordElement(node: Nodes, span: Span, text: string, elements: MarkdownElements): void {
  if ('url' in node) {
    const destinationSpan = findDestinationSpan(text.slice(span.start, span.end), node.type);
    if (destinationSpan)
      elements.destination.push({
        start: span.start + destinationSpan.start,
        end: span.start + destinationSpan.end,
        url: node.url,
      });
  } else if (node.type === 'inlineCode') elements.codeSpan.push(span);
  else if (node.type === 'heading') {
    elements.heading.push({ ...span, depth: node.depth, title: toString(node, { includeHtml: false }).trim() });
  } else if (node.type === 'code') {
    const isFenced = text[span.start] === '`' || text[span.start] === '~';
    elements.codeBlock.push({ ...span, language: node.lang?.toLowerCase() ?? '', isFenced });
  } else if (node.type === 'html') {
    elements.html.push(span);
    for (const match of text.slice(span.start, span.end).matchAll(HTML_TARGET)) {
      const [start, end] = match.indices?.[1] ?? match.indices?.[2] ?? match.indices?.[3] ?? [];
      if (start === undefined || end === undefined) continue;
      const value = { start: span.start + start, end: span.start + end };
      elements.destination.push({ ...value, url: text.slice(value.start, value.end).replaceAll('&amp;', '&') });
    }
  }
}

/** remark provides a destination's value, but not its position. Returns undefined for autolinks and footnotes. */
function findDestinationSpan(source: string, type: string): Span | undefined {
  const isDefinition = type === 'definition';
  if (isDefinition ? source.startsWith('[^') : !source.endsWith(')')) return undefined;
  const searchStart = (isDefinition ? source.indexOf(']:') : source.lastIndexOf('](')) + 2;
  const match = /^\s*(?:<([^>]*)>|(\S+))/d.exec(source.slice(searchStart, isDefinition ? undefined : -1));
  const range = match?.indices?.[1] ?? match?.indices?.[2];
  return range && { start: searchStart + range[0], end: searchStart + range[1] };
}
