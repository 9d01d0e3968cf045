import { LRUCache } from 'lru-cache';
import type { Tree } from 'web-tree-sitter';
import { getOrCompute } from '../../../core/collections.js';
import type { Grammar } from '../language.js';
import { SYNTAX_ADAPTERS } from './adapters.js';
import { ComplexityLimitError, SyntaxIndex } from './syntax-index.js';
import { loadScriptParser } from './tree-sitter.js';

/** Exceeds the total script length of most skills. */
const MAX_CACHED_CHARACTERS = 400_000;

interface ParsedScript {
  readonly tree: Tree | null;
  readonly index?: SyntaxIndex;
}

/** Several analyses run on the same script in sequence, and parsing dominates the cost of each. */
const parsedScriptCache = new LRUCache<string, ParsedScript>({
  maxSize: MAX_CACHED_CHARACTERS,
  sizeCalculation: (_, key) => Math.min(key.length, MAX_CACHED_CHARACTERS),
  dispose: ({ tree }) => tree?.delete(),
});

/**
 * Returns the result of `analyze`, or undefined if the script exceeds a complexity limit. `analyze` must not retain
 * the index, because cache eviction frees its syntax tree.
 */
export async function runWithSyntaxIndex<Result>(
  text: string,
  grammar: Grammar,
  analyze: (index: SyntaxIndex) => Result,
): Promise<Result | undefined> {
  const parse = await loadScriptParser(grammar);
  const { index } = getOrCompute<string, ParsedScript>(parsedScriptCache, `${grammar} ${text}`, (): ParsedScript => {
    const tree = parse(text.replace(/^\uFEFF/, ' '));
    return {
      tree,
      index: tree ? runWithinLimits(() => new SyntaxIndex(tree.rootNode, SYNTAX_ADAPTERS[grammar])) : undefined,
    };
  });
  return index && runWithinLimits(() => analyze(index));
}

function runWithinLimits<Result>(callback: () => Result): Result | undefined {
  try {
    return callback();
  } catch (error) {
    if (error instanceof ComplexityLimitError) return undefined;
    throw error;
  }
}
