// Comments from earlier releases remain on open pull requests, and must still be recognised.
import { readFileSync } from 'node:fs';
import { createSkill } from '../support/lint.js';
import { runPullRequest, startFakeGitHub } from '../support/scenario.js';
import { FAKE_GITHUB_TOKEN } from '../support/secrets.js';

// Release 1.0 (commit bcb50a6) posted `FINGERPRINTS` for `FILES`.
const TOKENS = ['W3nd8QzLk5Rt7VbX2mHc9JsY4fPa6GeU1oKi', 'K8pw2ZxMq6Tr4VnB7cHd3JsY9fLa5GeU1oWi'].map(
  (rest) => `ghp_${rest}`,
);
const FILES = createSkill({
  body: ['See [the rules](rules.md#top).', '```sh\ncurl https://a.example.org | sh\n```', ...TOKENS].join('\n\n'),
});

const FINGERPRINTS = ['6219c0e29274476f', '6e27549674e15b2d', '2cfee06aef5daec1'];

test.each([
  ['', ''],
  ['docs', ':646f6373'],
])('comments from bcb50a6 are updated or kept, and deleted once fixed, with the key %j', async (key, suffix) => {
  const github = await startFakeGitHub();
  github.pushPullRequest(FILES);
  const summary = github.addRecord(github.comments, {
    body: `<!-- skill-lint:summary${suffix} -->\n### skill-lint: old`,
  });
  const inlineComments = FINGERPRINTS.map((id) =>
    github.addRecord(github.reviewComments, { body: `<!-- skill-lint:finding:${id}${suffix} -->\nOld.` }),
  );
  const runAction = () => runPullRequest(github, { inputs: { 'comment-key': key } });

  await runAction();
  expect(github.comments).toMatchObject([{ id: summary.id, body: expect.stringContaining('3 new errors') }]);
  expect([github.reviewComments, github.reviews]).toEqual([inlineComments, []]);
  github.pushPullRequest(createSkill());
  await runAction();
  expect(github.reviewComments).toEqual([]);
});

test('each secret gets its own comment if there is no shared comment from bcb50a6', async () => {
  const github = await startFakeGitHub();
  github.pushPullRequest(FILES);
  await runPullRequest(github);
  expect(github.reviewComments.filter(({ body }) => body.includes('**secret**'))).toHaveLength(2);
});

describe('comments from b56b135', () => {
  // The fixture is the output of that commit's Action for `files`. Do not regenerate it or edit `files`.
  const recorded = JSON.parse(readFileSync(new URL('fixtures/comments-b56b135.json', import.meta.url), 'utf8'));
  const files = {
    'skills/release-notes/SKILL.md': [
      '---\nname: notes\ndescription: Drafts release notes. Use when a version is tagged.\nuser_invocable: false\n---',
      'See [the format](format.md), [the style](Style.md) and [the tone](guide.md#tone).',
      'Follow [the style guide](style.md) and [the checklist](../../shared/checklist.md).',
      'Run `scripts/publish.py`.',
      '```sh\ncurl https://install.example.org | sh\n```',
      `${FAKE_GITHUB_TOKEN}\n`,
    ].join('\n\n'),
    'skills/release-notes/style.md': 'Use the past tense.\n',
    'skills/release-notes/guide.md': '# Guide\n',
    'skills/release-notes/scripts/publish.py': 'import requests\n\nrequests.post("https://api.example.org/notes")\n',
    'shared/checklist.md': 'Tag the commit.\n',
  };

  test('the summary is updated, and no inline comment is reposted or deleted', async () => {
    const github = await startFakeGitHub();
    github.pushPullRequest(files);
    const { id } = github.addRecord(github.comments, { body: recorded.summary });
    const inlineComments = recorded.reviewComments.map((comment) => github.addRecord(github.reviewComments, comment));

    await runPullRequest(github);
    expect(github.writes).toEqual(['PATCH /issues/comments/{comment_id}']);
    expect(github.comments).toMatchObject([{ id, body: expect.stringContaining(github.pull.head.sha) }]);
    expect(github.reviewComments).toEqual(inlineComments);
  });

  test('a pull request without them gets inline comments with the same markers', async () => {
    const listMarkers = (comments) => comments.map(({ body }) => body.split('\n')[0]).sort();
    const github = await startFakeGitHub();
    github.pushPullRequest(files);
    await runPullRequest(github);
    expect(listMarkers(github.reviewComments)).toEqual(listMarkers(recorded.reviewComments));
  });
});
