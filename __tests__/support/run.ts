import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createTemporaryDirectory, getBuiltFilePath, GIT_ENV } from './repository.js';

export async function runProgram(program, args, { cwd, env, input }) {
  const child = spawn(program, args, { cwd, env: { ...GIT_ENV, ...env } });
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** Returns environment variables that make Node evaluate the module `code` before its entry point. */
export function createPreloadEnv(code) {
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(code).toString('base64')}` };
}

/** Runs the built CLI in `target`, which is a `Repository` or a directory path. */
export function runBuiltCli(target, args = [], env = {}, input = undefined) {
  return runProgram(process.execPath, [getBuiltFilePath('cli.js'), ...args], {
    cwd: target.root ?? target,
    env,
    input,
  });
}

export async function runBuiltCliJson(target, args = []) {
  const { stdout, stderr } = await runBuiltCli(target, [...args, '--format', 'json']);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Runs the built Action with the environment of a GitHub runner. */
export async function runBuiltAction({
  event,
  payload,
  sha,
  url,
  workspace = createTemporaryDirectory(),
  inputs = {},
  env = {},
}) {
  const [runnerDirectory, temp] = [createTemporaryDirectory(), createTemporaryDirectory()];
  const createRunnerFile = (name, content = '') => (
    writeFileSync(join(runnerDirectory, name), content),
    join(runnerDirectory, name)
  );
  const runnerEnv = {
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: createRunnerFile('event.json', JSON.stringify(payload)),
    GITHUB_SHA: sha,
    GITHUB_REPOSITORY: 'org/skills',
    GITHUB_SERVER_URL: url,
    GITHUB_API_URL: url,
    GITHUB_RUN_ID: '42',
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: createRunnerFile('output'),
    GITHUB_STEP_SUMMARY: createRunnerFile('summary'),
    RUNNER_TEMP: temp,
    SKILL_LINT_RETRY_DELAY_MS: '10',
    SKILL_LINT_FETCH_RETRY_DELAY_MS: '10',
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
  };
  const result = await runProgram(process.execPath, [getBuiltFilePath('action.js')], {
    cwd: workspace,
    env: { ...runnerEnv, ...env },
  });
  const outputMatches = readFileSync(runnerEnv.GITHUB_OUTPUT, 'utf8').matchAll(/^(.*)<<(.*)\r?\n(.*)\r?\n\2/gm);
  const outputs = Object.fromEntries(Array.from(outputMatches, ([, name, , value]) => [name, value]));
  const report = outputs['report-file'] && JSON.parse(readFileSync(outputs['report-file'], 'utf8'));
  return { ...result, outputs, report, temp, workspace, summary: readFileSync(runnerEnv.GITHUB_STEP_SUMMARY, 'utf8') };
}
