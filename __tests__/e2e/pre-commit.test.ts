// Uses the environment variables that pre-commit sets. workflows/programs.check.ts runs pre-commit itself.
import { createSkill, SKILL_FILE_PATH } from '../support/lint.js';
import { createRepository } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';

const BROKEN = createSkill({ description: 'Use for: rows' });
const REF_RANGE = { PRE_COMMIT_FROM_REF: 'main', PRE_COMMIT_TO_REF: 'topic' };
const runHook = (repo, env, ...args) => runBuiltCli(repo, ['--staged', ...args], { PRE_COMMIT: '1', ...env });

function createBrokenBranch() {
  const repo = createRepository(createSkill());
  repo.git('checkout', '-q', '-b', 'topic');
  repo.commit(BROKEN);
  return repo;
}

test.each([REF_RANGE, { PRE_COMMIT_LOCAL_BRANCH: 'refs/heads/topic' }])('checks the pushed ref for %j', async (env) => {
  const repo = createBrokenBranch();
  repo.git('checkout', '-q', 'main');
  expect((await runHook(repo, env)).status).toBe(1);
});

test('--fix edits the work tree only if the pushed commit is checked out, and the push still fails', async () => {
  const repo = createBrokenBranch();
  repo.git('checkout', '-q', '-b', 'later');
  repo.commit();
  expect(await runHook(repo, REF_RANGE, '--fix')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('skipped'),
  });
  expect(repo.git('status', '--porcelain')).toBe('');
  repo.git('checkout', '-q', 'topic');
  expect((await runHook(repo, REF_RANGE, '--fix')).status).toBe(1);
  expect(repo.git('status', '--porcelain')).toBe(`M ${SKILL_FILE_PATH}`);
});

test('with a file staged, a commit checks the change and any other run checks every skill', async () => {
  const repo = createRepository(BROKEN).write({ 'notes.md': 'Hello.\n' });
  repo.git('add', '.');
  expect((await runHook(repo, { GIT_INDEX_FILE: '.git/index' })).status).toBe(0);
  expect((await runHook(repo, {})).status).toBe(1);
});
