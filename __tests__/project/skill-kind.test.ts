import { formatHeadline } from '../../src/formatters/headline.js';
import {
  createConfigFile,
  createSkill,
  getErrorsAndWarnings,
  getMessages,
  getRuleFindings,
  lintFiles,
  SKILL_FILE_PATH,
} from '../support/lint.js';
import { FAKE_GITHUB_TOKEN } from '../support/secrets.js';

const INVALID_SKILL_TEXT = '---\nname: Other\ndescription: Use for: rows\n---\n';
const getRuleIds = async (files, options) =>
  (await getErrorsAndWarnings(files, options)).map((line) => line.split(' ')[0]);

test.each([
  ['a test fixture', { 'tests/fixtures/broken/SKILL.md': INVALID_SKILL_TEXT }],
  ["an eval's snapshot in a dot directory", { '.evals/old/broken/SKILL.md': INVALID_SKILL_TEXT }],
  ['an archived copy', { 'archive/broken/SKILL.md': INVALID_SKILL_TEXT }],
  ['a skills directory in a test directory', { 'testdata/app/.claude/skills/broken/SKILL.md': INVALID_SKILL_TEXT }],
  ["a fixture of a skill's own evals", createSkill({ files: { 'evals/broken/SKILL.md': INVALID_SKILL_TEXT } })],
  ['a build fragment', { 'src/csv-tidy/SKILL.md': '# Only a body\n' }],
  [
    'a nested document that its parent links to',
    createSkill({ body: 'See [dig](dig/SKILL.md).', files: { 'dig/SKILL.md': '# Dig\n' } }),
  ],
  [
    'a nested document whose directory its parent links to',
    createSkill({ body: '[dig](dig/)', files: { 'dig/SKILL.md': INVALID_SKILL_TEXT } }),
  ],
  ["a skill's nested skill.md", createSkill({ files: { 'entry/skill.md': INVALID_SKILL_TEXT } })],
  ["a skill's own template", createSkill({ files: { 'templates/SKILL.md': INVALID_SKILL_TEXT } })],
  ['a template with a placeholder name', createSkill({ directory: 'templates/skeleton', name: '[TODO: name]' })],
  ['a translated copy in the docs', { 'docs/ja-JP/skills/csv-tidy/SKILL.md': INVALID_SKILL_TEXT }],
  ['an example that is named as one', createSkill({ directory: 'examples/good', name: 'example-skill' })],
  [
    "a listed skill's nested skill.md",
    {
      ...createSkill({ files: { 'entry/skill.md': INVALID_SKILL_TEXT } }),
      '.claude-plugin/plugin.json': '{ "skills": ["./skills/csv-tidy"] }',
    },
  ],
  ['a translation', createSkill({ files: { 'de/SKILL.md': INVALID_SKILL_TEXT } })],
  ['a template for new skills', { '_template/SKILL.md': INVALID_SKILL_TEXT }],
  ['a documentation page', { 'docs/skill.md': '# Our skill\n', 'docs/a.md': '[b](b.md)' }],
])('%s gives no error or warning', async (_, files) => {
  expect(await getErrorsAndWarnings({ ...createSkill(), ...files })).toEqual([]);
});

test.each([
  'skills/backup/broken',
  'skills/archive/broken',
  'skills/fixtures/broken',
  'skills/devops/backup/broken',
  'skills/code-example',
  'skills/csv-tidy-workspace/broken',
  'test-automation/skills/broken',
  'examples/skills/broken',
  '.agents/skills/archive/broken',
])('%s is checked in full', async (directory) => {
  expect(await getRuleIds({ ...createSkill(), [`${directory}/SKILL.md`]: INVALID_SKILL_TEXT })).toContain(
    'frontmatter-syntax',
  );
});

test('a fixture is checked when its path is selected, and is always scanned for secrets', async () => {
  const directory = 'tests/fixtures/broken';
  const files = { [`${directory}/SKILL.md`]: INVALID_SKILL_TEXT + FAKE_GITHUB_TOKEN };
  expect(await getRuleIds(files)).toEqual(['secret']);
  expect(await getRuleIds(files, { paths: [directory] })).toContain('frontmatter-syntax');
});

test('a fixture has no automatic fix', async () => {
  const hasFix = async (directory) =>
    (await lintFiles({ [`${directory}/SKILL.md`]: INVALID_SKILL_TEXT })).findings.some(({ fix }) => fix);
  expect([await hasFix('skills/broken'), await hasFix('tests/fixtures/broken')]).toEqual([true, false]);
});

test.each(['skills/tests', 'skills/tests/unit', 'skills/template'])('%s is a loadable skill', async (directory) => {
  expect(await getRuleIds({ [`${directory}/SKILL.md`]: INVALID_SKILL_TEXT })).toContain('frontmatter-syntax');
});

test('the message for a possible sample suggests `ignore`', async () => {
  const files = createSkill({ directory: 'examples/first' });
  expect(await getMessages('name-matches-folder', files)).toEqual([expect.stringContaining('`ignore`')]);
  expect(await getErrorsAndWarnings({ ...files, ...createConfigFile('ignore: [examples]') })).toEqual([]);
});

test('a skill that an index at the root links to is a loadable skill', async () => {
  const index = createSkill({ body: '[tidy](tools/csv-tidy/SKILL.md)' })[SKILL_FILE_PATH];
  const files = { 'SKILL.md': index, ...createSkill({ directory: 'tools/csv-tidy', body: '[a](a.md)' }) };
  expect(await getErrorsAndWarnings(files)).toContainEqual(expect.stringMatching(/^missing-file error/));
});

test.each([
  ['archived-skills', 'notice'],
  ['backup-skills', 'error'],
  ['archive-skills', 'error'],
])('an invalid name in %s has severity %s', async (parent, severity) => {
  const files = createSkill({ directory: `${parent}/csv-tidy`, name: 'CSV Tidy' });
  expect(await getRuleFindings('name-format', files)).toMatchObject([{ severity }]);
});

test.each([
  ['tests/skills/broken', 'a fixture, a sample or an archived copy'],
  ['docs/de/skills/csv-tidy', 'a translated copy'],
])('the headline says that %s was not checked in full, and why', async (directory, reason) => {
  const report = await lintFiles(
    { ...createSkill(), [`${directory}/SKILL.md`]: INVALID_SKILL_TEXT },
    { base: createSkill() },
  );
  expect(formatHeadline(report)).toBe(`no new problems in 1 changed skill; 1 skill not checked in full (${reason})`);
});

test("a nested SKILL.md that its parent links to is checked as one of the parent's documents", async () => {
  const createSkillWith = (files) =>
    createSkill({
      body: 'Read [the part](ingest/SKILL.md).',
      files: { 'ingest/SKILL.md': '[a](rules.md) `assets/a.json`', ...files },
    });
  const base = createSkillWith({ 'ingest/rules.md': 'Pad.', 'assets/a.json': '{}' });
  expect((await getErrorsAndWarnings(createSkillWith(), { base })).filter((line) => line.includes(' error '))).toEqual([
    'missing-file error SKILL.md:1:5-1:13 rules.md',
    'missing-file error SKILL.md:1:16-1:29 assets/a.json',
  ]);
});
