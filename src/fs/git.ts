import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { buffer, text } from 'node:stream/consumers';
import { CheckError } from '../core/check-error.js';
import { findGitExecutable } from './git-executable.js';

export interface GitContext {
  readonly cwd: string;
  /** The complete environment of each git process. */
  readonly env: NodeJS.ProcessEnv;
}

/** git exited with a failure status. `detail` is its error output. */
export class GitError extends CheckError {
  constructor(
    command: string,
    readonly exitCode: number | null,
    readonly detail: string,
  ) {
    super(`git ${command} failed: ${detail}`);
  }
}

export function spawnGit(gitContext: GitContext, args: readonly string[]): ChildProcessWithoutNullStreams {
  const child = spawn(findGitExecutable(gitContext.env), args, { ...gitContext, windowsHide: true });
  // If git exits early, writing to stdin fails with EPIPE. The exit status reports the cause.
  child.stdin.on('error', () => undefined);
  return child;
}

/** Resolves when `child` exits with status 0, and rejects with the cause otherwise. */
export async function waitForGitExit(child: ChildProcessWithoutNullStreams): Promise<void> {
  const exitPromise = new Promise<number | null>((resolve, reject) => {
    child.on('close', resolve).on('error', (error) => {
      reject(new CheckError(`git could not be started (${error.message}). Install git and add its directory to PATH.`));
    });
  });
  const [exitCode, stderr] = await Promise.all([exitPromise, text(child.stderr)]);
  if (exitCode === 0) return;
  // Skip the progress output that precedes the first error.
  const errorOutput = stderr.slice(Math.max(0, stderr.search(/^(?:fatal|error): /m)));
  const detail = errorOutput
    .replace(/^(?:fatal|error): /gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  throw new GitError(
    child.spawnargs[1] ?? '',
    exitCode,
    detail || `exit status ${String(exitCode ?? child.signalCode)}`,
  );
}

export async function runGit(
  gitContext: GitContext,
  args: readonly string[],
  { input = '', timeout = Infinity } = {},
): Promise<string> {
  const child = spawnGit(gitContext, args);
  child.stdin.end(input);
  const handleTimeout = (): void => {
    child.kill();
    // A subprocess of git can outlive it and keep the pipes open.
    child.stdout.destroy(new CheckError(`git ${args[0] ?? ''} timed out after ${timeout / 1000} seconds`));
    child.stderr.destroy();
  };
  const timer = Number.isFinite(timeout) ? setTimeout(handleTimeout, timeout) : undefined;
  try {
    const [, output] = await Promise.all([waitForGitExit(child), buffer(child.stdout)]);
    return output.toString();
  } finally {
    clearTimeout(timer);
  }
}

/** Splits the `output` of a command that was run with `-z`. */
export function splitNulRecords(output: string): string[] {
  return output.split('\0').slice(0, -1);
}
