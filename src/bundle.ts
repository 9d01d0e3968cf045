// The single ncc entry point, so that large chunks are shared. Each front end imports only the chunks that it needs.
export const action = (): Promise<unknown> => import('./action.js');
export const cli = (): Promise<unknown> => import('./cli.js');
export const worker = (): Promise<unknown> => import('./workers/worker.js');
export { check } from './index.js';
