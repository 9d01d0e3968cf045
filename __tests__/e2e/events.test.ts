import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { createSkill } from '../support/lint.js';
import { BROKEN_SKILL, PDF_SKILL, runEvent, runPullRequest, startFakeGitHub } from '../support/scenario.js';

const NULL_COMMIT = '0'.repeat(40);
const PREEXISTING_ERROR = createSkill({ ...PDF_SKILL, body: 'See [it](gone.md).' });
const listCheckedSkills = ({ report }) => report.skills.map(({ name, status }) => `${name} ${status}`);
const createWorkflowRunPayload = (github, fields) => ({
  workflow_run: {
    event: 'pull_request',
    head_branch: 'topic',
    head_sha: github.pull.head.sha,
    head_repository: github.pull.head.repo,
    pull_requests: [],
    ...fields,
  },
});

describe('merge_group', () => {
  const runMergeGroup = (github, base_sha, sha) =>
    runEvent(github, 'merge_group', { merge_group: { base_ref: 'refs/heads/main', base_sha, head_sha: sha } }, { sha });

  test('fails on an error from the previous queue entry, and posts nothing', async () => {
    const github = await startFakeGitHub({ ...createSkill(), ...PREEXISTING_ERROR });
    const previousEntry = github.push('queue', BROKEN_SKILL);
    const run = await runMergeGroup(github, previousEntry, github.push('queue', { 'README.md': 'Hello.\n' }));
    expect([run.status, listCheckedSkills(run), github.writes]).toEqual([1, ['csv-tidy modified'], []]);
  });

  test('a re-run after the merge still checks the change', async () => {
    const github = await startFakeGitHub();
    const before = github.resolveRef('main');
    expect(listCheckedSkills(await runMergeGroup(github, before, github.push('main', BROKEN_SKILL)))).toEqual([
      'csv-tidy modified',
    ]);
  });
});

describe('push', () => {
  const runPush = (github, branch, fields) =>
    runEvent(
      github,
      'push',
      { ref: `refs/heads/${branch}`, after: github.resolveRef(branch), ...fields },
      { sha: github.resolveRef(branch) },
    );

  test('compares with the previous commit', async () => {
    const github = await startFakeGitHub({ ...createSkill(), ...PREEXISTING_ERROR });
    const before = github.resolveRef('main');
    github.push('main', BROKEN_SKILL);
    expect(listCheckedSkills(await runPush(github, 'main', { before }))).toEqual(['csv-tidy modified']);
  });

  test('compares a new or force-pushed branch with the default branch', async () => {
    const github = await startFakeGitHub({ ...createSkill(), ...PREEXISTING_ERROR });
    const first = github.push('topic', BROKEN_SKILL);
    github.origin.git('commit', '-q', '--amend', '-m', 'Reworded');
    for (const fields of [
      { before: NULL_COMMIT, created: true },
      { before: first, forced: true },
    ]) {
      const run = await runPush(github, 'topic', fields);
      expect([run.status, listCheckedSkills(run)]).toEqual([1, ['csv-tidy modified']]);
    }
  });

  test.each([[{ before: NULL_COMMIT, created: true }], [{ before: 'a'.repeat(40), forced: true }]])(
    'without a previous commit, checks every skill and prints a notice: %j',
    async (fields) => {
      const run = await runPush(await startFakeGitHub(PREEXISTING_ERROR), 'main', fields);
      expect([run.status, listCheckedSkills(run)]).toEqual([1, ['pdf-merge null']]);
      expect(run.stdout).toContain('every skill is checked');
    },
  );

  test('a deletion has nothing to check', async () => {
    const github = await startFakeGitHub(PREEXISTING_ERROR);
    const run = await runPush(github, 'main', { before: github.resolveRef('main'), after: NULL_COMMIT, deleted: true });
    expect([run.status, run.outputs.skills]).toEqual([0, '0']);
  });
});

test.each(['workflow_dispatch', 'schedule'])('%s checks every skill', async (event) => {
  const run = await runEvent(await startFakeGitHub({ ...createSkill(), ...PREEXISTING_ERROR }), event, {});
  expect([run.status, listCheckedSkills(run)]).toEqual([1, ['csv-tidy null', 'pdf-merge null']]);
  expect(run.summary).toContain('1 error in 2 skills');
});

