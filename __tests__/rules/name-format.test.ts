import { applyFirstFix, createSkill, getErrorsAndWarnings } from '../support/lint.js';

describe('valid', () => {
  test.each([
    { name: 'csv-2', directory: 'skills/csv-2' },
    { name: 'a'.repeat(64), directory: `skills/${'a'.repeat(64)}` },
  ])('%j', async (options) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    [{ name: '2048' }, 'name-format error SKILL.md:2:7-2:11 name'],
    [{ name: '' }, 'name-format error SKILL.md:2:1-2:5 name'],
    [{ name: 'CSV-tidy' }, 'name-format error SKILL.md:2:7-2:15 CSV-tidy'],
    [{ name: 'csv_tidy' }, 'name-format error SKILL.md:2:7-2:15 csv_tidy'],
    [{ name: 'csv-' }, 'name-format error SKILL.md:2:7-2:11 csv-'],
    [{ name: 'a'.repeat(65) }, `name-format error SKILL.md:2:7-2:72 ${'a'.repeat(65)}`],
    [{ directory: 'skills/cafe\u0301', name: 'café' }, 'name-format warning SKILL.md:2:7-2:11 café'],
  ])('%j', async (options, expected) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([expected]);
  });
});

describe('fixes', () => {
  test('quotes a name that YAML parses as a number', async () => {
    expect(await applyFirstFix('name-format', createSkill({ name: '2048' }))).toContain('name: "2048"\n');
  });
});
