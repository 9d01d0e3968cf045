import { createConfigFile, createSkill, getRuleFindings } from '../support/lint.js';

const lintWithLimit = (limit) =>
  getRuleFindings('body-tokens', { ...createSkill(), ...createConfigFile(`budgets: { body-tokens: ${limit} }`) });

describe('valid', () => {
  test('the token count equals the limit', async () => {
    expect(await lintWithLimit(5)).toEqual([]);
  });
});

describe('invalid', () => {
  test('the token count exceeds the limit by one', async () => {
    expect(await lintWithLimit(4)).toMatchObject([{ severity: 'warning', actualValue: 5 }]);
  });
});
