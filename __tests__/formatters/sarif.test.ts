import { createRequire } from 'node:module';
import { formatSarif } from '../../src/formatters/sarif.js';
import { createSkill, lintFiles } from '../support/lint.js';
import { getSchemaErrors, readJson, SKILL_WITH_FINDINGS } from './fixtures.js';

const lintToSarif = async (files) =>
  JSON.parse(formatSarif(await lintFiles(files, { base: createSkill(), isRuleInfoEnabled: true })));

test("matches the 2.1.0 schema and GitHub's requirements", async () => {
  const schema = readJson(
    createRequire(import.meta.url).resolve('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
  );
  const sarif = await lintToSarif(SKILL_WITH_FINDINGS);
  expect(getSchemaErrors({ ...schema, id: undefined, $schema: undefined }, sarif)).toEqual([]);
  const [{ tool, results }] = sarif.runs;
  for (const { shortDescription, fullDescription, help } of tool.driver.rules) {
    for (const { text } of [shortDescription, fullDescription, help]) expect(text).toMatch(/^.{1,1024}$/);
  }
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('my%20skills/csv-tidy/SKILL.md');
});

test('fingerprints are distinct for repeated findings and stable when lines move', async () => {
  const getFingerprints = async (body) =>
    (await lintToSarif(createSkill({ body }))).runs[0].results.map(
      ({ partialFingerprints }) => partialFingerprints['skillLint/v1'],
    );
  const before = await getFingerprints('[a](a.md) [a](a.md)');
  expect(new Set(before).size).toBe(2);
  expect(await getFingerprints('New.\n\nSee [a](a.md).\n\n[a](a.md)')).toEqual(before);
});

test('escapes braces in messages, and omits primaryLocationLineHash', async () => {
  const report = await lintFiles(createSkill({ name: 'a{0}' }), { isRuleInfoEnabled: true });
  const [result] = JSON.parse(formatSarif(report)).runs[0].results;
  expect(result.message.text).toContain('a{{0}}');
  expect(Object.keys(result.partialFingerprints)).toEqual(['skillLint/v1']);
});
