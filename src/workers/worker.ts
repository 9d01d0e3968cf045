// The worker's entry point. It runs as a thread of the CLI or the Action, or as a child process of the library.
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { TUNED_WORKER_API } from './worker-thread.js';

createBirpc(TUNED_WORKER_API, {
  post: (message: object) => {
    if (parentPort) parentPort.postMessage(message);
    else process.send?.(message);
  },
  on: (listener) => void (parentPort ?? process).on('message', listener),
});
