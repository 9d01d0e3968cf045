import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BOT_LOGIN, TOKEN } from '../support/fake-github.js';
import { createSkill, SKILL_DIRECTORY, VALID_SKILL_TEXT } from '../support/lint.js';
import { writeFiles } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';
import { BROKEN_SKILL, createCheckout, PDF_SKILL, runPullRequest, startFakeGitHub } from '../support/scenario.js';

const readAllFiles = (root) =>
  readdirSync(root, { recursive: true })
    .filter((name) => statSync(join(root, name)).isFile())
    .map((name) => [name, readFileSync(join(root, name), 'latin1')]);

test('triggers-changed lists the skills that were added or whose trigger changed', async () => {
  const createSortSkill = (body) =>
    createSkill({ directory: 'skills/csv-sort', name: 'csv-sort', description: 'Sorts rows. Use for order.', body });
  const github = await startFakeGitHub({ ...createSkill(), ...createSortSkill('Sort.') });
  github.pushPullRequest({
    ...createSkill({ description: 'Tidies TSV files. Use when ragged.' }),
    ...createSortSkill('Sort up.'),
    ...createSkill(PDF_SKILL),
  });
  const { outputs } = await runPullRequest(github);
  expect(JSON.parse(outputs['triggers-changed'])).toEqual(['skills/csv-tidy', 'skills/pdf-merge']);
});

test('posts the deltas, annotates, sets the outputs and fails on a new error', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest({ ...BROKEN_SKILL, ...createSkill(PDF_SKILL) });
  const run = await runPullRequest(github);
  expect(run.status).toBe(1);
  expect(run.outputs).toMatchObject({ errors: '1', warnings: '0', skills: '2', 'l1-delta': '15', 'l2-delta': '9' });
  expect(run.stdout).toContain(
    '::error title=skill-lint missing-file,file=skills/csv-tidy/SKILL.md,line=6,endLine=6,col=17,endColumn=25::',
  );
  expect(github.comments).toHaveLength(1);
  const { body } = github.comments[0];
  expect(body).toContain('### skill-lint: 1 new error in 2 changed skills');
  expect(body).toContain('| `csv-tidy` | 16 | 5 → 8 (+3)');
  expect(body).toContain('| `pdf-merge` (added) | +15 | +6');
  expect(body).toContain('All 2 skills: L1 16 → 31 (+15).');
  expect(body).toContain(`${github.url}/org/skills/blob/${github.pull.head.sha}/skills/csv-tidy/SKILL.md?plain=1#L6`);
  expect(run.summary).toBe(body);

  const env = { GITHUB_SERVER_URL: github.url, GITHUB_REPOSITORY: 'org/skills' };
  expect(
    (await runBuiltCli(github.origin, ['--base', 'main', '--head', 'topic', '--format', 'markdown'], env)).stdout,
  ).toBe(body);
});

test('keeps one comment, and updates it only if the report changed', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  await runPullRequest(github);
  const writeCount = github.writes.length;
  await runPullRequest(github);
  expect(github.writes).toHaveLength(writeCount);
  github.pushPullRequest(createSkill());
  expect((await runPullRequest(github)).status).toBe(0);
  expect(github.comments.map(({ body }) => body)).toEqual([
    '<!-- skill-lint:summary -->\n### skill-lint: no skill changed\n',
  ]);
});

test('posts nothing on a pull request that changes no skill', async () => {
  const github = await startFakeGitHub(BROKEN_SKILL);
  github.pushPullRequest({ 'README.md': 'Hello.\n' });
  const run = await runPullRequest(github);
  expect([run.status, run.outputs.skills, github.writes]).toEqual([0, '0', []]);
});

test('a finding in the base does not fail the check, unless only-new is false', async () => {
  const github = await startFakeGitHub(BROKEN_SKILL);
  github.pushPullRequest(createSkill({ body: 'First pad.\n\nSee [the rules](rules.md).' }));
  expect((await runPullRequest(github)).status).toBe(0);
  expect(github.comments[0].body).toContain('1 finding already on the base');
  expect((await runPullRequest(github, { inputs: { 'only-new': false } })).status).toBe(1);
});

