import { getOrCompute } from '../core/collections.js';
import { findClosestMatch, isTypo } from '../core/fuzzy-match.js';
import { msg } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import type { SourceFile } from '../core/source-file.js';
import { toSlug } from '../parsers/markdown/anchors.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import type { Rule } from './rule.js';
import { isInSampleDocument } from './shared/documents.js';
import { createExampleSkill } from './shared/example.js';

export const missingAnchor: Rule = {
  meta: {
    id: 'missing-anchor',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: "A link's `#fragment` matches no heading in the target file.",
      details:
        "The link points the agent to a section that was renamed or removed. Only letters and digits are compared, so any renderer's slug style matches, as do HTML ids and line anchors. A similar heading is suggested, but never applied as a fix. It is a notice if the fragment appears to come from a website that the document was copied from.",
      source:
        'https://docs.github.com/en/get-started/writing-on-github/getting-started-with-writing-and-formatting-on-github/basic-writing-and-formatting-syntax#section-links',
      failing: createExampleSkill({ body: 'See [padding](rules.md#quoting).', files: { 'rules.md': '# Padding\n' } }),
      passing: createExampleSkill({ body: 'See [padding](rules.md#padding).', files: { 'rules.md': '# Padding\n' } }),
    },
  },
  async *checkSkill(context) {
    const slugsByDocument = new Map<MarkdownDocument, string[]>();
    for (const reference of context.referenceGraph.getMarkdownReferences()) {
      const { document, fragment, specifier, resolution, start, end } = reference;
      if (!fragment || /[{<$]/.test(fragment) || isInSampleDocument(context.skill, reference)) continue;

      const path =
        resolution.kind === 'external'
          ? resolution.path
          : resolution.kind === 'internal' && resolution.matchedBy === 'path'
            ? resolution.paths[0]
            : undefined;
      const targetDocument = path === undefined ? undefined : await context.loadDocument(path);
      if (!targetDocument || targetDocument.hasAnchor(fragment)) continue;
      const headingSlugs = getOrCompute(slugsByDocument, targetDocument, () =>
        targetDocument
          .getHeadings()
          .slice(0, 500)
          .map(({ title }) => toSlug(title)),
      );
      const equivalentSlug = findEquivalentSlug(fragment, headingSlugs);
      const suggestion =
        equivalentSlug ??
        findClosestMatch(fragment, headingSlugs) ??
        headingSlugs.find((slug) => slug.includes(fragment));
      const advice = isHeadingInCodeBlock(targetDocument, fragment)
        ? msg`That heading is inside a code block. Fix the code fence, or link to another heading.`
        : suggestion === undefined
          ? msg`Link to an existing heading.`
          : msg`Did you mean ${`#${suggestion}`}?`;
      const isCopiedFromSite =
        (suggestion === undefined && isGeneratedId(fragment)) ||
        (document !== context.skillDocument &&
          equivalentSlug === undefined &&
          document.source.getDerived(hasSiteLinks));
      yield {
        file: document.source,
        span: { start, end },
        severity: isCopiedFromSite ? 'notice' : undefined,
        subject: `${specifier}#${fragment}`,
        matchKeys: [{ path, name: fragment }, { name: `${specifier}#${fragment}` }],
        message: msg`${getBasename(targetDocument.source.path)} has no heading that matches ${`#${fragment}`}. ${advice}`,
      };
    }
  },
};

const parseRawHeadingSlugs = ({ text }: SourceFile): Set<string> =>
  new Set(Array.from(text.matchAll(/^#{1,6} (.{1,200})$/gm), ([, title = '']) => toSlug(title.trim())));
const isHeadingInCodeBlock = ({ source }: MarkdownDocument, fragment: string): boolean =>
  source.getDerived(parseRawHeadingSlugs).has(fragment);

/** Returns true if `fragment` is an id from a site generator, such as `topic_k3v_vr2`, and not a heading slug. */
const isGeneratedId = (fragment: string): boolean => /^\w{10,}$/.test(fragment) && /\d|_.+_.+_/.test(fragment);

/** Returns true if `text` has several links that are site-relative or, like heading permalinks, have no label. */
const hasSiteLinks = ({ text }: SourceFile): boolean => (text.match(/\]\(\/\w|\[\]\(#/g)?.length ?? 0) >= 3;

/** A shorter slug is within one typo of too many others. */
const MIN_SLUG_LENGTH = 5;

/** Returns the only one of `slugs` that differs from `fragment` by just a typo or a leading number. */
function findEquivalentSlug(fragment: string, slugs: readonly string[]): string | undefined {
  // A number with no title after it, as in `step-3`, is kept: nothing else distinguishes the steps.
  const stripNumber = (slug: string): string => slug.toLowerCase().replace(/^(?:\p{L}+-)?\d[\d-]*(?=\p{L})/u, '');
  const expected = stripNumber(fragment);
  const [match, otherMatch] = slugs.filter((slug) => stripNumber(slug) === expected || isTypo(fragment, slug));
  return otherMatch === undefined && expected.length >= MIN_SLUG_LENGTH ? match : undefined;
}
