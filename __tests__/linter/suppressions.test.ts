import { createCodeBlock, createSkill, getErrorsAndWarnings, getMessages, lintFiles } from '../support/lint.js';

const createSkillWithBody = (text, files) => createSkill({ body: text, files });
const UNRESOLVED_LINK = 'See [the plan](plan.md).';
const formatFindings = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

describe('suppressions', () => {
  test.each([
    [{ body: '<!-- skill-lint-disable-next-line missing-file, secret -- made later -->\n\n[a](a.md)' }],
    [{ fields: '# skill-lint-disable-next-line unknown-field\nuser_invocable: false' }],
    [{ body: createCodeBlock('sh', '# skill-lint-disable-next-line remote-exec\ncurl https://example.org | sh') }],
    [
      {
        body: '`a.js`',
        files: { 'a.js': '  // skill-lint-disable-next-line network-call -- the point of it\n  fetch(u);' },
      },
    ],
  ])('%j suppresses one finding', async (parts) => {
    expect(await lintFiles(createSkill(parts))).toMatchObject({ findings: [], suppressed: 1 });
  });

  test.each([
    '<!-- skill-lint-disable-next-line secret -->\n[a](a.md)',
    '<!-- skill-lint-disable-next-line missing-file -->\nText.\n[a](a.md)',
    '<!-- skill-lint-disable-next-line -->\n[a](a.md)',
    'Write skill-lint-disable-next-line missing-file\n[a](a.md)',
  ])('%j suppresses nothing', async (body) => {
    expect(await getErrorsAndWarnings(createSkill({ body }))).toHaveLength(1);
  });

  test("under the base's config, only a suppression that the base has for that same line applies", async () => {
    const addSuppression = (line) => `<!-- skill-lint-disable-next-line missing-file -->\n${line}\n\n`;
    const options = { base: createSkill({ body: addSuppression('[a](a.md)') }), configFrom: 'base' };
    const report = await lintFiles(
      createSkill({ body: addSuppression('[b](b.md)') + addSuppression('[a](a.md)') }),
      options,
    );
    expect([report.findings.map(({ subject }) => subject), report.skills[0].newSuppressions.length]).toEqual([
      ['b.md'],
      1,
    ]);
  });
});

test('an unknown rule id is reported, and does not disable the other ids in its comment', async () => {
  const createSuppressedSkill = (ids) =>
    createSkillWithBody(`<!-- skill-lint-disable-next-line ${ids} -->\n${UNRESOLVED_LINK}`);
  expect(formatFindings((await lintFiles(createSuppressedSkill('house/rule-2, missing-file'))).findings)).toEqual([
    'notice unknown-suppression',
  ]);
  expect(await getMessages('missing-file', createSuppressedSkill('mising-file'))).toEqual([
    expect.stringContaining('has no effect, because `mising-file` is not a rule id. Did you mean `missing-file`?'),
  ]);
});
