import { createCodeBlock, createSkill, getFindingSummaries, getRuleFindings } from '../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const listChains = async (body, files) =>
  (await getRuleFindings('reference-depth', createSkill({ body, files }))).map(({ referenceChain }) =>
    referenceChain.join(' > '),
  );

describe('valid', () => {
  test.each([
    '[b](refs/styles/old-style.md)',
    '`refs/styles/`',
    '`refs/styles/*.md`',
    '`refs/styles/<style>.md`',
    '`refs/styles/{old-style,new}.md`',
    '`old-style.md`',
    '`old-style`',
  ])('%s in SKILL.md is a direct reference', async (reference) => {
    expect(
      await listChains(`[a](a.md) ${reference}`, {
        'a.md': '[b](refs/styles/old-style.md)',
        'refs/styles/old-style.md': '',
      }),
    ).toEqual([]);
  });

  test('unreachable files, scripts, licences and ambiguous matches', async () => {
    const files = {
      'a.md': '`run.py` LICENSE.md, `references/`, `README.md`',
      'run.py': '',
      'LICENSE.md': '',
      'references/b.md': '[c](c.md)',
      'references/c.md': '',
      'x/README.md': '',
    };
    expect(await listChains('[a](a.md)', files)).toEqual([]);
  });

  test.each([
    ["the user's README", 'Then update README.md.', { 'README.md': '[b](b.md)' }],
    ['a link in a code span', '[a](a.md)', { 'a.md': 'It writes `[Bed](./?page=1)` and `[B](b.md)`.' }],
  ])('no chain passes through %s', async (_, body, files) => {
    expect(await listChains(body, { ...files, 'b.md': '' })).toEqual([]);
  });

  test.each([
    [
      'two words joined by a slash',
      createSkillWith('`a.md`', { 'a.md': 'For `csv-tidy/rules` tasks.', 'rules/b.md': '' }),
      createSkillWith('`a.md`', { 'a.md': 'For csv-tidy/rules tasks.', 'rules/b.md': '' }),
    ],
    [
      'a format string in a code block',
      createSkillWith('`a.md`', { 'a.md': 'See `{name}s.md`.', 'rules.md': '' }),
      createSkillWith('`a.md`', { 'a.md': createCodeBlock('python', 'f"{name}s.md"'), 'rules.md': '' }),
    ],
    [
      'a directory that is only described',
      createSkillWith('[a](a.md)', { 'a.md': 'See `rules/`.', 'rules/b.md': '' }),
      createSkillWith('[a](a.md)', { 'a.md': 'There are six files in `rules/`.', 'rules/b.md': '' }),
    ],
    [
      'a reference between maintainer documents',
      createSkillWith('`SOURCES.md`', { 'SOURCES.md': 'See `SPEC.md`.', 'SPEC.md': '' }),
      createSkillWith('`SOURCES.md`', { 'SOURCES.md': 'It fed `SPEC.md`.', 'SPEC.md': '' }),
    ],
    [
      'eval data',
      createSkillWith('[a](a.md)', { 'a.md': '[b](more/b.md)', 'more/b.md': '' }),
      createSkillWith('[a](a.md)', { 'a.md': '[b](evals/b.md)', 'evals/b.md': '' }),
    ],
    [
      'a directory in a tree diagram',
      createSkillWith('[a](a.md)', { 'a.md': 'See `prompts/`.', 'prompts/b.md': '' }),
      createSkillWith('[a](a.md)', { 'a.md': createCodeBlock('', 'app/\n  prompts/'), 'prompts/b.md': '' }),
    ],
    [
      'a changelog',
      createSkillWith('See `a.md`.', { 'a.md': 'See `b.md` and `/Users/mkt42/a`.', 'b.md': '' }),
      createSkillWith('See `CHANGELOG.md`.', { 'CHANGELOG.md': 'See `b.md` and `/Users/mkt42/a`.', 'b.md': '' }),
    ],
  ])('ignores %s, but reports a similar input', async (_, reportedFiles, ignoredFiles) => {
    expect(await getRuleFindings('reference-depth', reportedFiles)).not.toEqual([]);
    expect(await getRuleFindings('reference-depth', ignoredFiles)).toEqual([]);
  });
});

describe('invalid', () => {
  test('reports the shortest chain, at its last reference', async () => {
    const files = {
      'a.md': 'Then b.md.\n',
      'b.md': '[c](c.md), [a](a.md), [top](SKILL.md)\n',
      'c.md': 'See `b.md`.\n',
    };
    expect(await listChains('[a](a.md)', files)).toEqual(['SKILL.md > a.md > b.md', 'SKILL.md > a.md > b.md > c.md']);
    expect((await getFindingSummaries('reference-depth', createSkill({ body: '[a](a.md)', files })))[0]).toBe(
      'warning a.md:1:6-1:10 skills/csv-tidy/b.md',
    );
  });

  test('an exact path takes precedence over a basename match', async () => {
    expect(await listChains('`a.md` and `x/a2.md`', { 'a.md': '', 'x/a2.md': '[a](a.md)', 'x/a.md': '' })).toEqual([
      'SKILL.md > x/a2.md > x/a.md',
    ]);
  });

  test("a chain passes through the skill's own README, which is not reported itself", async () => {
    const files = { 'a.md': 'See README.md.', 'README.md': '[b](b.md)', 'b.md': '' };
    expect(await listChains('[a](a.md)', files)).toEqual(['SKILL.md > a.md > README.md > b.md']);
  });

  test.each([
    ['a read instruction', createSkillWith('See `a.md`.', { 'a.md': 'See `b.md`.', 'b.md': '' }), 'warning'],
    ['a checklist', createSkillWith('See `a.md`.', { 'a.md': '- [ ] b.md exists', 'b.md': '' }), 'notice'],
    [
      'a tree diagram',
      createSkillWith('See `a.md`.', { 'a.md': createCodeBlock('', 'a/\n└── b.md'), 'b.md': '' }),
      'notice',
    ],
  ])('sets the severity for %s', async (_, files, severity) => {
    expect((await getRuleFindings('reference-depth', files)).map((finding) => finding.severity)).toEqual([severity]);
  });
});
