import { renderMessage } from '../../src/core/message.js';
import { formatMarkdown } from '../../src/formatters/markdown.js';
import { createConfigFile, createSkill, getMessages, getRuleFindings, lintFiles } from '../support/lint.js';

const FILES = createSkill({ body: 'See `a.md`.', files: { 'a.md': 'Pad.' } });

describe('valid', () => {
  test.each([
    'overrides: [{ paths: ["**/a.md"], rules: { secret: off }, budgets: { reference-tokens: 9 } }]',
    'rules: { token-growth: warning }\noverrides: [{ paths: [skills], budgets: { l2-growth: 9 } }]',
  ])('%s', async (text) => {
    expect(await getMessages('unused-config', { ...FILES, ...createConfigFile(text) })).toEqual([]);
  });
});

describe('invalid', () => {
  // The subjects are part of published fingerprints, so they must not follow changes to the messages.
  test.each([
    [
      'overrides: [{ paths: [skill/csv-tidy], rules: { secret: off } }]',
      'matches no skill',
      'The override for `skill/csv-tidy` matches no skill. Paths count from the repository root.',
    ],
    [
      'overrides: [{ paths: ["**/a.md"], rules: { secret: off }, budgets: { body-lines: 9 } }]',
      'so setting `body-lines` has no effect',
      "`**/a.md` matches no `SKILL.md`, so its `body-lines` does nothing. Match the skill's folder.",
    ],
    [
      'house-rules: { a: { field: a, forbid: true, paths: [plugins] } }',
      'matches no skill in `plugins`',
      'The house rule `a` matches no skill in `plugins`. Paths count from the repository root.',
    ],
    [
      'house-rules: { a: { text: "skills/**", forbid: a } }',
      'matches no file in any skill',
      "The house rule `a` matches no skill's file with `skills/**`. It counts from each skill's folder.",
    ],
    [
      'allowed-references: [shared]',
      'does not exist',
      '`allowed-references` names `shared`, which is not there. Paths count from the repository root.',
    ],
    [
      'allowed-hosts: ["https://example.org"]',
      'Use a host name',
      '`https://example.org` allows nothing. Give the host alone, with no scheme, port or path.',
    ],
    [
      'rules: { token-growth: error }',
      'has no effect unless',
      '`token-growth` reports nothing until `l1-growth` or `l2-growth` is set.',
    ],
  ])('%s', async (text, expectedMessage, subject) => {
    const findings = await getRuleFindings('unused-config', { ...FILES, ...createConfigFile(text) });
    expect(findings).toMatchObject([{ subject }]);
    expect(renderMessage(findings[0].message)).toContain(expectedMessage);
  });

  test('the pull request comment shows a newly added unused setting', async () => {
    const report = await lintFiles({ ...FILES, ...createConfigFile('allowed-references: [shared]') }, { base: FILES });
    expect(formatMarkdown(report)).toContain('unused-config');
  });
});
