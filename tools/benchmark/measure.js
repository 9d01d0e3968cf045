import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const MEMORY_REPORTER_PATH = fileURLToPath(new URL('report-memory.cjs', import.meta.url));

async function runCommand({ args, cwd, env, input }) {
  const start = performance.now();
  const child = spawn(process.execPath, ['--require', MEMORY_REPORTER_PATH, ...args], {
    cwd,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1', ...env },
    timeout: 600_000,
  });
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (status !== 0 && status !== 1)
    throw new Error(`${args.join(' ')} exited with status ${status}: ${stderr || stdout}`.slice(0, 500));
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(/peak-kilobytes (\d+)/.exec(stderr)?.[1]) / 1024,
    stdout,
  };
}

/** Returns each Node command's median time and peak memory. Runs are interleaved, so that load affects all equally. */
export async function measureCommands(commands, roundCount) {
  const runs = commands.map(() => []);
  for (let round = 0; round < roundCount; round++) {
    for (const [index, command] of commands.entries()) runs[index].push(await runCommand(command));
  }
  return runs.map((commandRuns) => ({
    ...commandRuns.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(roundCount / 2)],
    megabytes: Math.max(...commandRuns.map(({ megabytes }) => megabytes)),
  }));
}

export function printRow(label, { seconds, megabytes }, baseline, note = '') {
  const ratio = baseline ? `${(seconds / baseline.seconds).toFixed(2)}×` : '';
  console.log(
    `${label.padEnd(44)}${seconds.toFixed(seconds < 0.1 ? 3 : 2).padStart(7)} s${megabytes.toFixed(0).padStart(6)} MB${ratio.padStart(9)}  ${note}`.trimEnd(),
  );
}
