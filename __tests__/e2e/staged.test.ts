import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSkill, SKILL_DIRECTORY, SKILL_FILE_PATH } from '../support/lint.js';
import { createRepository, Repository } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';

const LINKED = createSkill({ body: 'See [the rules](rules.md).', files: { 'rules.md': 'Pad.\n' } });
const getStagedExitStatus = async (repo, ...args) => (await runBuiltCli(repo, ['--staged', ...args])).status;

test('fails if a linked file is removed from the index but is still on disk', async () => {
  const repo = createRepository(LINKED);
  repo.git('rm', '-q', '--cached', `${SKILL_DIRECTORY}/rules.md`);
  expect(await getStagedExitStatus(repo)).toBe(1);
});

test('fails on a link to an untracked or intent-to-add file', async () => {
  const repo = createRepository(createSkill()).write(LINKED);
  repo.git('add', SKILL_FILE_PATH);
  expect(await getStagedExitStatus(repo)).toBe(1);
  repo.git('add', '-N', '.');
  expect(await getStagedExitStatus(repo)).toBe(1);
  repo.git('add', '.');
  expect(await getStagedExitStatus(repo)).toBe(0);
});

test('ignores unstaged changes', async () => {
  expect(await getStagedExitStatus(createRepository(createSkill()).write(createSkill({ name: 'other' })))).toBe(0);
});

test('a first commit is checked', async () => {
  const repo = new Repository().write(createSkill({ name: 'other' }));
  repo.git('add', '.');
  expect(await getStagedExitStatus(repo)).toBe(1);
});

test('--fix writes the file on disk, unless it has unstaged changes', async () => {
  const createWrongCaseSkill = (suffix = '') => createSkill({ body: `See [the rules](Rules.md).${suffix}` });
  const repo = createRepository(LINKED).write(createWrongCaseSkill());
  const readSkillFile = () => readFileSync(join(repo.root, SKILL_FILE_PATH), 'utf8');
  repo.git('add', '.');
  repo.write(createWrongCaseSkill(' Mine.'));
  expect((await runBuiltCli(repo, ['--staged', '--fix'])).stderr).toContain('has unstaged or uncommitted changes');
  expect(readSkillFile()).toBe(createWrongCaseSkill(' Mine.')[SKILL_FILE_PATH]);
  repo.write(createWrongCaseSkill());
  expect([await getStagedExitStatus(repo, '--fix'), readSkillFile()]).toEqual([1, LINKED[SKILL_FILE_PATH]]);
});
