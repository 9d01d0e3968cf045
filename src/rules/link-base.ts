import type { MarkdownReference } from '../analysis/references/markdown-references.js';
import { analyzeReferenceSyntax } from '../analysis/references/reference-syntax.js';
import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { isInQuotation } from '../classify/reference-intent.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import { getDirname, getRelativePath, joinPath } from '../core/paths.js';
import type { Span } from '../core/source-file.js';
import type { ReportDescriptor, Rule, RuleExample } from './rule.js';
import { isDocumentReachable, isInSampleDocument } from './shared/documents.js';
import { createExampleSkill } from './shared/example.js';

/** Matches a site-relative URL. The excluded names are top-level file system directories. */
const SITE_ROOT_PATH = /^\/(?!(?:Users|home|root|mnt|private|tmp|var|opt|etc|usr)\/)\w/;

const createExample = (link: string): RuleExample =>
  createExampleSkill({
    body: 'See [the rules](references/rules.md) and [quoting](references/quoting.md).',
    files: { 'references/rules.md': `See [quoting](${link}).\n`, 'references/quoting.md': 'Quote commas.\n' },
  });

export const linkBase: Rule = {
  meta: {
    id: 'link-base',
    severity: 'notice',
    docs: {
      summary:
        "A link is relative to the skill directory or to a website's root, instead of the file that contains it.",
      details:
        "An agent usually finds a link target that is relative to the skill directory, but GitHub and editors resolve it relative to the containing file, so the link is broken there. A site-relative link such as `/docs/start`, copied from a web page, does not resolve without that site's host name.",
      source: SPECIFICATION_URL,
      isFixable: true,
      failing: createExample('references/quoting.md'),
      passing: createExample('quoting.md'),
    },
  },
  async *checkSkill(context) {
    const links = context.referenceGraph
      .getMarkdownReferences()
      .filter((link) => link.form === 'link' && link.specifier !== '' && !isInSampleDocument(context.skill, link));
    const descriptorsByLink = new Map(
      links.flatMap((link) =>
        Array.from(checkSkillRelativeLink(context, link), (descriptor) => [link, descriptor] as const),
      ),
    );
    const syntaxByLink = await analyzeReferenceSyntax(context, [...descriptorsByLink.keys()]);
    // A link in a quotation or a nested example is relative to the file that the text is intended for.
    for (const [link, descriptor] of descriptorsByLink)
      yield syntaxByLink.get(link)?.syntaxContext === 'link' && !isInQuotation(link)
        ? descriptor
        : { ...descriptor, fix: undefined };
    const siteLinks = links.filter(
      ({ specifier, resolution, document }) =>
        resolution.kind === 'unknown' && SITE_ROOT_PATH.test(specifier) && isDocumentReachable(context, document),
    );
    for (const [link, { syntaxContext }] of await analyzeReferenceSyntax(context, siteLinks)) {
      const message = msg`Link target ${link.specifier} is relative to a website's root, and does not resolve in this repository. Replace it with the full URL.`;
      if (syntaxContext === 'link') yield { ...getLinkLocation(link), message };
    }
  },
};

function getLinkLocation({
  source,
  start,
  specifier,
}: MarkdownReference): Omit<ReportDescriptor, 'message'> & { readonly span: Span } {
  return { file: source, span: { start, end: start + specifier.length }, subject: specifier, groupKey: source.path };
}

function* checkSkillRelativeLink(
  { skill: { directory }, referenceGraph, fileIndex }: SkillAnalysis,
  link: MarkdownReference,
): Iterable<ReportDescriptor> {
  const { specifier, resolution, source } = link;
  if (resolution.kind !== 'internal' || specifier.startsWith('/')) return;
  const isUnresolvedFrom = (baseDirectory: string): boolean =>
    fileIndex.resolvePath(joinPath(baseDirectory, specifier)).kind === 'missing';
  if (!referenceGraph.resolver.getSourceDirectories(source.path).every(isUnresolvedFrom) || isUnresolvedFrom(directory))
    return;
  const text =
    getRelativePath(getDirname(source.path), joinPath(directory, specifier)) + (specifier.endsWith('/') ? '/' : '');
  const location = getLinkLocation(link);
  yield {
    ...location,
    message: msg`Link target ${specifier} is relative to the skill directory, but GitHub resolves it relative to ${getRelativePath(directory, source.path)}. Replace it with ${text}.`,
    // The target of a symbolic link is in another directory, from which `text` would not resolve.
    fix: fileIndex.getRealPath(source.path) === source.path ? { edits: [{ ...location.span, text }] } : undefined,
  };
}
