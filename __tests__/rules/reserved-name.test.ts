import { createSkill, getErrorsAndWarnings, getRuleFindings } from '../support/lint.js';

describe('valid', () => {
  test('the name contains a word that only an untargeted client reserves', async () => {
    const files = createSkill({ directory: 'skills/claude-notes', name: 'claude-notes' });
    expect(await getRuleFindings('reserved-name', files)).toEqual([]);
  });
});

describe('invalid', () => {
  test('claude-ai rejects a reserved word, as well as markup and a client-specific field', async () => {
    const files = createSkill({
      directory: 'skills/claude-notes',
      name: 'claude-notes',
      description: 'Use on <b> text',
      fields: 'context: fork',
    });
    expect(
      (await getErrorsAndWarnings(files, { clients: ['claude-ai'] })).map((summary) => summary.split(' ', 2).join(' ')),
    ).toEqual(['reserved-name error', 'description-markup error', 'unknown-field error']);
  });

  test.each([
    ['.claude/skills/synced', 'error'],
    ['skills/synced', 'warning'],
  ])('a skill in %s has severity %s', async (directory, severity) => {
    expect(await getRuleFindings('reserved-name', createSkill({ directory, name: 'synced' }))).toMatchObject([
      { severity, subject: 'synced' },
    ]);
  });
});
