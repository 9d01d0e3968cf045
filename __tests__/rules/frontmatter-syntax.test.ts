import {
  applyFirstFix,
  createConfigFile,
  createSkill,
  getErrorsAndWarnings,
  getFindingSummaries,
  getMessages,
  getRuleFindings,
  SKILL_FILE_PATH,
  VALID_SKILL_TEXT,
} from '../support/lint.js';

const createSkillFile = (text) => ({ [SKILL_FILE_PATH]: text });
const createFrontmatter = (fields) => ({ [SKILL_FILE_PATH]: `---\nname: csv-tidy\n${fields}\n---\n\nPad.\n` });
const ALIAS_BOMB = Array.from(
  { length: 12 },
  (_, level) => `k${level}: &k${level} [${Array(9).fill(level ? `*k${level - 1}` : 'x')}]`,
).join('\n');

describe('valid', () => {
  test.each([{ description: '>-\n  Tidies rows.\n  Use for: ragged rows.' }])('%j', async (options) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['no frontmatter', createSkillFile('# Tidy\n'), '1:1-1:7 absent'],
    ['an empty file', createSkillFile(''), '1:1-1:1 absent'],
    ['an example further down', createSkillFile(`# Tidy\n\n\`\`\`\n${VALID_SKILL_TEXT}\`\`\`\n`), '1:1-1:7 absent'],
    ['a byte-order mark', createSkillFile(`\uFEFF${VALID_SKILL_TEXT}`), '1:1-1:4 bom'],
    ['a comment above', createSkillFile(`<!-- note -->\n${VALID_SKILL_TEXT}`), '1:1-2:1 text-before'],
    ['a space after the delimiter', createSkillFile(VALID_SKILL_TEXT.replace('---', '--- ')), '1:4-1:5 text-after'],
    [
      'script frontmatter, which is not run',
      createSkillFile('---js\n{ name: process.exit(7) }\n---\n'),
      '1:4-1:6 text-after',
    ],
    ['no closing delimiter', createSkillFile('---\nname: csv-tidy\n'), '1:1-1:4 unclosed'],
    ['a long closing delimiter', createSkillFile(VALID_SKILL_TEXT.replace('\n---', '\n----')), '4:1-4:5 bad-closing'],
    ['a list', createSkillFile('---\n- a\n---\n'), '2:1-2:4 not-a-mapping'],
    ['nothing between the delimiters', createSkillFile('---\n---\n'), '1:1-1:4 not-a-mapping'],
    ['a full-width colon', createSkillFile(VALID_SKILL_TEXT.replace('name: ', 'name：')), '2:5-2:6 colon'],
    ['a no-break space', createSkillFile(VALID_SKILL_TEXT.replace('name: ', 'name:\u00A0')), '2:5-2:7 colon'],
    ['an unquoted colon', createSkill({ description: 'Use for: rows' }), '3:14-3:27 yaml'],
    ['a duplicate key', createSkill({ fields: 'name: csv-tidy' }), '4:1-4:15 yaml'],
    ['an alias with no anchor', createSkill({ fields: 'license: *gone' }), '4:10-4:15 yaml'],
  ])('reports one finding for %s', async (_, files, expected) => {
    expect(await getErrorsAndWarnings(files)).toEqual([`frontmatter-syntax error SKILL.md:${expected}`]);
  });

  test.each([
    ['../../shared/csv-tidy/SKILL.md', 'like a symbolic link'],
    ['../../shared/csv-tidy/SKILL.md\r\n', 'like a symbolic link'],
    ['See ../../shared/csv-tidy/SKILL.md', 'Start the file with'],
  ])('names the cause if SKILL.md contains only %j', async (text, cause) => {
    expect(await getMessages('frontmatter-syntax', createSkillFile(text))).toEqual([expect.stringContaining(cause)]);
  });

  test('the body is still checked when the frontmatter is invalid', async () => {
    expect(
      await getFindingSummaries('missing-file', createSkill({ description: 'a: b', body: '[a](a.md)' })),
    ).toHaveLength(1);
  });

  test.each([
    ['an alias bomb', createSkill({ fields: ALIAS_BOMB }), 'alias'],
    [
      'deeply nested YAML',
      createSkill({ fields: `a: ${'['.repeat(9000)}${']'.repeat(9000)}` }),
      'nesting depth exceeds the limit of 50',
    ],
    ['long frontmatter', createSkill({ fields: '\n'.repeat(2000) }), 'over 1,000 lines'],
  ])('reports %s as an error with its cause, and still checks other skills', async (_, files, cause) => {
    const allFiles = {
      ...files,
      ...createSkill({ directory: 'skills/other', name: 'other', description: 'Use for more.', body: '[a](gone.md)' }),
      ...createConfigFile('rules: { body-lines: off, body-tokens: off }'),
    };
    expect((await getErrorsAndWarnings(allFiles)).map((summary) => summary.split(' ', 2).join(' '))).toEqual([
      'frontmatter-syntax error',
      'missing-file error',
    ]);
    expect(await getMessages('frontmatter-syntax', allFiles)).toEqual([expect.stringContaining(cause)]);
  });

  test('is a notice for a SKILL.md that is a document inside another skill', async () => {
    const files = createSkill({ body: 'Pad.', files: { 'heavy/SKILL.md': '# Heavy' } });
    expect(await getRuleFindings('frontmatter-syntax', files)).toMatchObject([{ severity: 'notice' }]);
  });
});

describe('fixes', () => {
  test.each([
    'description: Use when the user asks to run\nbuild:prod or to deploy.',
    'description: Use when the user asks for\nmodel:opus',
    'description: Deploys.\nmodel:opus is the default.',
    'description: Deploys.\nbuild:prod',
    'description: "Use when the user asks to run\nbuild:prod or to deploy."',
    'description: >\n  Use when the user asks to run\nbuild:prod',
    'description: 整理表格\nCSV：补齐每一行',
    'description: Deploys.\nname:other',
    'description: Deploys.\nallowed-tools: Read,\nmcp:rows',
    'description: Use for: rows that\nare ragged',
    'description: Use for: rows that\n  are ragged',
    'description: Use for:\n- rows',
    'description: Deploys\n  license: MIT: or not',
  ])('does not edit the wrapped value %j', async (fields) => {
    expect(await applyFirstFix('frontmatter-syntax', createFrontmatter(fields))).toBeUndefined();
  });

  test.each([
    ['description:Use when ragged.', 'description: Use when ragged.'],
    ['description: Deploys.\nlicense:MIT', 'description: Deploys.\nlicense: MIT'],
    ['description: "Deploys"\nowner：me', 'description: "Deploys"\nowner: me'],
    ['license: MIT\ndescription：整理表格', 'license: MIT\ndescription: 整理表格'],
    ['description: Use for: rows\n# Note\nlicense: MIT', 'description: "Use for: rows"\n# Note\nlicense: MIT'],
  ])('fixes %j', async (fields, expected) => {
    expect(await applyFirstFix('frontmatter-syntax', createFrontmatter(fields))).toBe(
      createFrontmatter(expected)[SKILL_FILE_PATH],
    );
  });
});
