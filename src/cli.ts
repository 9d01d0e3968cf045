import { runCli } from './frontends/cli/program.js';

const { stdout, stderr, env } = process;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // EPIPE means that the reader, such as `head`, closed the pipe. It does not affect the exit status.
  if (error.code === 'EPIPE') return;
  stderr.write(`skill-lint: could not write to standard output (${error.code ?? 'unknown error'}).\n`);
  process.exit(2);
});
stderr.on('error', () => undefined);

process.exitCode = await runCli(process.argv.slice(2), {
  cwd: process.cwd(),
  env,
  getStdin: () => process.stdin,
  stdout,
  stderr,
});
