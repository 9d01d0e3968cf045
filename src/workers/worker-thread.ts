// V8 flags apply to the whole process, so only the CLI, the Action and their workers may import this module.
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { memoize } from '../core/collections.js';
import type { VocabularyPart } from '../parsers/tokens/tokenizer.js';
import {
  createDelegatingWorkerApi,
  LOCAL_WORKER_API,
  type WorkerApi,
  type WorkerFactory,
} from '../parsers/worker-api.js';
import { createWorkerProxy, getWorkerUrl } from './rpc.js';

/** Below this many skills, starting a thread costs more than it saves. */
const MIN_SKILLS_FOR_THREAD = 20;

/** Optimizing a grammar's WebAssembly takes seconds and gigabytes, and blocks the process from exiting. */
const GRAMMAR_V8_FLAGS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
const LARGE_RUN_V8_FLAGS = [
  // With both cores busy, inlining costs more time than it saves in a short run.
  '--no-turbo-inlining',
  // Most allocations are short-lived. By default, the heap grows to several times the live size.
  '--semi-space-growth-factor=1',
  '--heap-growing-percent=100',
];

/** Sets the flags as late as possible, because Node cannot use its code cache once they change. */
export const TUNED_WORKER_API: WorkerApi = createDelegatingWorkerApi(
  memoize(() => {
    for (const flag of GRAMMAR_V8_FLAGS) setFlagsFromString(flag);
    return LOCAL_WORKER_API;
  }),
);

/** The worker adds little memory, because the main thread then loads neither the tokenizer nor the grammars. */
function startThread(): { thread: Worker; workerApi: WorkerApi } {
  const thread = new Worker(getWorkerUrl(), { resourceLimits: { maxYoungGenerationSizeMb: 8 } });
  const workerApi = createWorkerProxy(thread, (message) => {
    thread.postMessage(message);
  });
  return { thread, workerApi };
}

/** A failed preload is reported by the call that needs the result. */
const ignoreRejection = (promise: Promise<unknown>): void => void promise.catch(() => undefined);

/**
 * If `isLintExpected` (the run will probably lint a skill), the worker thread starts immediately and loads in parallel with
 * the main thread. Otherwise it starts only for a large run. `vocabulary` is the part of the vocabulary to preload.
 */
export function createThreadWorkerFactory({
  isLintExpected,
  vocabulary,
}: {
  isLintExpected: boolean;
  vocabulary: VocabularyPart;
}): WorkerFactory {
  const getWorker = memoize(() => {
    const { thread, workerApi } = startThread();
    ignoreRejection(workerApi.loadVocabulary(vocabulary));
    ignoreRejection(workerApi.classifyShellWords('', []));
    thread.unref();
    return { thread, workerApi };
  });
  const startsEarly = isLintExpected && availableParallelism() > 1;
  if (startsEarly) getWorker();
  return (skillCount) => {
    const isLarge = skillCount >= MIN_SKILLS_FOR_THREAD;
    if (isLarge) for (const flag of LARGE_RUN_V8_FLAGS) setFlagsFromString(flag);
    if (!isLarge && !startsEarly) return { workerApi: TUNED_WORKER_API, close: () => undefined };
    const { thread, workerApi } = getWorker();
    thread.ref();
    // The thread is not terminated, so that the next check in this process can reuse it.
    return {
      workerApi,
      close: () => {
        thread.unref();
      },
    };
  };
}
