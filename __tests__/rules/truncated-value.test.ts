import {
  applyFirstFix,
  CLAUDE_SKILL_DIRECTORY,
  createSkill,
  getErrorsAndWarnings,
  getRuleFindings,
} from '../support/lint.js';

describe('valid', () => {
  test.each([
    { description: 'Use when C# code splits at --- lines, if 1 < 2 > 0.' },
    { description: 'Use when ragged. # Reviewed in May' },
    { name: 'csv-tidy # matches the directory' },
  ])('%j', async (options) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    [{ description: 'Use when posting to #garden' }, 'truncated-value warning SKILL.md:3:34-3:41 description'],
  ])('%j', async (options, expected) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([expected]);
  });

  test.each([
    [undefined, 'warning'],
    ['license: MIT', 'warning'],
    ['disable-model-invocation: true', 'error'],
  ])('a `---` in a description followed by %j has severity %s', async (fields, severity) => {
    const files = createSkill({
      directory: CLAUDE_SKILL_DIRECTORY,
      description: 'Use when rows --- or cells --- are ragged.',
      fields,
    });
    expect(await getRuleFindings('truncated-value', files)).toMatchObject([{ severity, subject: 'dashes' }]);
  });
});

describe('fixes', () => {
  test('quotes a description whose sentence continues after the #', async () => {
    expect(
      await applyFirstFix('truncated-value', createSkill({ description: 'Use when posting to #garden' })),
    ).toContain('description: "Use when posting to #garden"\n');
  });

  test('does not quote a TODO comment', async () => {
    expect(
      await applyFirstFix('truncated-value', createSkill({ description: 'Use when posting to #TODO' })),
    ).toBeUndefined();
  });
});
