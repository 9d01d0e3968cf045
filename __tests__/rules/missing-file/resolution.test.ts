import {
  createCodeBlock,
  createSkill,
  getErrorsAndWarnings,
  getFindingSummaries,
  getRuleFindings,
  SKILL_FILE_PATH,
  VALID_SKILL_TEXT,
} from '../../support/lint.js';

const FILES = { 'references/rules.md': '# Padding\n', 'scripts/tidy.py': 'print(1)\n' };
const SIBLING = createSkill({
  directory: 'skills/pdf-merge',
  name: 'pdf-merge',
  description: 'Use for PDFs.',
  files: { 'scripts/merge.py': '' },
});
const listBodyFindings = async (body, files = {}, otherFiles = {}) =>
  (
    await getRuleFindings('missing-file', { ...createSkill({ body, files: { ...FILES, ...files } }), ...otherFiles })
  ).map(({ severity, subject }) => `${severity} ${subject}`);

describe('valid', () => {
  test.each([
    '[a](./references/rules.md?plain=1#padding), [b](references/), [c](/skills/csv-tidy/scripts/tidy.py), [d](scripts/tidy.py:3)',
    '[a](https://example.org/a.md), [b](mailto:a@example.org), [c](example.org/a), [d](/docs/site-page), [e](#)',
    '[a](url), [c]({slug}.md), [d](${OUT}/a.md), [e](references/<style>.md)',
    '`[a](gone.md)` and \\[b](gone.md) and <!-- [c](references/gone.md) -->',
    '[^1]: gone.md',
    '[references/upstream.md](https://example.org/references/upstream.md)',
    createCodeBlock('markdown', '[a](references/gone.md)'),
    createCodeBlock('python', 'open("scripts/gone.py")'),
    createCodeBlock('bash', '# was scripts/gone.py\npython scripts/tidy.py -o scripts/out.json'),
    createCodeBlock('bash', 'cd project\npython scripts/train.py'),
    'Save the notes to `references/notes.md`.',
    'Keep a guide, for example `references/finance.md`.',
    'In the upstream repository, run\n`scripts/train.py`.',
    'If `references/local.md` exists, read it.',
    'Edit `src/index.ts`, `package.json` and `~/.config/tidy/a.yml`; Node.js and/or I/O.',
    'Copy `${CLAUDE_SKILL_DIR}/.env` and `scripts/*.sh`.',
    'Update `README.md`, then run `tidy.py`.',
  ])('%j', async (body) => {
    expect(await listBodyFindings(body, { 'readme.md': '' })).toEqual([]);
  });

  test('file names with spaces, accents and non-Latin characters', async () => {
    const files = { 'references/house rules.md': '', 'references/风格.md': '', 'références/a.md': '' };
    const body =
      'Read `references/house rules.md`, [a](references/house%20rules.md), 然后读references/风格.md再读 [b](r%C3%A9f%C3%A9rences/a.md).';
    expect(await listBodyFindings(body, files)).toEqual([]);
    expect(await getRuleFindings('unreferenced-file', createSkill({ body, files }))).toEqual([]);
  });

  test('a path relative to the file, the skill, the plugin or the repository', async () => {
    const files = {
      ...createSkill({
        directory: 'kit/skills/csv-tidy',
        body: '`references/a.md` `${CLAUDE_PLUGIN_ROOT}/scripts/p.sh` `scripts/r.sh`',
        files: { 'references/a.md': '`scripts/s.py` [b](b.md)', 'references/b.md': '', 'scripts/s.py': '' },
      }),
      'kit/.claude-plugin/plugin.json': '{}',
      'kit/scripts/p.sh': '',
      'scripts/r.sh': '',
    };
    expect(await getRuleFindings('missing-file', files)).toEqual([]);
    expect(await getRuleFindings('missing-file', { ...files, 'kit/scripts/p.sh': { link: 'gone' } })).toHaveLength(1);
  });

  test('follows symbolic links inside the repository, and skips a submodule', async () => {
    const otherFiles = {
      'shared/list.md': '[b](b.md)',
      'shared/b.md': '',
      'skills/csv-tidy/vendor': { submodule: true },
    };
    expect(
      await listBodyFindings(
        '[a](shared/list.md) [b](one.md) [c](vendor/a.md)',
        { shared: { link: '../../shared' }, 'one.md': { link: '../../shared/list.md' } },
        otherFiles,
      ),
    ).toEqual([]);
  });
});

