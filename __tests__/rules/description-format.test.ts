import {
  applyFirstFix,
  createSkill,
  getErrorsAndWarnings,
  getMessages,
  SKILL_FILE_PATH,
  VALID_SKILL_TEXT,
} from '../support/lint.js';

describe('valid', () => {
  test('1,024 code points, for a client that counts code points', async () => {
    const files = createSkill({ description: '😀'.repeat(1024), directory: '.gemini/skills/csv-tidy' });
    expect(await getErrorsAndWarnings(files)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    [{ description: '[a]' }, 'description-format error SKILL.md:3:14-3:17 description'],
    [{ description: '😀'.repeat(1025) }, 'description-format error SKILL.md:3:14-3:1039 length'],
  ])('reports an invalid description (%#)', async (options, expected) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([expected]);
  });

  test('a misspelled key produces one finding, which names the typo', async () => {
    const files = { [SKILL_FILE_PATH]: VALID_SKILL_TEXT.replace('description', 'descripton') };
    expect(await getErrorsAndWarnings(files)).toHaveLength(1);
    expect(await getMessages('description-format', files)).toEqual([
      expect.stringContaining('Rename `descripton` to `description`'),
    ]);
  });
});

describe('fixes', () => {
  test('quotes a description that YAML parses as a boolean', async () => {
    expect(await applyFirstFix('description-format', createSkill({ description: 'true' }))).toContain(
      'description: "true"\n',
    );
  });
});
