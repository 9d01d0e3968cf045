// Sibling references are the other paths in the same table column, list, paragraph or section.
import { groupBy } from '../../core/collections.js';
import { getDirname, getExtension } from '../../core/paths.js';
import { findUpperBound } from '../../core/source-file.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import { getParagraphIndex } from '../../parsers/markdown/paragraphs.js';
import type { MarkdownReference } from './markdown-references.js';

/** Counts of the distinct specifiers that name other files in the same directory. */
export interface SiblingReferences {
  readonly scope: 'column' | 'list' | 'paragraph' | 'section';
  readonly resolvedCount: number;
  readonly unresolvedCount: number;
  /** The number of lines that contain such a specifier or the reference itself. */
  readonly lineCount: number;
}

const LIST_MARKER = /^[\s>]*(?:[-*+]|\d+[.)]) /;

/**
 * A path that matches only by suffix is the destination of a copy of a bundled file, and is not counted as resolved.
 */
const isResolved = ({ resolution, specifier }: MarkdownReference): boolean =>
  resolution.kind === 'internal' &&
  (resolution.matchedBy === 'path' || (resolution.matchedBy === 'name' && !specifier.includes('/')));

const countSpecifiers = (references: readonly MarkdownReference[]): number =>
  new Set(references.map(({ specifier }) => specifier.replace(/^\.\//, ''))).size;

/**
 * Returns the siblings of each unresolved reference in a document, from the innermost scope that spans several lines.
 */
export function findSiblingReferences(
  { source, getHeadings }: MarkdownDocument,
  references: readonly MarkdownReference[],
): Map<MarkdownReference, SiblingReferences> {
  const getScopeKeys = ({ start }: MarkdownReference): Record<SiblingReferences['scope'], string | undefined> => {
    const linePrefix = source.getLinePrefix(start, 2000);
    const paragraphKey = String(getParagraphIndex(source, start));
    const [isListItem, isTableRow] = [LIST_MARKER.test(linePrefix), linePrefix.trimStart().startsWith('|')];
    return {
      // Within a section, prose, list items and table rows are separate scopes.
      section: [findUpperBound(getHeadings(), start, (heading) => heading.start), isListItem, isTableRow].join(),
      paragraph: paragraphKey,
      list: isListItem ? paragraphKey : undefined,
      column: isTableRow ? `${paragraphKey} ${linePrefix.split('|').length}` : undefined,
    };
  };
  const fileReferences = references
    .filter(
      (reference) =>
        (isResolved(reference) || reference.resolution.kind === 'missing') && getExtension(reference.specifier),
    )
    .map((reference) => ({ reference, keys: getScopeKeys(reference) }));
  const siblings = new Map<MarkdownReference, SiblingReferences>();
  // An inner scope overwrites the section's entry.
  for (const scope of ['section', 'paragraph', 'list', 'column'] as const) {
    const groups = groupBy(
      fileReferences.filter(({ keys }) => keys[scope] !== undefined),
      ({ reference, keys }) => [keys[scope], getDirname(reference.specifier.replace(/^\.\//, ''))].join('\0'),
    );
    for (const group of groups.values()) {
      const members = group.map(({ reference }) => reference);
      const unresolved = members.filter((reference) => !isResolved(reference));
      const lineCount = new Set(members.map(({ start }) => source.getEnclosingLineSpan(start).start)).size;
      if (lineCount < 2 || countSpecifiers(members) < 2) continue;
      const resolvedCount = countSpecifiers(members.filter(isResolved));
      const unresolvedCount = countSpecifiers(unresolved) - 1;
      for (const reference of unresolved) siblings.set(reference, { scope, resolvedCount, unresolvedCount, lineCount });
    }
  }
  return siblings;
}