describe('invalid', () => {
  test('the range covers the specifier', async () => {
    expect(await getFindingSummaries('missing-file', createSkill({ body: '😀 [a](<no such.md> "Title")' }))).toEqual([
      'error SKILL.md:6:8-6:18 no such.md',
    ]);
  });

  test.each([
    ['[a](gone.md#part)', 'error gone.md'],
    ['![a](assets/gone.png)', 'error assets/gone.png'],
    ['[a][b]\n\n[b]: gone.md', 'error gone.md'],
    ['<img alt="a" src="gone.png">', 'warning gone.png'],
    ['| a |\n|---|\n| [a](references/gone%20too.md) |', 'error references/gone%20too.md'],
    ['[`references/gone.md`](references/gone.md)', 'error references/gone.md'],
    ['[a]({baseDir}/gone.md)', 'error {baseDir}/gone.md'],
    ['[a](References/rules.md)', 'error References/rules.md'],
    ['Read `references/RULES.md` first.', 'error references/RULES.md'],
    ['[a](../../../beyond.md)', 'warning ../../../beyond.md'],
    ['Read **references/gone.md**.', 'warning references/gone.md'],
    ['再读references/gone.md然后继续。', 'warning references/gone.md'],
    ['请阅读references/风格.md。', 'warning references/风格.md'],
    [createCodeBlock('bash', 'python scripts/gone.py in.csv'), 'warning scripts/gone.py'],
    ['Run `python scripts/tidy in.csv`.', 'warning scripts/tidy'],
    ['Run `python "$SKILL_DIR/scripts/gone.py"`.', 'error $SKILL_DIR/scripts/gone.py'],
    ['Run `python ~/.claude/skills/csv-tidy/scripts/gone.py`.', 'error ~/.claude/skills/csv-tidy/scripts/gone.py'],
    ['## Scripts\n\n- `tidy.py`: pads\n- `gone.py`: sorts', 'warning gone.py'],
  ])('%j', async (body, expected) => {
    expect(await listBodyFindings(body)).toEqual([expected]);
  });

  test('a byte-order mark does not shift columns or hide a fence', async () => {
    const files = { 'a.md': '\uFEFF[a](gone.md)', 'b.md': `\uFEFF${createCodeBlock('', '\n[a](quoted.md)')}` };
    expect(await getFindingSummaries('missing-file', createSkill({ files }))).toEqual([
      'warning a.md:1:5-1:12 gone.md',
    ]);
  });

  test("a bundled file's links, except in a template or to another project", async () => {
    expect(
      await listBodyFindings('', {
        'templates/page.md': '[a](next.md)',
        'CHANGELOG.md': '[a](gone.md)',
        'notes.md': '[b](assets/x/y.pdf) [a](cosmos/app.go) `scripts/train.py`',
      }),
    ).toEqual([]);
    expect(await listBodyFindings('', { 'references/a.md': '[a](b.md) [c](../gone.md)' })).toEqual([
      'warning b.md',
      'warning ../gone.md',
    ]);
  });

  test("a sibling's script, unless the text names the sibling", async () => {
    expect(await listBodyFindings('Run `python scripts/merge.py`.', {}, SIBLING)).toEqual(['warning scripts/merge.py']);
    expect(await listBodyFindings('Run `scripts/merge.py` from pdf-merge.', {}, SIBLING)).toEqual([]);
  });

  test('the body is checked although the frontmatter is invalid', async () => {
    expect(
      await getFindingSummaries('missing-file', createSkill({ description: 'a: b', body: '[a](a.md)' })),
    ).toHaveLength(1);
  });

  test('a SKILL.md that is a symbolic link is checked at its target', async () => {
    expect(
      await getErrorsAndWarnings({
        [SKILL_FILE_PATH]: { link: '../../docs/a.md' },
        'docs/a.md': `${VALID_SKILL_TEXT}[b](b.md)`,
      }),
    ).toEqual(['missing-file error docs/a.md:7:5-7:9 b.md', 'skill-file warning SKILL.md:1:1-1:4 link']);
  });
});
