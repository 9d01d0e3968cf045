import { createSkill, getRuleFindings } from '../support/lint.js';

describe('valid', () => {
  test.each([
    ['the skill defines hooks', { fields: 'hooks:\n  Stop: []' }],
    ['the frontmatter is invalid', { description: 'a: b' }],
  ])('%s', async (_, options) => {
    expect(await getRuleFindings('empty-body', createSkill({ body: '', ...options }))).toEqual([]);
  });
});

describe('invalid', () => {
  test('the body contains only whitespace', async () => {
    expect(await getRuleFindings('empty-body', createSkill({ body: ' \n' }))).toHaveLength(1);
  });
});
