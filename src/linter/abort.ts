import { setImmediate } from 'node:timers/promises';

/** Yields to the event loop, so that the frontend can abort `signal`, and throws if it is aborted. */
export async function checkAbortSignal(signal: AbortSignal | undefined): Promise<void> {
  if (!signal) return;
  await setImmediate();
  signal.throwIfAborted();
}
