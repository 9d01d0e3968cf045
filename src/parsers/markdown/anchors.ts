import GithubSlugger, { slug } from 'github-slugger';
import { memoize } from '../../core/collections.js';
import type { SourceFile } from '../../core/source-file.js';
import type { MarkdownElements } from './elements.js';

type Heading = MarkdownElements['heading'][number];

/** The members of `MarkdownDocument` that anchor matching uses. */
interface HeadingSource {
  readonly source: SourceFile;
  getHeadings(): readonly Heading[];
  findElement(kind: 'heading', offset: number): Heading | undefined;
}

const EXPLICIT_ID = /\b(?:id|name)\s?=\s?["']?([^\s"'<>]{1,200})|\{ ?#([^\s{}]{1,200}) ?\}/g;
const LINE_RANGE_FRAGMENT = /^L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?$/;

/** Keeps only letters and digits, because renderers differ in their slugs and a model ignores punctuation. */
const normalizeAnchor = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** Returns GitHub's anchor for a heading. Emphasis is not parsed, so its underscores are removed from `title` here. */
export const toSlug = (title: string): string => slug(title.replace(/\b_|_\b/g, ''));

/** Returns every anchor of `document`, normalized. */
function collectAnchors(document: HeadingSource): Set<string> {
  const { text } = document.source;
  const anchors = ['', 'top'];
  const slugger = new GithubSlugger();
  for (const { title } of document.getHeadings()) {
    const key = normalizeAnchor(title.replace(EXPLICIT_ID, ''));
    const uniqueSlug = slugger.slug(key);
    // GitHub removes characters such as `²`, which other renderers keep.
    const [duplicateSuffix = ''] = /-\d+$/.exec(uniqueSlug) ?? [];
    anchors.push(uniqueSlug, key, key + duplicateSuffix, title);
  }
  for (const [, attributeId, headingId] of text.matchAll(EXPLICIT_ID)) anchors.push(attributeId ?? headingId ?? '');
  // With a no-break or ideographic space after `#`, a line is not rendered as a heading, but still reads as one.
  for (const [, title = ''] of text.matchAll(/^#{1,6}[\u00A0\u3000](.*)/gm)) anchors.push(title);
  return new Set(anchors.map(normalizeAnchor));
}

/** Maps the normalized text of each heading-like line to its offset. Parsing one is much cheaper than parsing all. */
function findHeadingCandidates({ text }: SourceFile): Map<string, number> {
  return new Map(
    Array.from(text.matchAll(/^#{1,6} (.*)/gm), (match) => [normalizeAnchor(match[1] ?? ''), match.index]),
  );
}

/** Returns a predicate that is true if a link's `fragment` resolves in `document`. */
export function createAnchorMatcher(document: HeadingSource): (fragment: string) => boolean {
  const getHeadingCandidates = memoize(() => findHeadingCandidates(document.source));
  const getAnchors = memoize(() => collectAnchors(document));
  return (fragment) => {
    if (LINE_RANGE_FRAGMENT.test(fragment)) return true;
    const key = normalizeAnchor(fragment.replace(/^user-content-/, ''));
    const offset = getHeadingCandidates().get(key);
    const heading = offset === undefined ? undefined : document.findElement('heading', offset);
    return (heading !== undefined && normalizeAnchor(heading.title) === key) || getAnchors().has(key);
  };
}
