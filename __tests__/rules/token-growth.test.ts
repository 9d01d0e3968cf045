import { createConfigFile, createSkill, getRuleFindings } from '../support/lint.js';

/** Lints a change that adds a word to the description and grows the body from 5 to 8 tokens. */
function lintGrowth(budget) {
  const head = createSkill({
    description: 'Tidies CSV files. Use when rows are very ragged.',
    body: 'See [the rules](rules.md).',
  });
  return getRuleFindings(
    'token-growth',
    { ...head, ...createConfigFile(`budgets: { ${budget} }`) },
    { base: createSkill() },
  );
}

describe('valid', () => {
  test.each(['l2-growth: 3', 'l2-growth: 60%'])('%s', async (budget) => {
    expect(await lintGrowth(budget)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['l2-growth: 2', 'L2'],
    ['l2-growth: 59%', 'L2'],
    ['l1-growth: 0', 'L1'],
  ])('%s', async (budget, subject) => {
    expect(await lintGrowth(budget)).toMatchObject([{ subject }]);
  });
});
