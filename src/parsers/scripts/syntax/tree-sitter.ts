import { fileURLToPath } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { getOrCompute, memoize } from '../../../core/collections.js';
import { LIMITS } from '../../../core/limits.js';
import type { Grammar } from '../language.js';

// `#tree-sitter` and `#grammars` are mapped in package.json, and to copies in dist/: bundling corrupts them.
const loadTreeSitter = memoize(async () => {
  const library = (await import(/* webpackIgnore: true */ import.meta.resolve('#tree-sitter'))) as typeof TreeSitter;
  await library.Parser.init();
  return library;
});

const CHUNK_LENGTH = 512;
/** A shorter script gets the read budget of a script of this length. */
const MIN_BUDGETED_LENGTH = 100_000;
/** The number of parser steps between two calls of tree-sitter's progress callback. */
const STEPS_PER_PROGRESS_CALLBACK = 100;

const parsers = new Map<Grammar, Promise<TreeSitter.Parser>>();

async function createParser(grammar: Grammar): Promise<TreeSitter.Parser> {
  const { Parser, Language } = await loadTreeSitter();
  const grammarPath = fileURLToPath(import.meta.resolve(`#grammars/tree-sitter-${grammar}.wasm`));
  return new Parser().setLanguage(await Language.load(grammarPath));
}

/** Returns a parse function. Its result is null if the script exceeds a limit; otherwise the caller must delete it. */
export async function loadScriptParser(grammar: Grammar): Promise<(text: string) => TreeSitter.Tree | null> {
  const parser = await getOrCompute(parsers, grammar, () => createParser(grammar));
  // On a syntax error, the bash grammar's memory use is quadratic in the length of a pipeline.
  return (text) =>
    grammar === 'bash' && text.split('|').length > LIMITS.shellPipes ? null : parseWithinLimits(parser, text);
}

function parseWithinLimits(parser: TreeSitter.Parser, text: string): TreeSitter.Tree | null {
  // The limits count steps instead of time, so that the result does not depend on machine load.
  let remainingReads = (LIMITS.scriptRereads * Math.max(text.length, MIN_BUDGETED_LENGTH)) / CHUNK_LENGTH;
  let remainingRecoverySteps: number = LIMITS.errorRecoverySteps;
  let isParsed = false;
  const readChunk = (offset: number): string => {
    // The tree calls this after parsing too, to get the text of a node.
    if (isParsed) return text.slice(offset);
    return --remainingReads < 0 ? '' : text.slice(offset, offset + CHUNK_LENGTH);
  };
  const shouldStop = ({ hasError }: TreeSitter.ParseState): boolean => {
    if (hasError) remainingRecoverySteps -= STEPS_PER_PROGRESS_CALLBACK;
    return remainingReads < 0 || remainingRecoverySteps < 0;
  };
  parser.reset();
  const tree = parser.parse(readChunk, null, { progressCallback: shouldStop });
  isParsed = true;
  if (remainingReads >= 0) return tree;
  tree?.delete();
  return null;
}
