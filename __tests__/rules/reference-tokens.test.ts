import { createConfigFile, createSkill, getRuleFindings } from '../support/lint.js';

const SKILL = createSkill({ body: 'See [the rules](rules.md).', files: { 'rules.md': 'Pad each short row.' } });
const lintWithLimit = (limit) =>
  getRuleFindings('reference-tokens', { ...SKILL, ...createConfigFile(`budgets: { reference-tokens: ${limit} }`) });

describe('valid', () => {
  test('no limit is configured', async () => {
    expect(await getRuleFindings('reference-tokens', SKILL)).toEqual([]);
  });

  test('the token count equals the limit, which does not apply to SKILL.md', async () => {
    expect(await lintWithLimit(5)).toEqual([]);
  });
});

describe('invalid', () => {
  test('the token count exceeds the limit by one', async () => {
    expect(await lintWithLimit(4)).toMatchObject([{ severity: 'error', subject: 'rules.md', actualValue: 5 }]);
  });
});
