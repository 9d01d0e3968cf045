import { RULES } from '../../src/rules/rules.js';
import { createSkill, getRuleFindings, lintFiles } from '../support/lint.js';

describe.each(RULES.map(({ meta }) => [meta.id, meta.docs]))('%s', (id, { base, failing, passing }) => {
  test('reports its failing example', async () => {
    expect(await getRuleFindings(id, failing, { base })).toHaveLength(1);
  });

  test('accepts its passing example, with no error or warning from another rule', async () => {
    const report = await lintFiles(passing, { base });
    expect(report.findings.filter(({ rule, severity }) => rule === id || severity !== 'notice')).toEqual([]);
  });
});

test('an exception in a rule becomes a CheckError that names the rule and the file', async () => {
  const brokenRule = { meta: { ...RULES[0].meta, id: 'broken-rule' }, checkSkill: () => JSON.parse('{') };
  await expect(lintFiles(createSkill(), { rules: [brokenRule] })).rejects.toMatchObject({
    name: 'CheckError',
    message: expect.stringContaining('The rule broken-rule failed on skills/csv-tidy/SKILL.md'),
  });
});
