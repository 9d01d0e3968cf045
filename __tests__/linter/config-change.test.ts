import { formatHeadline } from '../../src/formatters/headline.js';
import { formatMarkdown } from '../../src/formatters/markdown.js';
import { createConfigFile, createListItems, createSkill, lintFiles } from '../support/lint.js';

const createSkillWithBody = (text, files) => createSkill({ body: text, files });
const UNRESOLVED_LINK = 'See [the plan](plan.md).';
const SUPPRESSED_LINK = `<!-- skill-lint-disable-next-line missing-file -->\n${UNRESOLVED_LINK}`;
const createOtherSkill = (text, directory = 'skills/other') =>
  createSkill({ directory, name: 'other', description: 'Use for more.', body: text });
const formatFindings = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

describe('a change to the config or the suppressions', () => {
  test.each([
    ['ignore: [skills]', "no skill was checked; this change's config hides 1 new error"],
    ['rules: { missing-file: off }', "no new problems in 1 changed skill; this change's config hides 1 new error"],
    ['rules: { missing-file: warning }', "1 new warning in 1 changed skill; this change's config hides 1 new error"],
  ])('%s passes, and reports what it hides', async (text, expected) => {
    const report = await lintFiles(
      { ...createSkillWithBody(UNRESOLVED_LINK), ...createConfigFile(text) },
      { base: createSkill() },
    );
    expect([report.verdict.failed, formatHeadline(report)]).toEqual([false, expected]);
    expect(formatMarkdown(report)).toMatch(/Hidden by this change[^]*plan\.md/);
  });

  test('an added suppression hides a new error, but a preexisting error is not listed as hidden', async () => {
    const getHiddenFindings = async (base) => (await lintFiles(createSkillWithBody(SUPPRESSED_LINK), { base })).hidden;
    expect(await getHiddenFindings(createSkill())).toMatchObject([{ rule: 'missing-file', hiddenBy: 'suppression' }]);
    expect(await getHiddenFindings(createSkillWithBody(UNRESOLVED_LINK))).toEqual([]);
  });

  test("under the base's config nothing is hidden, and the check fails", async () => {
    const report = await lintFiles(
      { ...createSkillWithBody(SUPPRESSED_LINK), ...createConfigFile('ignore: [skills]') },
      { base: createSkill(), configFrom: 'base' },
    );
    expect([report.verdict.failed, report.hidden]).toEqual([true, []]);
  });

  test.each([
    ['ignore: [skills/other]', '{}', ['error missing-file']],
    ['rules: { missing-file: warning }', '{}', ['error missing-file']],
    ['{}', 'budgets: { body-lines: 2 }', ['error body-lines']],
    ['{}', 'rules: { missing-file: off }', []],
    ['rules: {', '{}', []],
  ])('from %s to %s uncovers %j, and passes', async (before, after, expected) => {
    const files = { ...createSkill(), ...createOtherSkill(`${UNRESOLVED_LINK}\n${createListItems(3)}`) };
    const report = await lintFiles(
      { ...files, ...createConfigFile(after) },
      { base: { ...files, ...createConfigFile(before) }, tokens: 'if-changed' },
    );
    expect([formatFindings(report.uncovered), report.verdict.failed, report.totals.head.l1]).toEqual([
      expected,
      false,
      null,
    ]);
  });
});
