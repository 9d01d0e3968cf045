import { createConfigFile, createSkill, getRuleFindings, lintFiles } from '../../support/lint.js';

const createHouseRule = (spec) => createConfigFile(`house-rules:\n  own: { ${spec} }`);
const getSubjects = async (spec, files) =>
  (await getRuleFindings('house/own', { ...files, ...createHouseRule(spec) })).map(({ subject }) => subject);
const createNamedSkill = (name) =>
  createSkill({ directory: `skills/${name}`, name, description: `Handles ${name}. Use for it.` });
const SKILLS = { ...createNamedSkill('csv-tidy'), ...createNamedSkill('csv-sort') };
const lintIndex = (text) => getSubjects('listed-in: INDEX', { ...SKILLS, INDEX: text });

describe('valid', () => {
  test('prose and unrelated lists are not entries', async () => {
    expect(await lintIndex('- csv-tidy\n- csv-sort\n- see the wiki\n\nNeeds:\n\n- node-gyp\n')).toEqual([]);
  });

  test('an entry that was already missing in the base does not fail the check', async () => {
    const base = { ...SKILLS, INDEX: 'csv-tidy', ...createHouseRule('listed-in: INDEX') };
    expect((await lintFiles({ ...base, INDEX: 'The csv-tidy skill.' }, { base })).verdict.failed).toBe(false);
  });
});

describe('invalid', () => {
  test.each([
    ['- csv-tidy\n- csv-sort-old\n', ['csv-sort', 'csv-sort-old']],
    ['| `csv-tidy` | a |\n| `csv-sort` | b |\n| `merge` | c |\n', ['merge']],
    ['[A](skills/csv-tidy)\n\n[A](skills/csv-sort)\n\n[A](skills/csv-gone)', ['csv-gone']],
    ['{\n "skills": [\n  "csv-tidy",\n  "csv-sort",\n  "csv-gone"\n ],\n "tags": [\n  "big-data"\n ]\n}', ['csv-gone']],
  ])('%j', async (text, expected) => {
    expect(await lintIndex(text)).toEqual(expected);
  });

  test('removing a skill that the index still lists is new', async () => {
    const indexAndConfig = { INDEX: 'Use csv-tidy and then csv-sort.', ...createHouseRule('listed-in: INDEX') };
    const report = await lintFiles(
      { ...createNamedSkill('csv-tidy'), ...indexAndConfig },
      { base: { ...SKILLS, ...indexAndConfig } },
    );
    expect(report.findings).toMatchObject([{ subject: 'csv-sort', new: true, column: 23 }]);
  });

  test('a missing index file', async () => {
    expect(await getSubjects('listed-in: INDEX', SKILLS)).toEqual(['index']);
  });
});
