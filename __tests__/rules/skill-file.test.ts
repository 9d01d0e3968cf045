import {
  CLAUDE_SKILL_DIRECTORY,
  createConfigFile,
  createSkill,
  getErrorsAndWarnings,
  getMessages,
  getRuleFindings,
  lintFiles,
  SKILL_FILE_PATH,
  VALID_SKILL_TEXT,
} from '../support/lint.js';

const createSymlinkedSkill = (directory) => ({
  [`${directory}/SKILL.md`]: { link: '../../../tidy.md' },
  'tidy.md': VALID_SKILL_TEXT,
});
const lintAddedFile = (path, text) =>
  getRuleFindings('skill-file', { ...createSkill(), [path]: text }, { base: createSkill() });

describe('valid', () => {
  test.each([
    ['skills/README.md', VALID_SKILL_TEXT],
    ['skills/notes.md', '# Notes'],
    ['skills/csv-tidy.md', VALID_SKILL_TEXT],
    ['docs/skills/csv-sort.md', VALID_SKILL_TEXT],
    ['skills/csv-tidy/skills/part.md', VALID_SKILL_TEXT],
  ])('%s is not a misplaced skill file', async (path, text) => {
    expect(await lintAddedFile(path, text)).toEqual([]);
  });

  test('SKILL.md is a symbolic link that its client follows', async () => {
    expect(await getRuleFindings('skill-file', createSymlinkedSkill(CLAUDE_SKILL_DIRECTORY))).toEqual([]);
  });

  test('a UTF-8 file contains a NUL character', async () => {
    const files = { 'a.md': `${VALID_SKILL_TEXT}\0${VALID_SKILL_TEXT}` };
    expect(await getRuleFindings('skill-file', createSkill({ body: '', files }))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['nested quotes', createSkill({ body: `${'>'.repeat(60_000)} [a](a.md)` }), 'more than 40 levels deep on line 6'],
    ['nested lists', createSkill({ body: `${'- '.repeat(60_000)}[a](a.md)` }), 'more than 40 levels deep'],
    ['open brackets', createSkill({ body: `${'['.repeat(10_000)}](a.md)` }), 'too many unclosed brackets'],
    ['too many code spans', createSkill({ body: '`a` '.repeat(10_001) }), 'limit of 20,000 Markdown syntax characters'],
    ['too many setext underlines', createSkill({ body: 'Title\n=\n'.repeat(1001) }), 'underline a heading'],
    ['too many lines', createSkill({ body: 'a\n'.repeat(20_001) }), 'limit of 20,000 lines'],
    ['too many bytes', createSkill({ body: 'a'.repeat(2 ** 20) }), 'exceeds the limit of 1,048,576'],
    [
      'too many files',
      createSkill({ files: Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`A${index}.txt`, ''])) }),
      '2 of its files were not checked',
    ],
    ['UTF-16', { [SKILL_FILE_PATH]: Buffer.from(`\uFEFF${VALID_SKILL_TEXT}`, 'utf16le') }, 'not UTF-8'],
    ['Latin-1', { [SKILL_FILE_PATH]: Buffer.from(`${VALID_SKILL_TEXT}é`, 'latin1') }, 'not UTF-8'],
    [
      'a Git LFS pointer',
      { [SKILL_FILE_PATH]: 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n' },
      'Git LFS pointer',
    ],
    ['a dangling link', { [SKILL_FILE_PATH]: { link: 'gone.md' } }, 'does not resolve to a file'],
    ['a link loop', { [SKILL_FILE_PATH]: { link: 'SKILL.md' } }, 'does not resolve to a file'],
    ['a link that leaves the repository', { [SKILL_FILE_PATH]: { link: '../../../secret' } }, 'outside the repository'],
  ])('reports %s as an error with its cause, and still checks other skills', async (_, files, cause) => {
    const allFiles = {
      ...files,
      ...createSkill({ directory: 'skills/other', name: 'other', description: 'Use for more.', body: '[a](gone.md)' }),
      ...createConfigFile('rules: { body-lines: off, body-tokens: off }'),
    };
    expect((await getErrorsAndWarnings(allFiles)).map((summary) => summary.split(' ', 2).join(' '))).toEqual([
      'skill-file error',
      'missing-file error',
    ]);
    expect(await getMessages('skill-file', allFiles)).toEqual([expect.stringContaining(cause)]);
  });

  test.each(['skills/csv-sort.md', 'skills/csv-sort/SKILLS.md', 'skills/csv-sort/csv-sort.md'])(
    '%s is a misplaced skill file',
    async (path) => {
      expect(await lintAddedFile(path, VALID_SKILL_TEXT)).toHaveLength(1);
    },
  );

  test('SKILL.md is a symbolic link that its client does not follow', async () => {
    expect(await getRuleFindings('skill-file', createSymlinkedSkill('.agents/skills/csv-tidy'))).not.toEqual([]);
  });

  test('a bundled Markdown file is not UTF-8', async () => {
    const files = { 'a.md': Buffer.from([0xff]) };
    expect(await getRuleFindings('skill-file', createSkill({ body: '', files }))).not.toEqual([]);
  });

  test('reports one warning for each unreadable bundled file, and none for binary data', async () => {
    const files = {
      'a.md': Buffer.from([0xff, 0]),
      'b.md': { link: '/etc/passwd' },
      'c.dat2': Buffer.from([0xff]),
      'd.png': 'x',
    };
    expect(
      await getErrorsAndWarnings(createSkill({ body: '[a](a.md#top) [b](b.md) [c](c.dat2) [d](d.png)', files })),
    ).toEqual(['skill-file warning a.md:1:1-1:1 not-text', 'skill-file warning b.md:1:1-1:1 bad-link']);
  });

  test('warns if SKILL.md is a symbolic link, and checks the link target', async () => {
    expect(
      await getErrorsAndWarnings({
        [SKILL_FILE_PATH]: { link: '../../docs/a.md' },
        'docs/a.md': `${VALID_SKILL_TEXT}[b](b.md)`,
      }),
    ).toEqual(['missing-file error docs/a.md:7:5-7:9 b.md', 'skill-file warning SKILL.md:1:1-1:4 link']);
  });

  test.each([
    ['exceeds the size limit', 'a.py', '#'.repeat(5_000_000)],
    ['is UTF-16', 'a.ps1', Buffer.from('\uFEFFdir x', 'utf16le')],
  ])('warns if a script %s', async (_, name, text) => {
    const { findings } = await lintFiles(createSkill({ body: `Run \`${name}\`.`, files: { [name]: text } }));
    expect(findings).toMatchObject([{ rule: 'skill-file', severity: 'warning' }]);
    expect(findings[0].message.join('')).toContain('was not checked');
  });
});
