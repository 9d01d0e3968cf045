import type { EventEmitter } from 'node:events';
import { createBirpc } from 'birpc';
import type { WorkerApi } from '../parsers/worker-api.js';

/** Disables birpc's timeout. A call may wait behind all other calls of a large run. */
const NO_TIMEOUT = -1;

/** Avoids `new URL('./worker.js', …)`, which ncc would copy unbundled. The build writes a stub of that name. */
export const getWorkerUrl = (): URL => new URL(import.meta.resolve('./worker.js'));

/**
 * Returns a client for `worker`, a thread or child process that runs worker.ts. Once `worker` fails or exits, all
 * pending and later calls reject with its first error.
 */
export function createWorkerProxy(worker: EventEmitter, postMessage: (message: object) => void): WorkerApi {
  let workerError: Error | undefined;
  const rpc = createBirpc<WorkerApi>(
    {},
    {
      post: (message: object) => {
        if (workerError) throw workerError;
        postMessage(message);
      },
      on: (listener) => void worker.on('message', listener),
      timeout: NO_TIMEOUT,
    },
  );
  const rejectCalls = (error: Error): void => {
    workerError ??= error;
    void rpc.$rejectPendingCalls(({ reject }) => {
      reject(workerError);
    });
  };
  worker.on('error', rejectCalls);
  worker.on('exit', () => {
    rejectCalls(new Error('the worker exited before it returned a result'));
  });
  return rpc;
}
