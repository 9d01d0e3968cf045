import { createCodeBlock, createSkill, getRuleFindings } from '../../support/lint.js';

const RULES = '# Rules\n\nPad each short row.\n';
const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const listFindings = async (head, base) =>
  (await getRuleFindings('missing-file', head, { base })).map(({ severity, subject }) => `${severity} ${subject}`);
const AUTHORING_GUIDE = 'Keep the frontmatter of SKILL.md short.\n\n'.repeat(5);
const PAGES = { 'references/a.md': '', 'references/b.md': '' };
const ROWS = ['a', 'b', 'cells'].map((name) => `- \`references/${name}.md\``).join('\n');
const createWithPage = (text, files) =>
  createSkillWith('See [more](references/more.md).', { 'references/more.md': text, ...files });

describe('valid', () => {
  test('a link in an example that an inner fence closes early', async () => {
    expect(
      await listFindings(
        createSkillWith(createCodeBlock('markdown', `${createCodeBlock('sh', 'ls')}\n\n[a](../plans/a.md)`)),
      ),
    ).toEqual([]);
  });

  test.each([
    ['brackets and parentheses that only look like a link', createSkillWith('Days: [0,2,4](MON/WED/FRI)')],
    [
      'an upstream document that has a local copy',
      createSkillWith('[a](references/a.md)', {
        'references/a.md': 'As in `docs/src/blob.md`.',
        'references/docs/blob.md': '',
      }),
    ],
    ['a numbered output that is named after a guide', createSkillWith('Read `03-slice.md`.', { 'slice.md': '' })],
    [
      "the user's file with an uppercase name, outside SKILL.md",
      createSkillWith('See [a](references/a.md).', {
        'references/a.md': 'Read PRODUCT.md.',
        'references/product.md': '',
      }),
    ],
    [
      'a row in a table of copy destinations',
      createSkillWith('| File |\n|-|\n| `scripts/a.js` |\n| `scripts/b.js` |\n| `scripts/site.js` |', {
        'assets/site/scripts/a.js': '',
        'assets/site/scripts/b.js': '',
      }),
    ],
    [
      "a template's link that differs in case from a file elsewhere",
      createSkillWith('', { 'templates/skill.txt.md': '[a](FORMS.md)', 'references/forms.md': '' }),
    ],
  ])('no error for %s', async (_, files) => {
    expect((await listFindings(files)).filter((line) => line.startsWith('error'))).toEqual([]);
  });

  test.each([
    "Use impeccable's `references/teach.md`.",
    createCodeBlock('js', "/* await Assets.load('assets/image.png') */"),
    createCodeBlock('sh', 'node scripts/copied/compare.mjs'),
  ])("%j refers to another project's file", async (text) => {
    expect(await listFindings(createSkillWith(text, { 'references/a.md': '' }))).toEqual([]);
  });

  test.each([
    createCodeBlock('sh', 'SKILL_DIR=~/plugins/video/skills/watch\npython3 "$SKILL_DIR/scripts/watch.py"'),
    createCodeBlock('powershell', 'bash "$env:SCRIPTS\\a.sh"'),
    'New `references/patterns.md` will hold them. See `references/rules.md`.',
    'Run `python3 SCRIPTS/a.sh`.',
    createCodeBlock('', 'scripts/deploy.sh:45\n  kubectl apply'),
    'See `pdf-merge` references/pages.md.',
    'See the `pdf` skill → `references/pages.md`.',
    'Read `references/pages.md` (upstream `pdf` skill).',
    'It says "read references/api.md for more".',
  ])('%j does not refer to a bundled file', async (text) => {
    expect(await listFindings(createSkillWith(text, { 'scripts/a.sh': '', 'references/rules.md': RULES }))).toEqual([]);
  });

  test.each([
    ['a path in a plan that differs in letter case', { 'PLAN.md': '## Create Topics/a.md', 'topics/a.md': '' }],
    ['a document that cites its origin', { 'references/a.md': 'Ported from `skills/csv-tidy/a.md`.' }],
    ['a glob in a script', { 'a.sh': 'D=$(dirname "$0")\ncp "$D/cache"/*.md out\n' }],
  ])('%s', async (_, files) => {
    expect(await listFindings(createSkillWith('Pad.', files))).toEqual([]);
  });

  test.each([ROWS, 'Read `${CLAUDE_SKILL_DIR}/references/api.md`.'])(
    '%j is an example in an authoring guide',
    async (text) => {
      expect(await listFindings(createWithPage(text, PAGES))).toEqual([expect.stringMatching(/^warning/)]);
      expect(await listFindings(createWithPage(AUTHORING_GUIDE + text, PAGES))).toEqual([]);
    },
  );

  test("a test log that lists another skill's files", async () => {
    expect(await listFindings(createSkillWith('Pad.', { ...PAGES, 'evals/log.md': ROWS }))).toEqual([]);
  });

  test('bare names are siblings only within one list', async () => {
    const lists = '- `a.sh`\n\nIn `tools/`:\n- `chart.sh`';
    expect(await listFindings(createSkillWith(lists, { 'scripts/a.sh': '' }))).toEqual([]);
  });

  test('a Markdown sample continues past an unlabelled inner fence', async () => {
    expect(
      await listFindings(
        createSkillWith('```markdown\nRun:\n\n```\ntidy\n```\n\nSo:\n\n```\nok\n```\n\n![Result](out.png)\n```'),
      ),
    ).toEqual([]);
  });

  test.each([
    [
      "a path that follows another skill's name",
      createSkillWith('See `references/pages.md`.'),
      createSkillWith('See `pdf-merge` → `references/pages.md`. 见 `pdf-merge` 的 `references/forms.md`。'),
    ],
    [
      'a script whose existence is tested first',
      createSkillWith(createCodeBlock('sh', 'sh ${CLAUDE_SKILL_DIR}/a.sh')),
      createSkillWith(createCodeBlock('sh', '[ -f ${CLAUDE_SKILL_DIR}/a.sh ] && sh ${CLAUDE_SKILL_DIR}/a.sh')),
    ],
    [
      "a template's link whose basename match is a fixture",
      createSkillWith('See `template.md`.', { 'template.md': '[a](phase.md)', 'plans/phase.md': '' }),
      createSkillWith('See `template.md`.', { 'template.md': '[a](phase.md)', 'evals/fixtures/phase.md': '' }),
    ],
    [
      'a file that is described as retired',
      createSkillWith('See `references/old.md`.'),
      createSkillWith('See the retired `references/old.md`.'),
    ],
    [
      'a script of the package that contains the skill',
      createSkill({ directory: 'tidy/skills/csv-tidy', body: 'Run `scripts/start.sh`.' }),
      {
        ...createSkill({ directory: 'tidy/skills/csv-tidy', body: 'Run `scripts/start.sh`.' }),
        'tidy/scripts/start.sh': '',
      },
    ],
    [
      "a template's link that differs in case from a repository file",
      { ...createSkillWith('[a](guide.md)'), 'GUIDE.md': '' },
      { ...createSkillWith('Pad.', { 'templates/a.md': '[a](guide.md)' }), 'GUIDE.md': '' },
    ],
    [
      'a type declaration file',
      createSkillWith('', { 'a.ts': "import './b.js';" }),
      createSkillWith('', { 'a.d.ts': "import './b.js';" }),
    ],
    [
      "a skill's own changelog",
      createSkillWith('## Steps\n\nSee `references/a.md`.'),
      createSkillWith('## Changelog\n\n### 2.0\n\nSee `references/a.md`.'),
    ],
    [
      "an argument of a package's program",
      createSkillWith(createCodeBlock('sh', 'npx tsx scripts/deploy.ts')),
      createSkillWith(createCodeBlock('sh', 'npx hardhat run scripts/deploy.ts')),
    ],
    [
      'a read that may fail',
      createSkillWith('Run `a.sh`.', { 'a.sh': 'cat "$(dirname "$0")/rows.txt"' }),
      createSkillWith('Run `a.sh`.', { 'a.sh': 'cat "$(dirname "$0")/rows.txt" 2>/dev/null || true' }),
    ],
  ])('ignores %s, but reports a similar input', async (_, reportedFiles, ignoredFiles) => {
    expect(await getRuleFindings('missing-file', reportedFiles)).not.toEqual([]);
    expect(await getRuleFindings('missing-file', ignoredFiles)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    [
      'a skill with "skill" in its name',
      createSkill({ directory: 'skills/pdf-skill', name: 'pdf-skill', body: 'Read `references/a.md`.' }),
      'warning references/a.md',
    ],
    [
      'a file with "templates" in its name',
      createSkillWith('[a](email-templates.md)', { 'email-templates.md': '[b](gone.md)' }),
      'warning gone.md',
    ],
    [
      'a path after a verb in another clause',
      createSkillWith('Create the report, and then see `assets/a.yml`.'),
      'warning assets/a.yml',
    ],
  ])('no keyword exempts %s', async (_, files, expected) => {
    expect(await listFindings(files)).toEqual([expected]);
  });

  test('a heading that is a path, regardless of the next line', async () => {
    const head = createSkillWith('### references/cells.md\nCovers merged cells.', { 'references/dates.txt': '' });
    expect(await getRuleFindings('missing-file', head)).toMatchObject([{ severity: 'warning' }]);
  });

  test.each([
    'Go to [list.md](list.md).',
    'Save time with [list.md](list.md).',
    'Write it as [the guide](list.md) says.',
  ])('%j is not a link to an output', async (text) => {
    expect(await listFindings(createSkillWith(text))).toEqual(['error list.md']);
  });

  test.each([['Read `references/pages.md` (bundled inside this skill).', ['warning references/pages.md']]])(
    '%j refers to a bundled file',
    async (text, expected) => {
      expect(await listFindings(createSkillWith(text, { 'scripts/a.sh': '', 'references/rules.md': RULES }))).toEqual(
        expected,
      );
    },
  );

  test('a document that only cites its own SKILL.md is not an authoring guide', async () => {
    expect(await listFindings(createWithPage('As SKILL.md says.\n\n'.repeat(5) + ROWS, PAGES))).toEqual([
      'warning references/cells.md',
    ]);
  });

  test('a reference in the SKILL.md of an authoring guide', async () => {
    expect(await listFindings(createSkillWith(`${AUTHORING_GUIDE}See \`references/api.md\`.`))).toEqual([
      'warning references/api.md',
    ]);
    expect(
      await listFindings(createSkillWith(`${AUTHORING_GUIDE}## Scripts\n\n- \`a.sh\`\n- \`chart.sh\``, { 'a.sh': '' })),
    ).toEqual(['warning chart.sh']);
  });

  test('a link to a file that a tree diagram of the skill lists', async () => {
    const tree = createCodeBlock('', 'csv-tidy/\n└── setup.md');
    expect(await listFindings(createSkillWith(`${tree}\n\n[Setup](setup.md)`))).toEqual(['error setup.md']);
  });

  test.each([
    [9, 'warning'],
    [10, 'notice'],
  ])('a reference file with %i unresolved links and no resolved link gives a %s', async (count, severity) => {
    const links = Array.from({ length: count }, (_, index) => `- [Command ${index}](cli_${index}.md)`).join('\n');
    const findings = await getRuleFindings(
      'missing-file',
      createSkillWith('See `references/cli.md`.', { 'references/cli.md': links }),
    );
    expect(new Set(findings.map((finding) => finding.severity))).toEqual(new Set([severity]));
  });

  test('a vendored document gives notices although one link resolves', async () => {
    const links = Array.from({ length: 12 }, (_, index) => `[a](./page-${index}.md) [b](https://a.dev/${index})`);
    const files = { 'references/all.md': `[Home](./index.md)\n${links.join('\n')}`, 'references/index.md': '' };
    const findings = await getRuleFindings('missing-file', createSkillWith('See `references/all.md`.', files));
    expect(findings.map(({ severity }) => severity)).toEqual(links.map(() => 'notice'));
  });

  test.each([
    [' exists', 'error'],
    [' pads', 'error'],
  ])('the only unresolved item of a list, where each path is followed by %j', async (suffix, severity) => {
    const list = ['a', 'b', 'config'].map((name) => `- \`scripts/${name}.mjs\`${suffix}`).join('\n');
    const findings = await listFindings(createSkillWith(list, { 'scripts/a.mjs': '', 'scripts/b.mjs': '' }));
    expect(findings).toEqual([`${severity} scripts/config.mjs`]);
  });

  test.each([
    ['a copy in benchmark results', createSkill({ directory: 'benchmark/results/1', body: '[a](a.md)' }), 'notice'],
    [
      'a copy under a commit hash',
      createSkill({ directory: `upstream/${'3fa9'.repeat(10)}/csv-tidy`, body: '[a](a.md)' }),
      'notice',
    ],
    ['an archived copy', createSkill({ directory: 'backups/2026/csv-tidy', body: '[a](a.md)' }), 'notice'],
  ])('sets the severity for %s', async (_, files, severity) => {
    expect((await getRuleFindings('missing-file', files)).map((finding) => finding.severity)).toEqual([severity]);
  });
});
