import { groupBy, memoize } from '../../core/collections.js';
import { getBasename, getStem, isMarkdown } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { checkMarkdownComplexity } from '../../parsers/markdown/complexity.js';
import { MarkdownDocument } from '../../parsers/markdown/document.js';
import { SKILL_FILE_NAME } from '../../project/discovery.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import { findPathTokens } from './path-tokens.js';
import type { Resolution } from './resolver.js';

/** A text file that an agent may read as instructions. */
export interface ReachableText {
  readonly source: SourceFile;
  /** The file parsed as Markdown, whatever its extension. Undefined if the file exceeds a complexity limit. */
  readonly document: MarkdownDocument | undefined;
}

const PROSE_EXTENSION = /\.(?:md|markdown|txt|rst)$/i;

const parseAsMarkdown = (source: SourceFile): MarkdownDocument | undefined =>
  checkMarkdownComplexity(source) ? undefined : new MarkdownDocument(source, 0);

const listPathSpecifiers = ({ text }: SourceFile): string[] => [
  ...new Set(findPathTokens(text, () => true).map(({ specifier }) => specifier)),
];

/** Returns the words that can name a file without an extension or a directory: `INSTALL`, or `setup` in a code span. */
const findBareNames = ({ text }: SourceFile): string[] => [
  ...new Set(text.match(/\b[A-Z]{4,}\b(?![./]\w)|(?<=`)[\w-]+(?=`)/g)),
];

/** Returns the text of each bundled file, by path, except for source code that `analyzeSkillCode` parses. */
function getTextFiles({ files, scripts }: SkillAnalysis): Map<string, SourceFile> {
  const codePaths = new Set(
    scripts.filter(({ name, grammars }) => grammars.length > 0 && !PROSE_EXTENSION.test(name)).map(({ path }) => path),
  );
  return new Map(
    files.flatMap(({ path, source, readError }) => {
      const text = source ?? readError?.fallbackText;
      return text && !codePaths.has(path) ? [[path, text] as const] : [];
    }),
  );
}

/**
 * Extends the graph's reachability entries, which stop at some file names and depend on wording, with every file that a
 * reachable text file names.
 */
function findReachablePaths(
  { skill: { skillFilePath }, referenceGraph }: SkillAnalysis,
  textFiles: ReadonlyMap<string, SourceFile>,
): Set<string> {
  const reachablePaths = new Set([skillFilePath, ...referenceGraph.getReachabilityEntries().keys()]);
  const referencesByPath = groupBy(referenceGraph.getMarkdownReferences(), ({ source }) => source.path);
  const pathsByBareName = groupBy(textFiles.keys(), (path) =>
    (/^[A-Z]+$/.test(getStem(path)) ? getStem : getBasename)(path),
  );
  const getResolutions = (source: SourceFile): Resolution[] =>
    referencesByPath.get(source.path)?.map(({ resolution }) => resolution) ??
    source
      .getDerived(listPathSpecifiers)
      .map((specifier) => referenceGraph.resolver.resolveTextPath(specifier, source.path));
  // The loop also visits the paths that it adds.
  for (const path of reachablePaths) {
    const source = textFiles.get(path);
    if (!source) continue;
    const namedPaths = [
      ...getResolutions(source).flatMap((resolution) =>
        resolution.kind === 'internal' && (resolution.matchedBy === 'path' || resolution.matchedBy === 'name')
          ? resolution.paths
          : [],
      ),
      ...source.getDerived(findBareNames).flatMap((name) => pathsByBareName.get(name) ?? []),
    ];
    for (const namedPath of namedPaths) reachablePaths.add(namedPath);
  }
  return reachablePaths;
}

/** Returns the Markdown files outside the skill that it links to. Another skill's `SKILL.md` is checked with that skill. */
async function loadLinkedDocuments(
  context: SkillAnalysis,
  isReachable: (path: string) => boolean,
): Promise<MarkdownDocument[]> {
  const linkedPaths = context.referenceGraph
    .getMarkdownReferences()
    .flatMap(({ resolution, form, specifier, source }) =>
      resolution.kind === 'external' &&
      isMarkdown(resolution.path) &&
      getBasename(resolution.path) !== SKILL_FILE_NAME &&
      (form === 'link' || /^(?:\.\.\/|\$)/.test(specifier)) &&
      isReachable(source.path)
        ? resolution.path
        : [],
    );
  const documents = await Promise.all(Array.from(new Set(linkedPaths), context.loadDocument));
  return documents.filter((document) => document !== undefined);
}

/** Returns the text files that are reachable from `SKILL.md` and pass `prefilter`, including `SKILL.md`. */
export async function findReachableTexts(
  context: SkillAnalysis,
  prefilter: (source: SourceFile) => boolean,
): Promise<ReachableText[]> {
  const textFiles = getTextFiles(context);
  const getReachablePaths = memoize(() => findReachablePaths(context, textFiles));
  const isReachable = (path: string): boolean =>
    path === context.skill.skillFilePath ||
    context.referenceGraph.getReachabilityEntries().has(path) ||
    getReachablePaths().has(path);
  const documents = new Map(context.documents.map((document) => [document.source, document]));
  const bundledTexts = [...textFiles.values()]
    .filter((source) => prefilter(source) && isReachable(source.path))
    .map((source) => ({ source, document: documents.get(source) ?? source.getDerived(parseAsMarkdown) }));
  const linkedTexts = (await loadLinkedDocuments(context, isReachable))
    .filter(({ source }) => prefilter(source))
    .map((document) => ({ source: document.source, document }));
  return [...bundledTexts, ...linkedTexts];
}
