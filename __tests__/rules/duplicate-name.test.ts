import { CLAUDE_SKILL_DIRECTORY, createSkill, getErrorsAndWarnings } from '../support/lint.js';

const DIFFERENT_CONTENT = { description: 'Sorts rows. Use for order.', body: 'Sort.' };
const getReportedRuleIds = async (files) => (await getErrorsAndWarnings(files)).map((summary) => summary.split(' ')[0]);

describe('valid', () => {
  test('the same name in two projects', async () => {
    const files = {
      ...createSkill({ directory: `a/${CLAUDE_SKILL_DIRECTORY}` }),
      ...createSkill({ ...DIFFERENT_CONTENT, directory: `b/${CLAUDE_SKILL_DIRECTORY}` }),
    };
    expect(await getReportedRuleIds(files)).toEqual([]);
  });
});

describe('invalid', () => {
  test('the same name in two directories that one client reads', async () => {
    const files = {
      ...createSkill({ directory: '.agents/skills/a/csv-tidy' }),
      ...createSkill({ ...DIFFERENT_CONTENT, directory: CLAUDE_SKILL_DIRECTORY }),
    };
    expect(await getReportedRuleIds(files)).toEqual(['duplicate-name']);
  });
});
