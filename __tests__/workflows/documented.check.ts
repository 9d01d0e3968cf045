// Needs act, actionlint and Node 24 on the PATH, which .ci/run provides.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOKEN } from '../support/fake-github.js';
import { createTemporaryDirectory, writeFiles } from '../support/repository.js';
import { runProgram } from '../support/run.js';
import { BROKEN_SKILL, createCheckout, startFakeGitHub } from '../support/scenario.js';

const readWorkflows = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/```yaml\n(# \.github\/workflows\/[^]*?)```/g), ([, text]) => text);
const WORKFLOWS = ['README.md', 'docs/action.md'].flatMap(readWorkflows);

test.each(WORKFLOWS.map((text) => [text.split('\n')[0], text]))('%s passes actionlint', async (_, text) => {
  const cwd = createTemporaryDirectory();
  writeFiles(cwd, { 'workflow.yml': text });
  expect(await runProgram('actionlint', ['workflow.yml'], { cwd })).toMatchObject({ status: 0, stdout: '' });
});

test("under act on Node 24, the README's workflow posts the comment and fails the job", async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  const clone = createCheckout(github, github.resolveRef('refs/pull/7/merge'));
  clone.git('remote', 'set-url', 'origin', 'https://github.com/org/skills');
  const [actionDirectory, inputDirectory] = [createTemporaryDirectory(), createTemporaryDirectory()];
  for (const name of ['action.yml', 'dist']) cpSync(name, join(actionDirectory, name), { recursive: true });
  writeFiles(inputDirectory, {
    'workflow.yml': WORKFLOWS[0],
    'event.json': JSON.stringify({ number: 7, pull_request: github.pull }),
  });

  const args = [
    [
      'pull_request',
      '--workflows',
      join(inputDirectory, 'workflow.yml'),
      '--eventpath',
      join(inputDirectory, 'event.json'),
    ],
    ['--platform', 'ubuntu-latest=-self-hosted', '--no-cache-server', '--action-offline-mode'],
    ['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
    ['--local-repository', `org/skill-lint@v1=${actionDirectory}`, '--secret', `GITHUB_TOKEN=${TOKEN}`],
    ['--env', `GITHUB_API_URL=${github.url}`, '--env', `GITHUB_SERVER_URL=${github.url}`],
  ];
  expect((await runProgram('node', ['--version'], {})).stdout).toMatch(/^v24\./);
  const { status, stdout, stderr } = await runProgram('act', args.flat(), {
    cwd: clone.root,
    env: { ACT_DISABLE_VERSION_CHECK: '1' },
  });
  expect(stdout + stderr).toContain('1 new error in 1 changed skill');
  expect([status, github.comments.length, github.reviewComments.length]).toEqual([1, 1, 1]);
});
