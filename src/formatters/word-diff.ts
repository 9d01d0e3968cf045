import { diffArrays } from 'diff';
import { sum } from '../core/collections.js';

export interface DiffSegment {
  readonly kind: 'kept' | 'removed' | 'added';
  readonly text: string;
}

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const WORD = /(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+) ?/gu;
const CONTEXT_WORD_COUNT = 4;
/** A shorter run of unchanged words between two edits is coincidental, and is merged into one edit. */
const MIN_UNCHANGED_WORDS = 3;
const MAX_EDIT_LENGTH = 1000;

const splitDiffWords = (text: string): string[] => `${text} `.match(WORD) ?? [];

/** Returns the removed and added segments, with a few unchanged words of context around each. */
export function computeWordDiff(before: string, after: string): DiffSegment[] {
  const [beforeWords, afterWords] = [splitDiffWords(before), splitDiffWords(after)];
  const fullReplacement = [
    { value: beforeWords, removed: true, added: false },
    { value: afterWords, removed: false, added: true },
  ];
  const minimalChanges = diffArrays(beforeWords, afterWords, { maxEditLength: MAX_EDIT_LENGTH }) ?? fullReplacement;
  const sharedWordCount = sum(minimalChanges.map(({ added, removed, value }) => (added || removed ? 0 : value.length)));
  const changes =
    sharedWordCount < Math.min(beforeWords.length, afterWords.length) / 2 ? fullReplacement : minimalChanges;

  const segments: DiffSegment[] = [];
  const pendingEdit = { removed: '', added: '' };
  const flushEdit = (): void => {
    segments.push({ kind: 'removed', text: pendingEdit.removed }, { kind: 'added', text: pendingEdit.added });
    pendingEdit.removed = pendingEdit.added = '';
  };
  for (const [index, { added, removed, value }] of changes.entries()) {
    const [isFirst, isLast] = [index === 0, index === changes.length - 1];
    if (!added && !removed && (isFirst || isLast || value.length >= MIN_UNCHANGED_WORDS)) {
      flushEdit();
      segments.push({
        kind: 'kept',
        text: truncateMiddle(value, isFirst ? 0 : CONTEXT_WORD_COUNT, isLast ? 0 : CONTEXT_WORD_COUNT),
      });
      continue;
    }
    if (!added) pendingEdit.removed += value.join('');
    if (!removed) pendingEdit.added += value.join('');
  }
  flushEdit();
  return segments.map(({ kind, text }) => ({ kind, text: text.trim() })).filter(({ text }) => text !== '');
}

function truncateMiddle(words: readonly string[], leadingCount: number, trailingCount: number): string {
  if (words.length <= leadingCount + trailingCount + 1) return words.join('');
  return [...words.slice(0, leadingCount), '… ', ...words.slice(words.length - trailingCount)].join('');
}
