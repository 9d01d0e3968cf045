import { formatMarkdown } from '../../src/formatters/markdown.js';
import { createConfigFile, createListItems, createSkill, lintFiles } from '../support/lint.js';
import { createSkills } from './fixtures.js';

const lintToMarkdown = async (head, base, options) =>
  formatMarkdown(await lintFiles(head, { base, tokens: 'always' }), options);
const createDescribedSkill = (description, fields) => createSkill({ description, fields });
const DESCRIPTION = 'Tidies messy CSV files. Use when rows are ragged.';

describe('triggers', () => {
  test('a changed description is a word diff', async () => {
    expect(
      await lintToMarkdown(createDescribedSkill(DESCRIPTION.replace('CSV', 'PDF')), createDescribedSkill(DESCRIPTION)),
    ).toContain('`Tidies messy` <del>`CSV`</del> <ins>`PDF`</ins> `files.');
  });

  test.each([
    ['disable-model-invocation: true', 'disable-model-invocation: <del>`false`</del> <ins>`true`</ins>'],
    ['user-invocable: false', 'user-invocable: <del>`true`</del> <ins>`false`</ins>'],
    ['model: haiku', 'model: <ins>`haiku`</ins>'],
    ['context: fork', 'context: <ins>`fork`</ins>'],
  ])('%s is shown', async (fields, expectedRow) => {
    expect(
      await lintToMarkdown(createDescribedSkill(DESCRIPTION, fields), createDescribedSkill(DESCRIPTION)),
    ).toContain(expectedRow);
  });

  test.each([
    [`"${DESCRIPTION}"`, undefined],
    [`>\n  ${DESCRIPTION.replace('. ', '.\n  ')}`, undefined],
    [DESCRIPTION, 'user-invocable: true'],
  ])('an equivalent value is not shown (%#)', async (description, fields) => {
    expect(
      await lintToMarkdown(createDescribedSkill(description, fields), createDescribedSkill(DESCRIPTION)),
    ).not.toContain('Triggers');
  });
});

test('skills with no change in cost are listed in one line', async () => {
  const comment = await lintToMarkdown(createSkill({ body: 'Pad each row.' }), createSkill({ body: 'Pad every row.' }));
  expect(comment).toContain('No change in cost: `csv-tidy`.');
  expect(comment).not.toContain('| Skill |');
});

test('L3 is shown when it changes, including for an added skill', async () => {
  const withRules = createSkill({ body: 'See `rules.md`.', files: { 'rules.md': 'Pad each short row.' } });
  expect(await lintToMarkdown(withRules, {})).toMatch(/L3 · on demand[^]*\| \+5 \|/);
  expect(await lintToMarkdown(createSkill({ body: 'Pad.' }), createSkill())).not.toContain('L3');
});

test('pre-existing findings are counted in the comment and listed in the job summary', async () => {
  const [head, base] = ['See [a](gone.md). Pad.', 'See [a](gone.md).'].map((body) => createSkill({ body }));
  const comment = await lintToMarkdown(head, base, { fullReportUrl: 'https://example.org/run' });
  expect(comment).toContain('1 finding already on the base; see the [job summary](https://example.org/run).');
  expect(comment).not.toContain('gone.md');
  expect(await lintToMarkdown(head, base, { isExhaustive: true })).toContain('gone.md');
});

test('identical messages in several skills are grouped into one entry', async () => {
  const createBareSkill = (name) => ({ [`skills/${name}/SKILL.md`]: `Sort the ${name} rows.\n` });
  const comment = await lintToMarkdown({ ...createBareSkill('a'), ...createBareSkill('b') }, {});
  expect(comment.match(/frontmatter-syntax/g)).toHaveLength(1);
  expect(comment).toContain('Also at `b/SKILL.md:1`.');
});

test('a program that accesses the network is listed once in the capabilities', async () => {
  const comment = await lintToMarkdown(
    createSkill({ body: 'Run `a.sh`.', files: { 'a.sh': 'curl "$1"\n' } }),
    createSkill(),
  );
  expect(comment).toContain('accesses the network with `curl`');
  expect(comment).not.toContain('runs the program');
});

test('is short when there are no findings', async () => {
  expect(
    formatMarkdown(
      await lintFiles(createSkill({ body: 'Pad each very short row.' }), { base: createSkill(), tokens: 'always' }),
    ),
  ).toBe(`<!-- skill-lint:summary -->
### skill-lint: no new problems in 1 changed skill

**Token cost** of \`csv-tidy\`: L1 unchanged, L2 +1.

<sub>Token counts use the \`o200k_base\` tokenizer; other tokenizers differ.</sub>
`);
});

test('drops whole rows to fit maxBytes, and reports the omitted count', async () => {
  const comment = formatMarkdown(
    await lintFiles(
      createSkills(40, (index) => `[a](${index}.md)`),
      { base: {}, tokens: 'always' },
    ),
    { maxBytes: 3000 },
  );
  const shownCount = comment.match(/^- .*missing-file.*link\.$/gm).length;
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(3000);
  expect(comment).toContain(`link.\n\n_${40 - shownCount} more not shown`);
});

describe('moved text', () => {
  const TEXT = Array.from({ length: 20 }, (_, index) => `Pad row ${index} with commas.`).join('\n');
  const createSkillsWith = (options) => ({
    ...createSkill({ directory: 's/first', name: 'first', ...options }),
    ...createSkill({ directory: 's/second', name: 'second', ...options }),
  });

  test.each([
    ['See `rules.md`.', 'on-demand files. This saves tokens only when the agent does not read those files.'],
    ['Always read `rules.md`.', 'required reading. This saves no tokens, because every activation reads those files.'],
  ])('the note for %j appears once and names every skill', async (body, expectedNote) => {
    const comment = await lintToMarkdown(
      createSkillsWith({ body, files: { 'rules.md': TEXT } }),
      createSkillsWith({ body: TEXT }),
    );
    expect(comment.match(/^Text moved.*/gm)).toEqual([
      `Text moved from the body of \`first\`, \`second\` to ${expectedNote}`,
    ]);
  });

  test('there is no note for text that was deleted', async () => {
    expect(await lintToMarkdown(createSkill(), createSkill({ body: TEXT }))).not.toContain('Text moved');
  });
});

