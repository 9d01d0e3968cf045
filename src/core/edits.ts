import type { Edit } from './finding.js';
import { findUpperBound } from './source-file.js';

export function applyEdits(text: string, edits: readonly Edit[], offset = 0): string {
  const getTextBeforeEdit = (index: number, end?: number): string =>
    text.slice((edits[index - 1]?.end ?? offset) - offset, end);
  return (
    edits.map((edit, index) => getTextBeforeEdit(index, edit.start - offset) + edit.text).join('') +
    getTextBeforeEdit(edits.length)
  );
}

/** Sorts `fixes`, each a list of edits, by offset. Of two fixes that overlap, keeps the one that starts first. */
export function removeOverlappingFixes(fixes: readonly (readonly Edit[])[]): (readonly Edit[])[] {
  let previousEnd = 0;
  return fixes
    .toSorted((a, b) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0))
    .filter((edits) => {
      const isDisjoint = (edits[0]?.start ?? -1) >= previousEnd;
      if (isDisjoint) previousEnd = edits.at(-1)?.end ?? previousEnd;
      return isDisjoint;
    });
}

/** Applies `edits`, whose offsets count a CRLF as one character, to the unnormalized `text`. */
export function applyEditsPreservingLineEndings(text: string, edits: readonly Edit[]): string {
  const crlfOffsets = Array.from(text.matchAll(/\r\n/g), ({ index }, precedingCount) => index - precedingCount);
  const toRawOffset = (offset: number): number => offset + findUpperBound(crlfOffsets, offset - 1);
  return applyEdits(
    text,
    edits.map((edit) => ({ ...edit, start: toRawOffset(edit.start), end: toRawOffset(edit.end) })),
  );
}