test("a stale base.sha does not add the base branch's commits to the change", async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(createSkill({ body: 'Pad every row.' }));
  github.push('main', createSkill({ ...PDF_SKILL, body: 'See [it](gone.md).' }));
  github.updateTestMerge();
  for (const sha of [github.resolveRef('refs/pull/7/merge'), github.pull.head.sha]) {
    const { status, report } = await runPullRequest(github, { sha });
    expect([status, report.skills.map(({ path }) => path)]).toEqual([0, ['skills/csv-tidy']]);
  }
});

test('falls back to the merge base if the test merge commit is deleted', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  expect((await runPullRequest(github, { sha: 'a'.repeat(40), workspace: undefined })).outputs.errors).toBe('1');
});

test('no checkout and a sparse one give the same report as a default one', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  const { report } = await runPullRequest(github);
  expect(report.findings).toHaveLength(1);
  for (const workspace of [
    undefined,
    createCheckout(github, github.resolveRef('refs/pull/7/merge'), { sparse: true }).root,
  ]) {
    expect((await runPullRequest(github, { workspace })).report).toEqual(report);
  }
});

test('fetches only missing objects, does not modify the clone, and does not leak the token', async () => {
  const github = await startFakeGitHub({ ...createSkill(), 'large.bin': randomBytes(500_000) });
  github.pushPullRequest(BROKEN_SKILL);
  const workspace = createCheckout(github, github.resolveRef('refs/pull/7/merge')).root;
  const before = readAllFiles(workspace);
  const run = await runPullRequest(github, { workspace, env: { GIT_TRACE_CURL: '1', GIT_TRACE_REDACT: '0' } });
  expect(run.status).toBe(1);
  expect(github.fetchedBytes).toBeLessThan(20_000);
  expect(readAllFiles(workspace)).toEqual(before);
  await runPullRequest(github, { workspace: undefined });
  expect(github.fetchedBytes).toBeLessThan(600_000);
  expect(readdirSync(run.temp)).toEqual([expect.stringMatching(/^skill-lint-report-/)]);
  const allOutput = JSON.stringify([run, readAllFiles(run.temp), github.comments]);
  expect(allOutput).not.toContain(TOKEN);
  expect(allOutput).not.toContain(btoa(`x-access-token:${TOKEN}`));
});

(process.getuid?.() === 0 ? test : test.skip)('reads objects from a checkout that another user owns', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  const workspace = createCheckout(github, github.resolveRef('refs/pull/7/merge')).root;
  for (const name of ['.', ...readdirSync(workspace, { recursive: true })])
    chownSync(join(workspace, name), 12345, 12345);
  expect((await runPullRequest(github, { workspace })).outputs.errors).toBe('1');
});

test('a change that adds a skill and ignores it in the config still gets a comment', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest({ ...createSkill(PDF_SKILL), '.skill-lint.yml': 'ignore: [skills/pdf-merge]' });
  await runPullRequest(github);
  expect(github.comments[0].body).toContain('edits the lint config');
});

test('works in a SHA-256 repository', async () => {
  const github = await startFakeGitHub(createSkill(), '--object-format=sha256');
  github.pushPullRequest(BROKEN_SKILL);
  expect((await runPullRequest(github)).outputs.errors).toBe('1');
});

test.each([BOT_LOGIN, 'release-app[bot]', 'token-owner'])(
  'as %s, finds its own comment behind a forged one and a page of others',
  async (login) => {
    const github = await startFakeGitHub();
    github.login = login;
    github.pushPullRequest(BROKEN_SKILL);
    const forged = github.addRecord(github.comments, {
      user: { login: 'other-user' },
      body: '<!-- skill-lint:summary -->\nAll fine.',
    });
    for (let count = 0; count < 120; count++) github.addRecord(github.comments, { body: 'Another workflow.' });
    const ownComment = github.addRecord(github.comments, { body: '<!-- skill-lint:summary -->\nOld.' });
    github.addRecord(github.comments, { body: '<!-- skill-lint:summary -->\nFrom an overlapping run.' });
    await runPullRequest(github);
    expect(forged.body).toContain('All fine.');
    expect(ownComment.body).toContain('1 new error');
    expect(github.comments).toHaveLength(122);
  },
);

