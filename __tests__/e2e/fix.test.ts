import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSkill, SKILL_FILE_PATH, VALID_SKILL_TEXT } from '../support/lint.js';
import { createTemporaryDirectory, Repository, writeFiles } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';

const readText = (repo, path = SKILL_FILE_PATH) => readFileSync(join(repo.root, path), 'utf8');
const createSkillText = (options) => createSkill(options)[SKILL_FILE_PATH];
const FILES = createSkill({ files: { 'refs/house rules.md': '' } });

test.each([
  [`\uFEFF\n${VALID_SKILL_TEXT.replace('---', '--- ')}`, VALID_SKILL_TEXT],
  [VALID_SKILL_TEXT.replaceAll(': ', '：'), VALID_SKILL_TEXT],
  [
    createSkillText({ description: 'Use for: rows', fields: 'argument-hint: [a] [b]' }),
    createSkillText({ description: '"Use for: rows"', fields: 'argument-hint: "[a] [b]"' }),
  ],
  [
    createSkillText({ description: `"Tidy" mode. Use when it's ragged` }),
    createSkillText({ description: `'"Tidy" mode. Use when it''s ragged'` }),
  ],
  [createSkillText({ description: 'Use for #garden' }), createSkillText({ description: '"Use for #garden"' })],
  [
    createSkillText({ fields: 'license: 2.10\nargument-hint: [file]' }),
    createSkillText({ fields: 'license: "2.10"\nargument-hint: "[file]"' }),
  ],
  [createSkillText({ body: '[a](house%20rules.md)' }), createSkillText({ body: '[a](refs/house%20rules.md)' })],
  [
    createSkillText({ body: '😀 [a](./Refs/House%20Rules.md#top) [b](REFS/)' }),
    createSkillText({ body: '😀 [a](./refs/house%20rules.md#top) [b](refs/)' }),
  ],
])('fixes %j, with any line endings', async (before, after) => {
  const toMixedLineEndings = (text) => text.replace(/(---|\.md.*)\n/g, '$1\r\n');
  for (const convertLineEndings of [(text) => text, (text) => text.replaceAll('\n', '\r\n'), toMixedLineEndings]) {
    if (convertLineEndings === toMixedLineEndings && before.includes('--- ')) continue;
    const repo = new Repository().write({ ...FILES, [SKILL_FILE_PATH]: convertLineEndings(before) });
    expect((await runBuiltCli(repo, ['--fix', '--fail-on', 'warning'])).status).toBe(0);
    expect(readText(repo)).toBe(convertLineEndings(after));
  }
});

test.each([
  createSkillText({ description: '"Unclosed: quote' }),
  createSkillText({ description: "'It's ragged'" }),
  createSkillText({ description: 'Use for: rows\n  license: MIT' }),
  createSkillText({ name: 'other' }),
  createSkillText({ description: '"Tidies files.",' }),
  createSkillText({ description: 'Use when ragged. disable-model-invocation: true' }),
  createSkillText({ fields: 'metadata: author: me' }),
  createSkillText({ body: '[a](notes.md)' }),
])('does not change %j, which has no safe fix', async (before) => {
  const repo = new Repository().write({ ...FILES, [SKILL_FILE_PATH]: before });
  expect(await runBuiltCli(repo, ['--fix'])).toMatchObject({
    status: 1,
    stderr: 'skill-lint: no automatic fixes are available.\n',
  });
  expect(readText(repo)).toBe(before);
});

test('preserves the file mode, leaves no temporary file, and is idempotent', async () => {
  const repo = new Repository().write({ [SKILL_FILE_PATH]: { executable: `\uFEFF${VALID_SKILL_TEXT}` } });
  const getStats = () => statSync(join(repo.root, SKILL_FILE_PATH));
  const { mode } = getStats();
  await runBuiltCli(repo, ['--fix']);
  const { ino } = getStats();
  await runBuiltCli(repo, ['--fix']);
  expect([readText(repo), getStats().mode, getStats().ino, readdirSync(join(repo.root, 'skills/csv-tidy'))]).toEqual([
    VALID_SKILL_TEXT,
    mode,
    ino,
    ['SKILL.md'],
  ]);
});

test('follows a symbolic link inside the repository, but not one that leaves it', async () => {
  const outside = createTemporaryDirectory();
  writeFiles(outside, { 'a.md': `\uFEFF${VALID_SKILL_TEXT}` });
  const repo = new Repository().write({
    [SKILL_FILE_PATH]: { link: '../../a.md' },
    'a.md': `\uFEFF${VALID_SKILL_TEXT}`,
    'skills/other/SKILL.md': { link: join(outside, 'a.md') },
  });
  await runBuiltCli(repo, ['--fix']);
  expect([readText(repo, 'a.md'), readText({ root: outside }, 'a.md')]).toEqual([
    VALID_SKILL_TEXT,
    `\uFEFF${VALID_SKILL_TEXT}`,
  ]);
});

test('--dry-run prints a diff that git applies, and changes nothing', async () => {
  const before = createSkillText({ description: 'Use for: rows' });
  const repo = new Repository().write({ [SKILL_FILE_PATH]: before });
  const { status, stdout } = await runBuiltCli(repo, ['--fix', '--dry-run']);
  expect([status, readText(repo)]).toEqual([1, before]);
  writeFileSync(join(repo.root, 'patch'), stdout);
  repo.git('apply', 'patch');
  expect(readText(repo)).toBe(createSkillText({ description: '"Use for: rows"' }));
});

test.each([
  createSkill({ body: 'Run `cp env.md ENV.md`.', files: { 'env.md': '' } }),
  createSkill({ description: 'Tidies CSV files. Use when rows are ragged. #TODO shorten' }),
])('does not change ambiguous text (%#)', async (files) => {
  const repo = new Repository().write(files);
  await runBuiltCli(repo, ['--fix']);
  expect(readText(repo)).toBe(files[SKILL_FILE_PATH]);
});

test('reports a file that is outside the sparse checkout', async () => {
  const repo = new Repository();
  repo.commit({ ...createSkill({ description: 'Use for: rows' }), 'docs/a.md': '' });
  repo.git('sparse-checkout', 'set', 'docs');
  expect((await runBuiltCli(repo, ['--fix'])).stderr).toContain('is outside the sparse checkout');
});