describe('cost table', () => {
  const TABLE_HEADER = '| Skill | L1';
  /** Each repetition adds one token. */
  const appendWords = (text, count) => text + ' row'.repeat(count);
  const createSizedSkill = ({ l1 = 0, l2 = 0, l3 = 0 } = {}) =>
    createSkill({
      description: appendWords(DESCRIPTION, l1),
      body: appendWords('See `rules.md` for a ragged', l2),
      files: { 'rules.md': appendWords('Pad each', l3) },
    });

  test('is folded into one line up to the thresholds', async () => {
    const [small, large] = [createSizedSkill(), createSizedSkill({ l1: 10, l2: 50, l3: 50 })];
    const comment = await lintToMarkdown(large, small);
    expect(comment).toContain('**Token cost** of `csv-tidy`: L1 +10, L2 +50, L3 +50.');
    expect(comment).not.toContain(TABLE_HEADER);
    expect(await lintToMarkdown(small, large)).toContain('L1 −10, L2 −50, L3 −50.');
  });

  test.each([{ l1: 11 }, { l2: 51 }, { l3: 51 }])('is shown for a delta of %j in either direction', async (deltas) => {
    expect(await lintToMarkdown(createSizedSkill(deltas), createSizedSkill())).toContain(TABLE_HEADER);
    expect(await lintToMarkdown(createSizedSkill(), createSizedSkill(deltas))).toContain(TABLE_HEADER);
  });

  test('is shown when deltas of different skills cancel out', async () => {
    const createPair = (...wordCounts) => createSkills(2, (index) => appendWords('Pad', wordCounts[index]));
    expect(await lintToMarkdown(createPair(30, 0), createPair(0, 30))).toContain(TABLE_HEADER);
  });

  const TINY_SKILL = createSkill({ directory: 'skills/a', name: 'a', description: 'Pad', body: 'Pad' });
  const createSkillWithBudget = (budget, body) => ({
    ...createSkill({ body }),
    ...createConfigFile(`budgets: { ${budget} }`),
  });
  const createSkillWithRequiredFile = (text) =>
    createSkill({ body: 'Always read `rules.md`.', files: { 'rules.md': text } });

  test.each([
    ['an added or removed skill', { ...createSkill(), ...TINY_SKILL }, createSkill()],
    ['a renamed skill', createSkill({ directory: 'other/csv-tidy' }), createSkill()],
    [
      'a crossed line budget',
      createSkillWithBudget('body-lines: 2', createListItems(3)),
      createSkillWithBudget('body-lines: 2', createListItems(2)),
    ],
    [
      'a crossed token budget',
      createSkillWithBudget('body-tokens: 3', appendWords('Pad', 3)),
      createSkillWithBudget('body-tokens: 3', appendWords('Pad', 2)),
    ],
    ['changed required reading', createSkillWithRequiredFile('Pad each row'), createSkillWithRequiredFile('Pad each')],
  ])('is shown for %s', async (_, first, second) => {
    expect(await lintToMarkdown(first, second)).toContain(TABLE_HEADER);
    expect(await lintToMarkdown(second, first)).toContain(TABLE_HEADER);
  });

  test('is shown when a growth budget is exceeded', async () => {
    const [head, base] = [2, 0].map((count) => createSkillWithBudget('l2-growth: 1', appendWords('Pad', count)));
    expect(await lintToMarkdown(head, base)).toContain(TABLE_HEADER);
  });

  test('is never folded in the job summary', async () => {
    const summary = await lintToMarkdown(createSkill({ body: 'Pad each very short row.' }), createSkill(), {
      isExhaustive: true,
    });
    expect(summary).toContain(`**Token cost**

| Skill | L1 · every conversation | L2 · per activation | Body lines |
| --- | --- | --- | --- |
| \`csv-tidy\` | 16 | 5 → 6 (+1)<br>0% of 5,000 | 1 / 500<br>█░░░░░ |

L1 of 1 skill: 16, unchanged.
`);
  });

  test('follows the findings, and is truncated before them', async () => {
    const report = await lintFiles(
      createSkills(8, (index) => `[a](${index}.md)`),
      { base: {}, tokens: 'always' },
    );
    const countRows = (comment) => ({
      findingCount: comment.match(/^- .*missing-file/gm).length,
      skillCount: comment.match(/^\| `task-/gm)?.length ?? 0,
    });
    const fullComment = formatMarkdown(report);
    expect(fullComment).toMatch(/New findings[^]*missing-file[^]*\| Skill \|/);
    expect(countRows(fullComment)).toEqual({ findingCount: 8, skillCount: 8 });

    const formatWithinLimit = (excessBytes) =>
      formatMarkdown(report, { maxBytes: Buffer.byteLength(fullComment) - excessBytes });
    const slightlyTruncated = countRows(formatWithinLimit(200));
    expect(slightlyTruncated.findingCount).toBe(8);
    expect(slightlyTruncated.skillCount).toBeLessThan(8);
    const heavilyTruncated = countRows(formatWithinLimit(1000));
    expect(heavilyTruncated.findingCount).toBeLessThan(8);
    expect(heavilyTruncated.skillCount).toBe(0);
  });
});
