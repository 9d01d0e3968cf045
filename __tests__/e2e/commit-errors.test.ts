import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import { createSkill } from '../support/lint.js';
import { createTemporaryDirectory, writeFiles } from '../support/repository.js';
import { BROKEN_SKILL, repeatForever, runEvent, runWithFaults, startFakeGitHub } from '../support/scenario.js';

describe('the run fails if the commits cannot be resolved', () => {
  test.each([
    ['a rejected fetch', [repeatForever({ request: 'git', status: 403 })], {}, /Could not fetch \w+ .*403/],
    [
      'a stalled fetch',
      [repeatForever({ request: 'git', stall: true })],
      { env: { GIT_HTTP_LOW_SPEED_TIME: '1' } },
      /Could not fetch .*too slow/,
    ],
    ['an invalid token', [], { inputs: { 'github-token': 'wrong' } }, /Could not fetch .*contents: read/],
    ['no git', [], { env: { PATH: createTemporaryDirectory() } }, /git could not be started/],
  ])('%s', async (_, faults, options, expectedMessage) => {
    const { github, run } = await runWithFaults(faults, createSkill({ body: 'Pad.' }), options);
    expect([run.status, run.stderr, github.writes, readdirSync(run.temp)]).toEqual([2, '', [], []]);
    expect(run.stdout).toMatch(expectedMessage);
  });

  test('no merge base from the API', async () => {
    const github = await startFakeGitHub();
    github.pushPullRequest(BROKEN_SKILL);
    github.faults = [repeatForever({ request: 'GET /compare', status: 500 })];
    const run = await runEvent(github, 'pull_request_target', { pull_request: github.pull });
    expect(run.status).toBe(2);
    expect(run.stdout).toContain('request for the merge base');
  });

  test('a revision that is a git option', async () => {
    const push = { ref: 'refs/heads/main', before: '--upload-pack=false', after: 'a'.repeat(40) };
    const run = await runEvent(await startFakeGitHub(), 'push', push);
    expect(run.status).toBe(2);
    expect(run.stdout).toContain('is not a commit SHA');
  });
});

test('a failed fetch is retried once', async () => {
  expect((await runWithFaults([{ request: 'git', status: 502 }])).run.status).toBe(1);
});

describe('a failed fetch', () => {
  test('does not mention the token if the server is unreachable', async () => {
    const { run } = await runWithFaults([], BROKEN_SKILL, {
      env: { GITHUB_SERVER_URL: 'file:///nowhere' },
      workspace: undefined,
    });
    expect(run.stdout).toContain('Could not fetch');
    expect(run.stdout).not.toContain('token');
  });

  (process.platform === 'win32' ? test.skip : test)(
    'reports a git version that is too old to send the token',
    async () => {
      const binDirectory = createTemporaryDirectory();
      const realGitPath = execSync('command -v git', { encoding: 'utf8' }).trim();
      const oldGitScript = `#!/bin/sh\n[ "$1" = version ] && exec echo git version 2.30.2\nunset GIT_CONFIG_COUNT\nexec ${realGitPath} "$@"\n`;
      writeFiles(binDirectory, { git: { executable: oldGitScript } });
      const { run } = await runWithFaults([], BROKEN_SKILL, {
        env: { PATH: binDirectory + delimiter + process.env.PATH },
      });
      expect(run.stdout).toContain('The runner has git 2.30, but the Action requires 2.31 or later.');
    },
  );
});
