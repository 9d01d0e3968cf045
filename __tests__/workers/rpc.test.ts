import { EventEmitter } from 'node:events';
import { createBirpc } from 'birpc';
import { createWorkerProxy } from '../../src/workers/rpc.js';

/** Connects a proxy to an in-memory worker that implements `functions`. */
function createWorker(functions) {
  const worker = new EventEmitter();
  createBirpc(functions, {
    post: (message) => worker.emit('message', message),
    on: (listener) => void worker.on('request', listener),
  });
  return { worker, workerApi: createWorkerProxy(worker, (message) => worker.emit('request', message)) };
}

const neverResolve = () => new Promise(() => undefined);

test('a call resolves with the result of the worker', async () => {
  const { workerApi } = createWorker({ countTokens: (text) => text.length });
  expect(await Promise.all([workerApi.countTokens('a'), workerApi.countTokens('abc')])).toEqual([1, 3]);
});

test('an error in the worker rejects only the call that caused it', async () => {
  const { workerApi } = createWorker({
    analyzeScript: () => Promise.reject(new Error('invalid grammar')),
    countTokens: () => 1,
  });
  await expect(workerApi.analyzeScript('', 'bash')).rejects.toThrow('invalid grammar');
  expect(await workerApi.countTokens('a')).toBe(1);
});

test('when the worker exits, pending and later calls reject', async () => {
  const { worker, workerApi } = createWorker({ countTokens: neverResolve });
  const pendingCall = workerApi.countTokens('a');
  worker.emit('exit', 1);
  await expect(pendingCall).rejects.toThrow('the worker');
  await expect(workerApi.countTokens('b')).rejects.toThrow('the worker');
});

test('when the worker crashes, calls reject with its error and not with the exit that follows', async () => {
  const { worker, workerApi } = createWorker({ countTokens: neverResolve });
  const error = new Error('out of memory');
  const pendingCall = workerApi.countTokens('a');
  worker.emit('error', error);
  worker.emit('exit', 1);
  await expect(pendingCall).rejects.toBe(error);
  await expect(workerApi.countTokens('b')).rejects.toBe(error);
});
