import { isConventionalDirectoryName } from '../../classify/directory-role.js';
import { isCommonFileName, isMetadataFile } from '../../classify/file-role.js';
import { getReferenceIntent } from '../../classify/reference-intent.js';
import { groupBy } from '../../core/collections.js';
import { getStem, isMarkdown } from '../../core/paths.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import { isInTreeDiagram } from '../../parsers/markdown/tree-diagrams.js';
import { hasLinkSyntax, type MarkdownReference } from './markdown-references.js';

/** The last edge of the shortest path from `SKILL.md` to a file. */
export interface ReachabilityEntry {
  readonly depth: number;
  readonly parentEdge: MarkdownReference;
}

const MATCH_PRECEDENCE = ['path', 'name', 'pattern', 'directory'];

export function computeShortestPaths(
  skillFilePath: string,
  documents: readonly MarkdownDocument[],
  references: readonly MarkdownReference[],
): Map<string, ReachabilityEntry> {
  const referencesBySource = groupBy(references, ({ source }) => source.path);
  const entries = new Map<string, ReachabilityEntry>();
  const visitedTargets = new Set<unknown>();
  for (let depth = 1, frontier = [skillFilePath]; frontier.length > 0; depth++) {
    const edges = frontier.flatMap((path) => referencesBySource.get(path) ?? []);
    if (depth === 1) for (const edge of findStemReferences(skillFilePath, documents)) edges.push(edge);
    frontier = [];
    for (const parentEdge of edges.sort((a, b) => getMatchRank(a) - getMatchRank(b))) {
      const { resolution } = parentEdge;
      const paths =
        resolution.kind === 'internal'
          ? resolution.paths
          : resolution.kind === 'external' && referencesBySource.has(resolution.path)
            ? [resolution.path]
            : [];
      if (visitedTargets.has(paths) || paths.every((path) => path === skillFilePath || entries.has(path))) continue;
      if (isSpuriousReference(parentEdge) || (depth > 1 && isAmbiguousReference(parentEdge))) continue;
      visitedTargets.add(paths);
      for (const path of paths) {
        if (path === skillFilePath || entries.has(path)) continue;
        entries.set(path, { depth, parentEdge });
        if (isMarkdown(path) && !isMetadataFile(path)) frontier.push(path);
      }
    }
  }
  return entries;
}

/**
 * Returns true if `reference` matches a file by accident: a common name such as the user's own README, or a URL such as
 * `./?page=1`.
 */
function isSpuriousReference(reference: MarkdownReference): boolean {
  const { form, specifier } = reference;
  if (form === 'link') return false;
  if (/^[./]+$/.test(specifier)) return true;
  return (
    isCommonFileName(specifier.replace(/^\.?\//, '')) &&
    isMarkdown(specifier) &&
    !hasLinkSyntax(reference) &&
    getReferenceIntent(reference) !== 'read'
  );
}

/**
 * Returns true for a basename that several files share, or a directory as common as `references/`. Such a reference
 * makes a file reachable from `SKILL.md` itself, but is too weak to be an edge of a longer chain.
 */
function isAmbiguousReference(reference: MarkdownReference): boolean {
  const { resolution, form, specifier, document, start } = reference;
  if (form === 'link') return false;
  // Link syntax in code is an example, not a link.
  if (hasLinkSyntax(reference) && (document.findElement('codeSpan', start) ?? document.findElement('codeBlock', start)))
    return true;
  if (resolution.kind !== 'internal') return false;
  // In code, braces and asterisks are usually not glob syntax.
  if (resolution.matchedBy === 'pattern')
    return !specifier.includes('/') && document.findElement('codeBlock', start) !== undefined;
  if (resolution.matchedBy === 'name')
    return resolution.paths.length > 1 || isCommonFileName(specifier) || isInTreeDiagram(document.source, start);
  if (resolution.matchedBy !== 'directory') return false;
  const directory = specifier.replace(/^\.\/|\/$/g, '');
  if (isConventionalDirectoryName(directory) || /^(?:docs|examples)$/.test(directory)) return true;
  // Without a read instruction, a bare directory name is usually a line of a tree diagram, and "design/architecture" is
  // two words.
  const isAmbiguous =
    !directory.includes('/') || (!specifier.endsWith('/') && !document.findElement('codeSpan', start));
  return (
    isAmbiguous && (document.findElement('codeBlock', start) !== undefined || getReferenceIntent(reference) !== 'read')
  );
}

const getMatchRank = ({ resolution }: MarkdownReference): number =>
  resolution.kind === 'internal' ? MATCH_PRECEDENCE.indexOf(resolution.matchedBy) : 0;

/** Finds references that omit `.md`, such as `async-parallel` in an index. The stem must contain `-` or `_`. */
function findStemReferences(skillFilePath: string, documents: readonly MarkdownDocument[]): MarkdownReference[] {
  const [document, ...otherDocuments] = documents;
  if (document?.source.path !== skillFilePath) return [];
  const pathsByStem = groupBy(
    otherDocuments.map(({ source }) => source.path),
    getStem,
  );
  if (![...pathsByStem.keys()].some((stem) => /[-_]/.test(stem))) return [];
  const stemPattern = /(?<![\w./-])[A-Za-z\d]+[-_][\w-]+(?![\w/-]|\.\w)/g;
  return Array.from(document.source.text.matchAll(stemPattern)).flatMap(({ 0: specifier, index: start }) => {
    const paths = pathsByStem.get(specifier);
    return paths
      ? {
          start,
          end: start + specifier.length,
          document,
          source: document.source,
          form: 'text',
          specifier,
          resolution: { kind: 'internal', paths, matchedBy: 'name' },
        }
      : [];
  });
}

/** Returns the last `maxLength` files of the shortest path from `SKILL.md` to `path`, both inclusive. */
export function getReferenceChain(
  entries: ReadonlyMap<string, ReachabilityEntry>,
  path: string,
  maxLength: number,
): string[] {
  const chain = [path];
  for (
    let entry = entries.get(path);
    entry && chain.length < maxLength;
    entry = entries.get(entry.parentEdge.source.path)
  ) {
    chain.push(entry.parentEdge.source.path);
  }
  return chain.reverse();
}
