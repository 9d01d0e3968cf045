import pLimit from 'p-limit';

/** `Map.groupBy`, with a return type that guarantees non-empty groups. */
export function groupBy<Item, Key>(items: Iterable<Item>, getKey: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  return Map.groupBy(items, (item) => getKey(item)) as Map<Key, [Item, ...Item[]]>;
}

export function uniqueBy<Item>(items: Iterable<Item>, getKey: (item: Item) => unknown): Item[] {
  return Array.from(groupBy(items, getKey).values(), ([first]) => first);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function getOrCompute<Key, Value>(cache: Cache<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
}

export function memoize<Value>(compute: () => Value): () => Value {
  let result: { value: Value } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** High enough to overlap I/O with computation, and low enough to bound memory use. */
export const MAX_CONCURRENCY = 16;

export function mapConcurrently<Item, Result>(
  items: readonly Item[],
  mapItem: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(MAX_CONCURRENCY);
  // After a rejection, discard the queued calls.
  return limit.map(items, mapItem).finally(limit.clearQueue);
}
