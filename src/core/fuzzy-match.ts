import { distance } from 'fastest-levenshtein';

const normalizeWord = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');

/** Returns the candidate of which `word` is most likely a misspelling, ignoring case and separators. */
export function findClosestMatch(word: string, candidates: Iterable<string>): string | undefined {
  const normalizedWord = normalizeWord(word);
  let bestMatch: string | undefined;
  let distanceLimit = normalizedWord.length < 5 ? 1 : normalizedWord.length < 9 ? 2 : 3;
  for (const candidate of candidates) {
    const normalizedCandidate = normalizeWord(candidate);
    if (Math.abs(normalizedCandidate.length - normalizedWord.length) > distanceLimit) continue;
    // A transposition or a missing plural `s` matches even if `word` is too short for any other edit.
    const editDistance =
      isTransposition(normalizedWord, normalizedCandidate) || normalizedCandidate === `${normalizedWord}s`
        ? 0.5
        : distance(normalizedWord, normalizedCandidate);
    if (editDistance < distanceLimit) [bestMatch, distanceLimit] = [candidate, editDistance];
  }
  return bestMatch;
}

/**
 * Returns true if `word` differs from `expected` by at most one deletion, insertion or transposition. A substitution
 * does not count, because it may produce another valid word: `ts` and `js`.
 */
export function isTypo(word: string, expected: string): boolean {
  const [a, b] = [normalizeWord(word), normalizeWord(expected)];
  const differsOnlyInDigits = a !== b && a.replace(/\d/g, '') === b.replace(/\d/g, '');
  return !differsOnlyInDigits && (a === b || isTransposition(a, b) || (a.length !== b.length && distance(a, b) === 1));
}

function isTransposition(a: string, b: string): boolean {
  if (a === b || a.length !== b.length) return false;
  let index = 0;
  while (a[index] === b[index]) index++;
  return a[index] === b[index + 1] && a[index + 1] === b[index] && a.slice(index + 2) === b.slice(index + 2);
}
