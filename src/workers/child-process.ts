import { type ChildProcess, fork } from 'node:child_process';
import { memoize } from '../core/collections.js';
import { createDelegatingWorkerApi, type WorkerHandle } from '../parsers/worker-api.js';
import { createWorkerProxy, getWorkerUrl } from './rpc.js';

/** Parses scripts in a child process, because the library must not set V8 flags in its caller's process. */
export function startChildProcessWorker(): WorkerHandle {
  let child: ChildProcess | undefined;
  const getChildApi = memoize(() => {
    const childProcess = fork(getWorkerUrl(), { execArgv: [], serialization: 'advanced', stdio: 'ignore' });
    child = childProcess;
    return createWorkerProxy(childProcess, (message) => childProcess.send(message));
  });
  return {
    workerApi: createDelegatingWorkerApi(getChildApi),
    close: () => void child?.kill(),
  };
}
