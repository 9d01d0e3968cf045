import { CLAUDE_SKILL_DIRECTORY, createSkill, getErrorsAndWarnings, getRuleFindings } from '../support/lint.js';

const DIFFERENT_CONTENT = { description: 'Sorts rows. Use for order.', body: 'Sort.' };
const getReportedRuleIds = async (files) => (await getErrorsAndWarnings(files)).map((summary) => summary.split(' ')[0]);

describe('valid', () => {
  test('copies that differ only in client-specific content', async () => {
    const files = {
      ...createSkill({
        directory: '.codex/skills/csv-tidy',
        body: '`.codex/skills/`',
        files: { 'agents/openai.yaml': '' },
      }),
      ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY, fields: 'context: fork', body: '`.claude/skills/`' }),
    };
    expect(await getReportedRuleIds(files)).toEqual([]);
  });
});

describe('invalid', () => {
  test('a copy with a different description and body', async () => {
    const files = {
      ...createSkill({ directory: '.agents/skills/csv-tidy' }),
      ...createSkill({ ...DIFFERENT_CONTENT, directory: CLAUDE_SKILL_DIRECTORY }),
    };
    expect(await getReportedRuleIds(files)).toEqual(['copy-drift']);
  });

  test('a copy that lacks a file', async () => {
    const files = {
      ...createSkill({ directory: '.gemini/skills/csv-tidy' }),
      ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY, files: { 'a.txt': '' } }),
    };
    expect(await getReportedRuleIds(files)).toEqual(['copy-drift']);
  });

  test('editing one copy is new, and is reported in that copy', async () => {
    const base = {
      ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY }),
      ...createSkill({ directory: '.gemini/skills/csv-tidy' }),
    };
    expect(
      await getRuleFindings(
        'copy-drift',
        { ...base, ...createSkill({ ...DIFFERENT_CONTENT, directory: CLAUDE_SKILL_DIRECTORY }) },
        { base },
      ),
    ).toMatchObject([{ skill: CLAUDE_SKILL_DIRECTORY, new: true }]);
  });

  test('a selected skill is compared with an unselected copy', async () => {
    const files = {
      ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY }),
      ...createSkill({ ...DIFFERENT_CONTENT, directory: '.gemini/skills/csv-tidy' }),
    };
    expect(await getRuleFindings('copy-drift', files, { paths: [CLAUDE_SKILL_DIRECTORY] })).toHaveLength(1);
  });

  test.each([
    [1, 'warning'],
    [60, 'notice'],
  ])('a one-line copy of a body with %i lines is a %s', async (lineCount, severity) => {
    const copies = {
      ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: 'Pad.\n'.repeat(lineCount) }),
      ...createSkill({ directory: '.codex/skills/csv-tidy' }),
    };
    expect(await getRuleFindings('copy-drift', copies)).toMatchObject([{ severity }]);
  });
});
