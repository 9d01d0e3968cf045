import { formatNumber } from '../../core/message.js';
import { toPrintable } from '../../core/printable.js';
import { escapeLogCommands } from '../../formatters/escape.js';
import { Terminal } from '../../formatters/terminal.js';

/** The parts of `process` that the CLI uses. */
export interface ProcessContext {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** A function, so that standard input is opened only on first use. */
  readonly getStdin: () => NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
}

const PROGRESS_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 100;

export function createTerminal({ env, stdout }: ProcessContext): Promise<Terminal> {
  const isColorForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== '0';
  const isColorEnabled = !env.NO_COLOR && (isColorForced || (stdout.isTTY && stdout.hasColors(env)));
  return Terminal.create({ isColorEnabled, width: (stdout.isTTY && stdout.columns) || Infinity });
}

export function printError({ stderr }: ProcessContext, line: string): void {
  stderr.write(`${escapeLogCommands(`skill-lint: ${toPrintable(line)}`)}\n`);
}

/** Calls `run`. If stderr is a terminal, shows progress there after `PROGRESS_DELAY_MS`. */
export async function runWithProgress<Result>(
  { stderr }: ProcessContext,
  run: (onProgress?: (doneCount: number, totalCount: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!stderr.isTTY) return run();
  let nextUpdateTime = performance.now() + PROGRESS_DELAY_MS;
  let progressText = '';
  try {
    return await run((doneCount, totalCount) => {
      if (performance.now() < nextUpdateTime) return;
      nextUpdateTime = performance.now() + PROGRESS_INTERVAL_MS;
      progressText = `Checking skills: ${formatNumber(doneCount)} of ${formatNumber(totalCount)}`;
      stderr.write(`\r${progressText}`);
    });
  } finally {
    if (progressText) stderr.write(`\r${' '.repeat(progressText.length)}\r`);
  }
}
