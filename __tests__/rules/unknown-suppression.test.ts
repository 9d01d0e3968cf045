import { createSkill, getRuleFindings } from '../support/lint.js';

const createSuppression = (ruleId) =>
  createSkill({ body: `<!-- skill-lint-disable-next-line ${ruleId} -->\nRead [the plan](plan.md).` });

describe('valid', () => {
  test('a built-in rule id', async () => {
    expect(await getRuleFindings('unknown-suppression', createSuppression('missing-file'))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['a misspelled rule id', 'mising-file'],
    ['a house rule that the config does not define', 'house/own'],
  ])('%s', async (_, ruleId) => {
    expect(await getRuleFindings('unknown-suppression', createSuppression(ruleId))).toMatchObject([
      { severity: 'notice', line: 6, subject: ruleId },
    ]);
  });
});
