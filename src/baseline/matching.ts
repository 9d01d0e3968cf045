import { getOrCompute } from '../core/collections.js';

/** One pass of `matchItems`. */
export interface MatchPass<Item> {
  /** Items that share a key may be paired. */
  readonly getKeys: (item: Item) => readonly string[];
  readonly isMatch?: (head: Item, base: Item) => boolean;
}

/** Keeps matching linear when thousands of items share a key but fail `isMatch`. */
const MAX_CANDIDATE_COUNT = 50;

/**
 * Maps items of `head` to items of `base`, in order and each at most once. List the strictest of `passes` first,
 * so that among duplicates the unmatched item is the one that was added.
 */
export function matchItems<Item>(
  head: readonly Item[],
  base: readonly Item[],
  passes: readonly MatchPass<Item>[],
): Map<Item, Item> {
  const matches = new Map<Item, Item>();
  const unmatched = new Set(base);
  for (const { getKeys, isMatch = () => true } of passes) {
    if (unmatched.size === 0 || matches.size === head.length) break;
    const stacksByKey = new Map<string, Item[]>();
    for (const baseItem of [...unmatched].reverse())
      for (const key of getKeys(baseItem)) getOrCompute(stacksByKey, key, (): Item[] => []).push(baseItem);
    const findUnmatched = (item: Item, stack: Item[] = []): Item | undefined => {
      while (stack.length > 0 && !unmatched.has(stack.at(-1) as Item)) stack.pop();
      return stack
        .slice(-MAX_CANDIDATE_COUNT)
        .findLast((baseItem) => unmatched.has(baseItem) && isMatch(item, baseItem));
    };
    for (const item of head.filter((headItem) => !matches.has(headItem))) {
      const [match] = getKeys(item).flatMap((key) => findUnmatched(item, stacksByKey.get(key)) ?? []);
      if (match === undefined) continue;
      matches.set(item, match);
      unmatched.delete(match);
    }
  }
  return matches;
}
