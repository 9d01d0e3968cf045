import { toJsonReport } from '../../src/formatters/json.js';
import { createSkill, lintFiles } from '../support/lint.js';
import { getSchemaErrors, readJson, SKILL_WITH_FINDINGS } from './fixtures.js';

test('reports match the schema, with and without a base', async () => {
  const schema = readJson('schemas/report.schema.json');
  for (const base of [undefined, createSkill()])
    expect(
      getSchemaErrors(schema, toJsonReport(await lintFiles(SKILL_WITH_FINDINGS, { base, tokens: 'always' }))),
    ).toEqual([]);
  expect(getSchemaErrors(schema, { version: 2 })).not.toEqual([]);
});