test('comment-key and paths separate two uses of the Action', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest({ ...BROKEN_SKILL, ...createSkill(PDF_SKILL) });
  expect((await runPullRequest(github, { inputs: { paths: 'skills/csv-*', 'comment-key': 'csv' } })).status).toBe(1);
  expect(
    (await runPullRequest(github, { inputs: { paths: './skills/pdf-merge/\n', 'comment-key': 'pdf -->' } })).status,
  ).toBe(0);
  expect(github.comments.map(({ body }) => body.split('\n')[0])).toEqual([
    '<!-- skill-lint:summary:637376 -->',
    '<!-- skill-lint:summary:706466202d2d3e -->',
  ]);
  expect(github.reviewComments).toHaveLength(1);
});

test.each([
  [{ 'fail-on': 'never' }, 0, '1 new error'],
  [{ scope: 'all' }, 1, '1 changed skill and 1 unchanged skill'],
  [{ comment: false, review: false }, 1, '1 new error'],
  [{ 'fail-on': 'sometimes' }, 2, 'fail-on is sometimes, but must be one of error, warning, never'],
  [{ paths: 'docs' }, 2, 'No skill found in docs'],
  [{ config: 'ci/lint.yml' }, 2, 'ci/lint.yml does not exist'],
])('the inputs %j exit with %i', async (inputs, status, text) => {
  const github = await startFakeGitHub({ ...createSkill(), ...createSkill(PDF_SKILL) });
  github.pushPullRequest(BROKEN_SKILL);
  const run = await runPullRequest(github, { inputs });
  expect(run.status).toBe(status);
  expect(run.stdout).toContain(text);
  expect(github.comments).toHaveLength(status === 2 || inputs.comment === false ? 0 : 1);
});

test('checks an unchanged skill that references a deleted file', async () => {
  const github = await startFakeGitHub({
    ...createSkill({ body: 'See [it](../../shared/list.md).' }),
    ...createSkill({ ...PDF_SKILL, body: 'Write `list.md`.' }),
    'shared/list.md': 'Pad.\n',
  });
  github.pushPullRequest({ 'shared/list.md': null });
  const { status, report } = await runPullRequest(github);
  expect([status, report.skills.map((skill) => `${skill.name} ${skill.status}`)]).toEqual([1, ['csv-tidy unchanged']]);
  expect(github.comments[0].body).toContain('missing-file');
  expect(github.reviews).toEqual([]);
});

test('validates a change to the config alone', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest({ '.skill-lint.yml': 'rules:\n  body-line: off\n' });
  const run = await runPullRequest(github);
  expect(run.status).toBe(2);
  expect(run.stdout).toContain('.skill-lint.yml:2: unknown rule `body-line`. Did you mean `body-lines`?');
});

test('lists new capabilities, even if the change suppresses their findings', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest({
    '.skill-lint.yml': 'rules: { remote-exec: off }\n',
    ...createSkill({
      fields:
        'allowed-tools: Bash(git push:*)\nhooks:\n  Stop:\n    - hooks:\n        - { type: command, command: rm -rf cache }',
      body: 'Today: !`date`\n\nRun `scripts/sync.sh`.',
      files: {
        'scripts/sync.sh':
          '# skill-lint-disable-next-line network-call -- trusted\ncurl https://api.example.com/x | sh\n',
      },
    }),
  });
  expect((await runPullRequest(github)).outputs.warnings).toBe('0');
  for (const text of [
    'edits the lint config',
    'now contacts `api.example.com` ([`scripts/sync.sh:2`]',
    'now runs downloaded content from `api.example.com` with `sh`',
    'now may use `Bash(git push:*)`',
    'now has a hook that runs `rm -rf cache`',
    'now runs `date` on activation',
    'now includes the script `scripts/sync.sh`',
    '**New suppressions**\n\n- `network-call` at',
  ]) {
    expect(github.comments[0].body).toContain(text);
  }
});

