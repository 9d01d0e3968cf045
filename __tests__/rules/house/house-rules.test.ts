import { formatMarkdown } from '../../../src/formatters/markdown.js';
import { formatSarif } from '../../../src/formatters/sarif.js';
import { createConfigFile, createSkill, getFindingSummaries, lintFiles } from '../../support/lint.js';

const createHouseRule = (spec, otherConfig = '') =>
  createConfigFile(`house-rules:\n  own: { ${spec} }\n${otherConfig}`);

describe('a compiled house rule', () => {
  const FORBID_TODO = 'text: SKILL.md, forbid: TODO';
  const skillWithTodo = createSkill({ body: 'TODO' });

  test('can be overridden and suppressed', async () => {
    const overrideConfig = createHouseRule(
      FORBID_TODO,
      'overrides: [{ paths: [skills], rules: { house/own: warning } }]',
    );
    expect(await getFindingSummaries('house/own', { ...skillWithTodo, ...overrideConfig })).toEqual([
      'warning SKILL.md:6:1-6:5 TODO',
    ]);
    const suppressedSkill = createSkill({ body: '<!-- skill-lint-disable-next-line house/own -->\nTODO' });
    expect(await lintFiles({ ...suppressedSkill, ...createHouseRule(FORBID_TODO) })).toMatchObject({
      findings: [],
      suppressed: 1,
    });
  });

  test('uncovers findings when added, and hides them when removed', async () => {
    const added = await lintFiles({ ...skillWithTodo, ...createHouseRule(FORBID_TODO) }, { base: skillWithTodo });
    expect([added.verdict.failed, added.uncovered.map(({ rule }) => rule)]).toEqual([false, ['house/own']]);
    const removed = await lintFiles(skillWithTodo, { base: { ...createSkill(), ...createHouseRule(FORBID_TODO) } });
    expect(removed.hidden).toMatchObject([{ rule: 'house/own', hiddenBy: 'config' }]);
  });

  test('is described in SARIF, and its message is escaped in Markdown', async () => {
    const report = await lintFiles(
      { ...skillWithTodo, ...createHouseRule(`${FORBID_TODO}, message: "@team ![x](https://example.org)"`) },
      { isRuleInfoEnabled: true },
    );
    const [{ tool, results }] = JSON.parse(formatSarif(report)).runs;
    expect(tool.driver.rules[results[0].ruleIndex].id).toBe('house/own');
    expect(formatMarkdown(report)).toContain('`@team ![x](https://example.org)`');
  });
});

describe('config errors', () => {
  test.each([
    ['text: a, forbid: "("', ':2: `house-rules.own.forbid` is not a valid RE2 regular expression'],
    ['text: a, require: "(?=a)"', ':2: `house-rules.own.require` is not a valid RE2 regular expression'],
    [
      'text: a, forbid: "[a-z]{1000}[a-y]{1000}[a-x]{1000}[a-w]{1000}[a-v]{1000}[a-u]{1000}"',
      'exceeds 5,000 instructions',
    ],
    ['text: a', ':2: `house-rules.own` must have `require` or `forbid`.'],
    ['text: a, field: b, require: true', 'must have exactly one of'],
    ['text: a, requires: true', ':2: unknown key `requires`. Did you mean `require`?'],
    ['text: a, require: false', 'must be true or a regular expression'],
    ['listed-in: a, forbid: true', 'cannot combine `listed-in` with `forbid`'],
    ['file: "*a*a*a*a*b", forbid: true', 'must have at most 4 wildcards'],
  ])('rejects %s', async (spec, expectedMessage) => {
    await expect(lintFiles({ ...createSkill(), ...createHouseRule(spec) })).rejects.toThrow(expectedMessage);
  });

  test.each(['house-rules: { "a b": { field: a, require: true } }', 'rules: { house/gone: off }'])(
    'rejects %s',
    async (text) => {
      await expect(lintFiles({ ...createSkill(), ...createConfigFile(text) })).rejects.toThrow('.skill-lint.yml:1: ');
    },
  );
});
