import {
  applyFirstFix,
  createSkill,
  getErrorsAndWarnings,
  getFindingSummaries,
  getMessages,
  getRuleFindings,
} from '../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });

const GUIDE =
  '# Set-up & `use`\n\nRows\n----\n\n## Rows\n\n##\u00A0Odd\n\n<a id="old"></a>\n\n## 补齐 {#pad}\n\n```\n# Quoted\n```\n';
const lintFragments = (fragments) =>
  getFindingSummaries(
    'missing-anchor',
    createSkill({ body: fragments.map((fragment) => `[a](a.md#${fragment})`).join('\n'), files: { 'a.md': GUIDE } }),
  );

describe('valid', () => {
  test('slugs, duplicate headings, HTML ids and line anchors', async () => {
    expect(
      await lintFragments(['set-up--use', 'rows', 'rows-1', 'old', 'odd', 'pad', '%E8%A1%A5%E9%BD%90', 'L3-L5', 'top']),
    ).toEqual([]);
  });

  test.each([
    [
      'a link to the README of the project that a document was copied from',
      createSkillWith('[a](a.md)', { 'a.md': '[b](README.md#b)', 'README.md': '' }),
      createSkillWith('[a](more/a.md)', { 'more/a.md': '[b](README.md#b)', 'README.md': '' }),
    ],
  ])('ignores %s, but reports a similar input', async (_, reportedFiles, ignoredFiles) => {
    expect(await getRuleFindings('missing-anchor', reportedFiles)).not.toEqual([]);
    expect(await getRuleFindings('missing-anchor', ignoredFiles)).toEqual([]);
  });
});

describe('invalid', () => {
  test('a heading in a code block, or a duplicate index that is too high', async () => {
    expect(await lintFragments(['quoted', 'rows-2'])).toEqual([
      'warning SKILL.md:6:5-6:16 a.md#quoted',
      'warning SKILL.md:7:5-7:16 a.md#rows-2',
    ]);
  });

  test('a generated id is not a warning, but a heading slug is', async () => {
    expect(await getErrorsAndWarnings(createSkillWith('[a](#topic_k3v_vr2)'))).toEqual([]);
    expect(await getErrorsAndWarnings(createSkillWith('[a](#ragged-rows)'))).toHaveLength(1);
  });

  test.each([
    ['an original document', createSkillWith('See `a.md`.', { 'a.md': '[a](#main)' }), 'warning'],
    [
      'a document copied from a website',
      createSkillWith('See `a.md`.', { 'a.md': '[a](#main) [b](/b) [c](/c) [d](/d)' }),
      'notice',
    ],
  ])('sets the severity for %s', async (_, files, severity) => {
    expect((await getRuleFindings('missing-anchor', files)).map((finding) => finding.severity)).toEqual([severity]);
  });
});

describe('fixes', () => {
  test.each([
    ['Phase 1 review', 'phase-3-review', 'phase-1-review'],
    ['2. Install', '1-install', '2-install'],
    ['Exports', 'export', 'exports'],
    ['Padding', 'paddnig', 'padding'],
  ])('suggests the heading %s for #%s, without a fix', async (title, fragment, slug) => {
    const files = createSkill({ body: `## ${title}\n\nSee [it](#${fragment}).` });
    expect(await applyFirstFix('missing-anchor', files)).toBeUndefined();
    expect(await getMessages('missing-anchor', files)).toEqual([expect.stringContaining(`Did you mean \`#${slug}\`?`)]);
  });
});
