import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { CheckError } from '../../core/check-error.js';
import { readTimeouts, type Timeouts } from './timeouts.js';

/** The workflow run, as described by the runner's environment variables. */
export interface RunContext {
  readonly env: NodeJS.ProcessEnv;
  readonly eventName: string;
  readonly payload: unknown;
  readonly sha: string;
  readonly owner: string;
  readonly repo: string;
  readonly serverUrl: string;
  /** The repository's web URL, which is also the git remote URL. */
  readonly repositoryUrl: string;
  readonly runUrl: string | undefined;
  readonly workspace: string;
  readonly temporaryDirectory: string;
  readonly hasJobSummary: boolean;
  readonly timeouts: Timeouts;
}

export function readRunContext(env: NodeJS.ProcessEnv, cwd: string): RunContext {
  const getRequiredVariable = (name: string): string => {
    const value = env[name];
    if (!value)
      throw new CheckError(
        `The environment variable ${name} is not set. Outside GitHub Actions, use the skill-lint CLI.`,
      );
    return value;
  };
  const [owner = '', repo = ''] = getRequiredVariable('GITHUB_REPOSITORY').split('/');
  const serverUrl = (env.GITHUB_SERVER_URL ?? 'https://github.com').replace(/\/$/, '');
  const repositoryUrl = `${serverUrl}/${owner}/${repo}`;
  return {
    env,
    eventName: getRequiredVariable('GITHUB_EVENT_NAME'),
    payload: env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')) : {},
    sha: getRequiredVariable('GITHUB_SHA'),
    owner,
    repo,
    serverUrl,
    repositoryUrl,
    runUrl: env.GITHUB_RUN_ID && `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID}`,
    workspace: env.GITHUB_WORKSPACE ?? cwd,
    temporaryDirectory: env.RUNNER_TEMP ?? tmpdir(),
    hasJobSummary: Boolean(env.GITHUB_STEP_SUMMARY),
    timeouts: readTimeouts(env),
  };
}
