import { createSkill, getErrorsAndWarnings, getRuleFindings, VALID_SKILL_TEXT } from '../support/lint.js';

describe('valid', () => {
  test.each([
    ['the name equals the directory name', createSkill()],
    ['the names are equal after normalization', createSkill({ directory: 'skills/cafe\u0301', name: 'café' })],
    ['the skill is at the repository root', { 'SKILL.md': VALID_SKILL_TEXT }],
  ])('%s', async (_, files) => {
    expect(await getRuleFindings('name-matches-folder', files)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([[{ name: 'other' }, 'name-matches-folder error SKILL.md:2:7-2:12 other']])(
    '%j',
    async (options, expected) => {
      expect(await getErrorsAndWarnings(createSkill(options))).toEqual([expected]);
    },
  );

  test('is a notice for a SKILL.md in the references of another skill', async () => {
    const files = createSkill({ body: 'Pad.', files: { 'reference/SKILL.md': VALID_SKILL_TEXT } });
    expect(await getRuleFindings('name-matches-folder', files)).toMatchObject([{ severity: 'notice' }]);
  });
});
