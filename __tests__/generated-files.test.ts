import { readFileSync } from 'node:fs';
import { generateFiles } from '../src/generated-files.js';
import { getSchemaErrors, readJson } from './formatters/fixtures.js';

test.each(Object.entries(generateFiles()))('%s is current; if not, run npm run generate', (path, text) => {
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('the config schema accepts valid config and rejects an unknown rule id', () => {
  const schema = readJson('schemas/config.schema.json');
  expect(
    getSchemaErrors(schema, {
      budgets: { 'l2-growth': '20%' },
      overrides: [{ paths: ['a'], rules: { secret: 'off' } }],
    }),
  ).toEqual([]);
  expect(getSchemaErrors(schema, { rules: { secrets: 'off' } })).not.toEqual([]);
});
