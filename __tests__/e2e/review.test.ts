import { createSkill } from '../support/lint.js';
import { BROKEN_SKILL, runPullRequest, startFakeGitHub } from '../support/scenario.js';
import { FAKE_GITHUB_TOKEN } from '../support/secrets.js';

const FILLER_TEXT = Array.from({ length: 20 }, (_, index) => `Step ${index}.`).join('\n');

test("uses the head's line numbers, and posts nothing on a re-run or after a rebase", async () => {
  const github = await startFakeGitHub(createSkill({ body: FILLER_TEXT }));
  github.pushPullRequest(createSkill({ body: `${FILLER_TEXT}\nSee [the rules](rules.md).` }));
  github.push('main', createSkill({ body: `One.\nTwo.\nThree.\n${FILLER_TEXT}` }));
  github.updateTestMerge();
  const run = await runPullRequest(github);
  expect(run.report.findings[0].line).toBe(29);
  expect(run.stdout).toContain(',line=26,');
  expect(github.comments[0].body).toContain('#L26');
  expect(github.reviewComments).toMatchObject([{ path: 'skills/csv-tidy/SKILL.md', line: 26, side: 'RIGHT' }]);
  expect(github.reviewComments[0].body).toMatch(/^<!-- skill-lint:finding:6219c0e29274476f -->\n/);

  await runPullRequest(github);
  github.origin.git('rebase', '-q', 'main', 'topic');
  github.pushPullRequest({});
  await runPullRequest(github);
  expect([github.reviews.length, github.reviewComments.length]).toEqual([1, 1]);
});

test('deletes the comment on a fixed finding, unless it has a reply', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(createSkill({ body: '[a](a.md)\n\n[b](b.md)' }));
  await runPullRequest(github);
  const [repliedComment] = github.reviewComments;
  const reply = github.addRecord(github.reviewComments, {
    user: { login: 'author' },
    in_reply_to_id: repliedComment.id,
    body: 'On it.',
  });
  const forged = github.addRecord(github.reviewComments, { user: { login: 'other-user' }, body: repliedComment.body });
  github.pushPullRequest(createSkill());
  await runPullRequest(github);
  expect(github.reviewComments).toEqual([repliedComment, reply, forged]);
});

test.each([
  ['an unquoted colon', createSkill({ description: 'Tidies CSV files. Use for: ragged rows' })],
  ['the wrong letter case', createSkill({ body: 'See [```a```](RULES.md).', files: { 'rules.md': 'Pad.\n' } })],
  ['a byte-order mark', { 'skills/csv-tidy/SKILL.md': `\uFEFF${Object.values(createSkill())}` }],
  [
    'full-width colons',
    { 'skills/csv-tidy/SKILL.md': '---\nname：csv-tidy\ndescription：整理表格。行不齐时使用。\n---\n补齐每一行。\n' },
  ],
])('the suggestion for %s fixes the skill', async (_, files) => {
  const github = await startFakeGitHub();
  github.pushPullRequest(files);
  expect((await runPullRequest(github)).status).toBe(1);
  const [{ path, line, start_line = line, body }] = github.reviewComments;
  const lines = files[path].split('\n');
  lines.splice(start_line - 1, line - start_line + 1, /^(`{3,})suggestion\n([^]*)\n\1$/m.exec(body)[2]);
  github.pushPullRequest({ [path]: lines.join('\n') });
  expect((await runPullRequest(github)).report.findings).toEqual([]);
  expect(github.reviewComments).toEqual([]);
});

test("a finding in a symlinked file is reported at the link's target", async () => {
  const github = await startFakeGitHub({
    ...createSkill({ body: 'See `rules.md`.', files: { 'rules.md': { link: '../../shared/rules.md' } } }),
    'shared/rules.md': 'Pad.\n',
  });
  github.pushPullRequest({ 'shared/rules.md': 'Pad.\n\nSee [more](more.md).\n' });
  const run = await runPullRequest(github);
  expect(run.report.findings).toMatchObject([{ file: 'skills/csv-tidy/rules.md', realFile: 'shared/rules.md' }]);
  expect(run.stdout).toContain('file=shared/rules.md,line=3,');
  expect(github.comments[0].body).toContain('/shared/rules.md?plain=1#L3');
  expect(github.reviewComments).toMatchObject([{ path: 'shared/rules.md', line: 3 }]);
});

test('a finding outside the diff is in the summary only', async () => {
  const github = await startFakeGitHub(
    createSkill({ body: 'See [the rules](rules.md).', files: { 'rules.md': 'Pad.\n' } }),
  );
  github.pushPullRequest({ 'skills/csv-tidy/rules.md': null });
  await runPullRequest(github);
  expect(github.comments[0].body).toContain('`rules.md` does not exist');
  expect(github.reviews).toEqual([]);
});

test('700 broken skills get a comment, a summary and annotations within the limits', async () => {
  const github = await startFakeGitHub();
  const names = Array.from({ length: 700 }, (_, index) => `task-${index}`);
  github.pushPullRequest(
    Object.assign(
      {},
      ...names.map((name) =>
        createSkill({
          directory: `skills/${name}`,
          name,
          description: `Use for ${name}.`,
          body: `[a](${name}-${'表'.repeat(150)}.md)`,
        }),
      ),
    ),
  );
  const run = await runPullRequest(github);
  await runPullRequest(github);
  expect(run.outputs.errors).toBe('700');
  expect(github.comments[0].body).toContain('700 new errors in 700 changed skills');
  expect(github.comments[0].body).toContain(
    `680 more not shown here; see the [job summary](${github.url}/org/skills/actions/runs/42)`,
  );
  expect(run.summary).toContain('task-699-');
  expect(Buffer.byteLength(run.summary)).toBeLessThan(1024 * 1024);
  expect(run.stdout.match(/^::error/gm)).toHaveLength(10);
  expect([github.reviews.length, github.reviewComments.length]).toEqual([1, 20]);
});

test('review: false posts only the summary', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(BROKEN_SKILL);
  await runPullRequest(github, { inputs: { review: false } });
  expect([github.comments.length, github.reviews.length]).toEqual([1, 0]);
});

test('a line that contains a secret gets no suggestion, which would repeat the secret', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(
    createSkill({ body: `See [the rules](RULES.md) with ${FAKE_GITHUB_TOKEN}.`, files: { 'rules.md': 'Pad.\n' } }),
  );
  await runPullRequest(github);
  const postedText = github.reviewComments.map(({ body }) => body).join();
  expect(postedText).toContain('missing-file');
  expect(postedText).not.toContain('suggestion');
  expect(postedText).not.toContain(FAKE_GITHUB_TOKEN.slice(8));
});
