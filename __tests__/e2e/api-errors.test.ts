import { createSkill } from '../support/lint.js';
import { BROKEN_SKILL, repeatForever, runPullRequest, runWithFaults, startFakeGitHub } from '../support/scenario.js';

const CREATE_COMMENT = 'POST /issues';
const CREATE_REVIEW = 'POST /pulls';

const SHORT_TIMEOUT = { env: { SKILL_LINT_REQUEST_TIMEOUT_MS: '1000' } };

// The server compiles each route's schema on first use, which must not count towards `SHORT_TIMEOUT`.
beforeAll(() => runWithFaults([]));

describe('an API failure does not affect the verdict', () => {
  test.each([
    [
      'a missing permission',
      { request: CREATE_COMMENT, status: 403, message: 'Resource not accessible by integration' },
      'pull-requests: write',
    ],
    [
      'a rejected body',
      { request: CREATE_COMMENT, status: 422, message: 'Validation Failed' },
      'Validation Failed (HTTP 422)',
    ],
    [
      'a long rate limit',
      {
        request: CREATE_COMMENT,
        status: 403,
        headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(2 ** 32) },
      },
      'rate limit',
    ],
    ['an unavailable API', { request: 'GET', status: 503 }, 'HTTP 503'],
  ])('%s', async (_, fault, expectedMessage) => {
    for (const [files, status] of [
      [BROKEN_SKILL, 1],
      [createSkill({ body: 'Pad.' }), 0],
    ]) {
      const { run } = await runWithFaults([repeatForever(fault)], files);
      expect(run.status).toBe(status);
      expect(run.stdout.split('\n').find((line) => line.startsWith('::warning'))).toContain(expectedMessage);
      expect(run.summary).toContain('### skill-lint');
    }
  });

  test('a request timeout', async () => {
    const { run } = await runWithFaults(
      [repeatForever({ request: 'GET', stall: true })],
      createSkill({ body: 'Pad.' }),
      SHORT_TIMEOUT,
    );
    expect(run.status).toBe(0);
    expect(run.stdout).toContain(
      'The summary comment may not have been posted: the GitHub API request timed out after 1 s',
    );
  });

  test.each([true, false])(
    'after a timeout (saved: %s), the comment and the review are posted once',
    async (afterSaving) => {
      const faults = [CREATE_COMMENT, CREATE_REVIEW].map((request) => ({ request, stall: true, afterSaving }));
      const { github, run } = await runWithFaults(faults, BROKEN_SKILL, SHORT_TIMEOUT);
      expect([run.status, github.comments.length, github.reviews.length]).toEqual([1, 1, 1]);
      expect(run.stdout).not.toContain('posted');
    },
  );

  test('an update that is saved before a timeout is not reported as a failure', async () => {
    const { github } = await runWithFaults([], createSkill({ body: 'Pad.' }));
    github.pushPullRequest(BROKEN_SKILL);
    github.faults = [{ request: 'PATCH', stall: true, afterSaving: true }];
    const run = await runPullRequest(github, SHORT_TIMEOUT);
    expect([github.comments.length, github.reviews.length]).toEqual([1, 1]);
    expect(github.comments[0].body).toContain('rules.md');
    expect(run.stdout).not.toContain('posted');
  });

  test('the review is posted after the comment fails', async () => {
    const { github, run } = await runWithFaults([repeatForever({ request: CREATE_COMMENT, status: 502 })]);
    expect([github.comments.length, github.reviews.length]).toEqual([0, 1]);
    expect(run.stdout).toContain('The summary comment may not have been posted');
  });

  test('the summary comment is posted if the review is rejected', async () => {
    const { github, run } = await runWithFaults([
      { request: CREATE_REVIEW, status: 422, message: 'Line could not be resolved' },
    ]);
    expect([run.status, github.comments.length, github.reviews.length]).toEqual([1, 1, 0]);
    expect(run.stdout).toContain('Some inline comments were not posted');
  });

  test.each([
    ['a short rate limit', { status: 429, headers: { 'retry-after': '1' } }],
    ['a 502 before saving', { status: 502 }],
    ['a 502 after saving', { status: 502, afterSaving: true }],
  ])('after %s, everything is posted exactly once', async (_, fault) => {
    const { github, run } = await runWithFaults(
      [CREATE_COMMENT, CREATE_REVIEW].map((request) => ({ ...fault, request })),
    );
    expect([run.status, github.comments.length, github.reviews.length]).toEqual([1, 1, 1]);
    expect(run.stdout).not.toContain('not posted');
  });

  test('nothing is posted if the head changed during the run', async () => {
    const github = await startFakeGitHub();
    github.pushPullRequest(BROKEN_SKILL);
    github.faults = [{ request: 'GET /issues', before: () => github.pushPullRequest(createSkill()) }];
    const run = await runPullRequest(github);
    expect([run.status, github.writes]).toEqual([1, []]);
    expect(run.stdout).toContain('has a newer commit');
  });
});

test('the other inline comments are posted if one is rejected', async () => {
  const rejection = { request: CREATE_REVIEW, status: 422, message: 'Validation Failed', times: 2 };
  const { github, run } = await runWithFaults([rejection], createSkill({ body: '[a](a.md)\n\n[b](b.md)' }));
  expect(github.reviewComments.map(({ body }) => body)).toEqual([expect.stringContaining('b.md')]);
  expect(run.stdout).toContain('Some inline comments were not posted');
});

test.each([
  ['a 5xx status', { status: 503 }, 3],
  ['a 4xx status', { status: 409 }, 1],
  ['a timeout', { stall: true }, 1],
  ['a rate limit of over 60 seconds', { status: 429, headers: { 'retry-after': '61' } }, 1],
])('the number of attempts after %s is bounded', async (_, fault, expectedCount) => {
  const faults = [repeatForever({ ...fault, request: 'GET /issues' })];
  const { github } = await runWithFaults(faults, BROKEN_SKILL, { ...SHORT_TIMEOUT, inputs: { review: false } });
  expect(github.requests.filter((route) => route.startsWith('GET /issues'))).toHaveLength(expectedCount);
});

test('the wait for rate limits is bounded in total', async () => {
  const faults = ['1', '60'].map((seconds) => ({
    request: 'GET /issues',
    status: 429,
    headers: { 'retry-after': seconds },
  }));
  const { github, run } = await runWithFaults(faults);
  expect(github.requests.filter((route) => route.startsWith('GET /issues'))).toHaveLength(2);
  expect(run.stdout).toContain('rate limit');
});

test('a GET and a GraphQL query are retried after a 5xx status', async () => {
  const { github } = await runWithFaults([], createSkill({ body: 'Pad.' }));
  github.pushPullRequest(BROKEN_SKILL);
  github.faults = ['GET /issues', 'POST /graphql'].map((request) => ({ request, status: 502, times: 2 }));
  await runPullRequest(github);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('rules.md') }]);
});
