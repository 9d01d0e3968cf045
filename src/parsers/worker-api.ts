import { memoize } from '../core/collections.js';
import type { ProgramCall, ScriptAnalysis } from './scripts/analyze-script.js';
import type { WordUsage } from './scripts/commands/word-usage.js';
import type { ModuleExports } from './scripts/evaluation/module-exports.js';
import type { ScriptRelativePath } from './scripts/evaluation/script-relative-paths.js';
import type { Grammar } from './scripts/language.js';
import { countTokens, countTokensIfOverLimit, loadVocabulary } from './tokens/tokenizer.js';

const loadScriptParsers = memoize(() => import('./scripts/worker-methods.js'));

/** CPU-intensive functions from text to plain data, which can run on any thread. Each loads its module on first use. */
export const LOCAL_WORKER_API = {
  loadVocabulary,
  countTokens,
  countTokensIfOverLimit,
  analyzeScript: async (text: string, grammar: Grammar, imported?: ModuleExports): Promise<ScriptAnalysis> =>
    (await loadScriptParsers()).analyzeScript(text, grammar, { imported }),
  findModuleExports: async (text: string, grammar: Grammar): Promise<ModuleExports> =>
    (await loadScriptParsers()).findModuleExports(text, grammar),
  findProgramCalls: async (text: string, grammar: Grammar): Promise<ProgramCall[]> =>
    (await loadScriptParsers()).findProgramCalls(text, grammar),
  findScriptRelativePaths: async (text: string, grammar: Grammar): Promise<ScriptRelativePath[]> =>
    (await loadScriptParsers()).findScriptRelativePaths(text, grammar),
  classifyShellWords: async (commands: string, offsets: readonly number[]): Promise<WordUsage[]> =>
    (await loadScriptParsers()).classifyShellWords(commands, offsets),
};

export type WorkerApi = typeof LOCAL_WORKER_API;

const PARSER_METHODS = [
  'analyzeScript',
  'findModuleExports',
  'findProgramCalls',
  'findScriptRelativePaths',
  'classifyShellWords',
] as const;

/** Returns `LOCAL_WORKER_API`, with the methods that load a grammar delegated to `getParserApi()` at call time. */
export function createDelegatingWorkerApi(getParserApi: () => WorkerApi): WorkerApi {
  const createDelegate =
    (name: keyof WorkerApi) =>
    (...args: never[]) =>
      (getParserApi()[name] as (...args: never[]) => unknown)(...args);
  return { ...LOCAL_WORKER_API, ...Object.fromEntries(PARSER_METHODS.map((name) => [name, createDelegate(name)])) };
}

/** The workers of one lint run. */
export interface WorkerHandle {
  readonly workerApi: WorkerApi;
  /** Stops the workers asynchronously, while the report is written. */
  readonly close: () => void;
}

export type WorkerFactory = (skillCount: number) => WorkerHandle;