describe('pull_request_target', () => {
  const runPullRequestTarget = (github, inputs) =>
    runEvent(github, 'pull_request_target', { pull_request: github.pull }, { inputs });

  test("checks the pull request, under the base's config and suppressions", async () => {
    const github = await startFakeGitHub();
    github.pushPullRequest({
      ...createSkill({ body: '<!-- skill-lint-disable-next-line missing-file -->\n[a](a.md)' }),
      '.skill-lint.yml': 'rules: { missing-file: off }\n',
    });
    expect((await runPullRequestTarget(github)).status).toBe(1);
    expect(github.comments[0].body).toContain('1 new error');
    expect((await runPullRequestTarget(github, { 'config-from': 'head' })).status).toBe(0);
  });

  test("uses the config at the base branch's tip, not at the merge base", async () => {
    const github = await startFakeGitHub({ ...createSkill(), '.skill-lint.yml': 'rules: { missing-file: off }\n' });
    github.pushPullRequest(BROKEN_SKILL);
    github.push('main', { '.skill-lint.yml': null });
    expect((await runPullRequestTarget(github)).status).toBe(1);
  });
});

describe('workflow_run', () => {
  // The comment folds a trivial cost table; the job summary does not.
  const omitTokenCost = (markdown) => markdown.replace(/\*\*Token cost.*(?=<sub>)/s, '');

  test("comments on a fork's pull request, which the first run could not", async () => {
    const github = await startFakeGitHub();
    github.pushPullRequest(BROKEN_SKILL, { fork: true });
    const first = await runPullRequest(github);
    expect([first.status, github.comments]).toEqual([1, []]);
    expect(first.stdout).toMatch(/^::notice.*from a fork gets a read-only token/m);
    github.readOnly = false;
    await runEvent(github, 'workflow_run', createWorkflowRunPayload(github));
    expect(github.comments.map(({ body }) => omitTokenCost(body))).toEqual([omitTokenCost(first.summary)]);
    expect(github.reviewComments).toHaveLength(1);
  });

  describe('when only the merge is broken', () => {
    async function createDivergedBranches() {
      const github = await startFakeGitHub(createSkill({ files: { 'rules.md': 'Pad.\n' } }));
      github.pushPullRequest({ 'skills/csv-tidy/SKILL.md': BROKEN_SKILL['skills/csv-tidy/SKILL.md'] }, { fork: true });
      github.push('main', { 'skills/csv-tidy/rules.md': null });
      github.updateTestMerge();
      github.readOnly = false;
      return github;
    }

    test('the comment agrees with the check', async () => {
      const github = await createDivergedBranches();
      const first = await runPullRequest(github, { inputs: { comment: false, review: false } });
      await runEvent(github, 'workflow_run', createWorkflowRunPayload(github));
      expect([first.status, omitTokenCost(github.comments[0].body)]).toEqual([1, omitTokenCost(first.summary)]);
    });

    test.each([
      ['is deleted', (github) => github.origin.git('update-ref', '-d', 'refs/pull/7/merge')],
      ['is of an older head', (github) => (github.pull.head.sha = github.push('topic', { 'README.md': '' }))],
    ])('checks the head commit if the test merge %s', async (_, invalidateMerge) => {
      const github = await createDivergedBranches();
      invalidateMerge(github);
      const run = await runEvent(github, 'workflow_run', createWorkflowRunPayload(github));
      expect([run.status, listCheckedSkills(run)]).toEqual([0, ['csv-tidy modified']]);
    });
  });

  test.each([
    [{ event: 'push' }, 0],
    [{ head_sha: 'a'.repeat(40) }, 0],
    [{ head_repository: { id: 99, owner: { login: 'org' } } }, 2],
  ])('posts nothing for %j', async (fields, status) => {
    const github = await startFakeGitHub();
    github.pushPullRequest(BROKEN_SKILL);
    expect([
      (await runEvent(github, 'workflow_run', createWorkflowRunPayload(github, fields))).status,
      github.writes,
    ]).toEqual([status, []]);
  });
});

test('reaches an Enterprise Server API through a proxy', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  github.addRecord(github.comments, { body: '<!-- skill-lint:summary -->\nOld.' });
  const tunnels = new Set();
  const proxy = createServer().on('connect', (request, client) => {
    tunnels.add(request.url);
    const server = connect(new URL(github.url).port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client
      .on('error', () => {})
      .pipe(server.on('error', () => {}))
      .pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  // @actions/github bypasses the proxy for loopback, so the API has a host name that only the test proxy resolves.
  const env = {
    GITHUB_API_URL: 'http://ghes.test/api/v3',
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: '127.0.0.1',
  };
  await runPullRequest(github, { env });
  proxy.close();
  expect([...tunnels]).toEqual(['ghes.test:80']);
  expect(github.comments[0].body).toContain('1 new error');
});