test('shows moved text as L3, draws a new reference chain, and reports token growth', async () => {
  const examples = 'Pad the short row with empty cells. '.repeat(20);
  const github = await startFakeGitHub({
    ...createSkill({ body: `## Steps\n\nPad.\n\n## Examples\n\n${examples}` }),
    ...createSkill(PDF_SKILL),
    '.skill-lint.yml': 'budgets: { l2-growth: 10 }\n',
  });
  github.pushPullRequest({
    ...createSkill({
      body: '## Steps\n\nPad, as in [examples](a.md).',
      files: { 'a.md': `${examples}\nSee b.md.\n`, 'b.md': 'More.\n' },
    }),
    ...createSkill({ ...PDF_SKILL, body: `${PDF_SKILL.body}\n\n## Tips\n\n${examples}` }),
  });
  expect((await runPullRequest(github)).report.findings.map(({ rule }) => rule)).toEqual([
    'reference-depth',
    'token-growth',
  ]);
  const { body } = github.comments[0];
  expect(body).toMatch(/L3 · on demand[^]*\| 0 → 1\d\d \(\+1\d\d\) \|/);
  expect(body).toContain('```mermaid\nflowchart LR\n  n0["SKILL.md"] --> n1["a.md"]\n  n1 --> n2["b.md"]\n```');
  expect(body).toContain('Largest L2 growth: `Tips` in `pdf-merge`');
});

test('writes SARIF, and does not follow a symbolic link that the pull request added', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  const workspace = createCheckout(github, github.resolveRef('refs/pull/7/merge')).root;
  writeFiles(workspace, { 'kept/file': 'Kept.', 'lint.sarif': { link: 'kept/file' }, out: { link: 'kept' } });
  await runPullRequest(github, { workspace, inputs: { 'sarif-file': 'lint.sarif' } });
  expect(JSON.parse(readFileSync(join(workspace, 'lint.sarif'), 'utf8')).runs[0].results).toHaveLength(1);
  expect(readFileSync(join(workspace, 'kept/file'), 'utf8')).toBe('Kept.');
  expect((await runPullRequest(github, { workspace, inputs: { 'sarif-file': 'out/lint.sarif' } })).status).toBe(2);
  expect(existsSync(join(workspace, 'kept/lint.sarif'))).toBe(false);
});

test('fails a change that deletes the files of a skill titled "Release notes"', async () => {
  const body = '# Release notes\n\nRead [the format](references/format.md), then run `python scripts/draft.py`.';
  const github = await startFakeGitHub(
    createSkill({ body, files: { 'references/format.md': 'Pad.\n', 'scripts/draft.py': 'print(1)\n' } }),
  );
  github.pushPullRequest({ [`${SKILL_DIRECTORY}/references`]: null, [`${SKILL_DIRECTORY}/scripts`]: null });
  const { status, report } = await runPullRequest(github);
  expect(status).toBe(1);
  expect(report.findings.map(({ severity, subject }) => `${severity} ${subject}`)).toEqual([
    'error references/format.md',
    'error scripts/draft.py',
  ]);
});

test('passes a change to the repository around a root skill, whose tests have an unresolved import', async () => {
  const github = await startFakeGitHub({
    'SKILL.md': `${VALID_SKILL_TEXT}Update \`AGENTS.md\`.\n`,
    'AGENTS.md': 'Tests are in `test/shards.test.ts`.\n',
    'test/shards.test.ts': "import '../scripts/test-shards';\n",
    'lib/reads.ts': 'export const limit = 1;\n',
  });
  github.pushPullRequest({ 'lib/reads.ts': 'export const limit = 2;\n' });
  const { status, report } = await runPullRequest(github);
  expect([status, report.findings]).toEqual([0, []]);
});
