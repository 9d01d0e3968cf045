import { CLAUDE_SKILL_DIRECTORY, createCodeBlock, createSkill, getRuleFindings } from '../../support/lint.js';

const RULES = '# Rules\n\nPad each short row.\n';
const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const createWithScript = (name, text, files) => createSkillWith(`Run \`${name}\`.`, { [name]: text, ...files });
const listFindings = async (head, base) =>
  (await getRuleFindings('missing-file', head, { base })).map(({ severity, subject }) => `${severity} ${subject}`);
const createProjectSkill = (text) => createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: text });
const createMergeSkill = (parent) =>
  createSkill({ directory: `${parent}/pdf-merge`, name: 'pdf-merge', files: { 'pages.md': RULES } });

describe('valid', () => {
  test.each([
    [
      "the skill's README, where the text refers to the user's",
      createSkillWith('Update README.md.'),
      { 'skills/csv-tidy/README.md': '' },
    ],
    [
      "a repository file, where the text refers to the user's",
      createSkillWith('Edit `Makefile.am`.'),
      { 'Makefile.am': '' },
    ],
    [
      'a nested directory with only the same basename',
      createSkillWith('Look in `capture/`.'),
      { 'skills/csv-tidy/phases/capture/guide.md': '' },
    ],
    [
      "a fixture, where a placeholder stands for the user's project",
      createSkillWith('Edit `<AGENT>/agent.json`.'),
      { 'skills/csv-tidy/fixtures/demo/agent.json': '' },
    ],
    [
      'one of two files with the same basename',
      createSkillWith('Try `a.json`.', { 'one/a.json': '' }),
      { 'skills/csv-tidy/two/a.json': '' },
    ],
    [
      "a fixture, where the text refers to the user's file",
      createSkillWith('Edit `agent.json`.'),
      { 'skills/csv-tidy/fixtures/demo/agent.json': '' },
    ],
  ])('deleting %s', async (_, head, deleted) => {
    expect(await listFindings(head, { ...head, ...deleted })).toEqual([]);
  });

  test.each(['A plugin has `agents/`.', 'Claude reads `.claude/agents`.', 'Link it to `../agents`.'])(
    '%j refers to any directory of that name',
    async (text) => {
      expect(
        await listFindings(createProjectSkill(text), { ...createProjectSkill(text), '.claude/agents/a.md': '' }),
      ).toEqual([]);
    },
  );

  test("a directory in a template refers to the template's output", async () => {
    const createWithPage = (files) =>
      createSkillWith('See `templates/a.md`.', { 'templates/a.md': 'Routes go in `api/`.', ...files });
    expect(await listFindings(createWithPage(), createWithPage({ 'api/cli.md': '' }))).toEqual([]);
  });

  test("a path that starts with a placeholder for the user's directory", async () => {
    const head = createSkillWith('It copies to `<target>/skills/locator/`.');
    expect(
      await listFindings(head, { ...head, ...createSkill({ directory: 'skills/locator', name: 'locator' }) }),
    ).toEqual([]);
  });

  test.each(['$TOOLS_HOME/agents'])('a repository directory, referenced as %s', async (path) => {
    const head = { ...createSkillWith(`Look in \`${path}\`.`), '.claude-plugin/plugin.json': '{ "name": "tidy" }' };
    expect(await listFindings(head, { ...head, 'agents/a.md': '' })).toEqual([]);
  });

  test.each(['for skill_dir in out/*/; do'])('a path that starts with a variable, after %j', async (loop) => {
    const text = createCodeBlock('sh', `${loop}\n  cat "$skill_dir/notes.md"\ndone`);
    expect(await listFindings(createSkillWith(text), createSkillWith(text, { 'notes.md': '' }))).toEqual([]);
  });

  test.each(['internal/log'])("a template's reference to %s", async (path) => {
    const template = { 'templates/AGENTS.md': `See \`${path}\`.` };
    const base = createSkillWith('Copy `templates/`.', { ...template, 'templates/internal/log/log.go': '' });
    expect(await listFindings(createSkillWith('Copy `templates/`.', template), base)).toEqual([]);
  });

  test.each(['$HOME/.claude/settings.json'])("the repository's settings, referenced as %s", async (path) => {
    const head = createProjectSkill(`Read \`${path}\`.`);
    expect(await listFindings(head, { ...head, '.claude/settings.json': '' })).toEqual([]);
  });

  test('a bare name in a document that also has the new path', async () => {
    const createWithPage = (path) => `Read \`${path}\`.\n\nKeep to the order in \`rules.md\`.`;
    const base = createSkillWith(createWithPage('references/rules.md'), { 'references/rules.md': RULES });
    expect(
      await listFindings(
        { ...createSkillWith(createWithPage('../../shared/rules.md')), 'shared/rules.md': RULES },
        base,
      ),
    ).toEqual([]);
  });

  test.each([
    ['Check `./build/<name>/`.', 'build/a/b.json'],
    [createCodeBlock('', 'app/\n└── page.tsx'), 'templates/page.tsx'],
    ['Read `log.md` in the project.', 'references/old/shop/docs/decisions/log.md'],
    ['Scan `**/server.js`.', 'tests/app/server.js'],
    [`${'Keep the frontmatter of SKILL.md short. '.repeat(5)}A skill may have \`examples/\`.`, 'examples/a.md'],
  ])('no error if %j matched %s by accident', async (text, name) => {
    expect(await listFindings(createSkillWith(text), createSkillWith(text, { [name]: '' }))).not.toContainEqual(
      expect.stringMatching(/^error/),
    );
  });
});

describe('invalid', () => {
  test.each([
    ['Read `references/rules.md`.', 'references/rules.md'],
    ['For example, save to references/rules.md if it exists.', 'references/rules.md'],
    [createCodeBlock('json', '{ "rules": "references/rules.md" }'), 'references/rules.md'],
    ['[a](references/rules.md)', 'references/rules.md'],
    ['Try `$ANYWHERE/references/rules.md`.', '$ANYWHERE/references/rules.md'],
  ])('deleting the target of %j is an error', async (text, subject) => {
    expect(await listFindings(createSkillWith(text), createSkillWith(text, { 'references/rules.md': RULES }))).toEqual([
      `error ${subject}`,
    ]);
  });

  test.each([
    ['Pick one of `references/*.md`.', 'references/*.md'],
    ['Look in `references/`.', 'references/'],
    ['Read `rules.md`.', 'rules.md'],
  ])('deleting an inexact match of %j is a warning', async (text, subject) => {
    expect(await listFindings(createSkillWith(text), createSkillWith(text, { 'references/rules.md': RULES }))).toEqual([
      `warning ${subject}`,
    ]);
  });

  test.each([
    ['Then tidy.py pads them.', 'tidy.py', 'tidy.py'],
    ['See [the targets](Makefile).', 'Makefile', 'Makefile'],
    ['Read `references/house rules.md`.', 'references/house rules.md', 'references/house rules.md'],
  ])('deleting the exact target of %j is an error', async (text, name, subject) => {
    expect(await listFindings(createSkillWith(text), createSkillWith(text, { [name]: '' }))).toContain(
      `error ${subject}`,
    );
  });

  test('the finding names the deleted file, although the reference moves to another file', async () => {
    const base = createSkillWith('Try `assets/a.json`.', { 'assets/a.json': '' });
    expect(
      await getRuleFindings('missing-file', createSkillWith('[more](more.md)', { 'more.md': 'Try `assets/a.json`.' }), {
        base,
      }),
    ).toMatchObject([
      { severity: 'error', new: true, related: [{ file: 'skills/csv-tidy/assets/a.json', role: 'deleted' }] },
    ]);
  });

  test("deleting a project's file that its skill refers to, or a shared module that any skill imports", async () => {
    const project = createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: 'Start from `src/rows.ts`.' });
    expect(await listFindings(project, { ...project, 'src/rows.ts': '' })).toEqual(['error src/rows.ts']);
    const importer = createWithScript('scripts/a.ts', "import { pad } from '../../../common/rows';");
    expect(await listFindings(importer, { ...importer, 'common/rows.ts': '' })).toEqual(['error ../../../common/rows']);
  });

  test('adding list items beside a preexisting unresolved item is not an error', async () => {
    const unresolvedItem = '- `references/cells.md`';
    const head = createSkillWith(`${unresolvedItem}\n- \`references/a.md\`\n- \`references/b.md\``, {
      'references/a.md': '',
      'references/b.md': '',
    });
    expect(await listFindings(head)).toEqual(['error references/cells.md']);
    expect(await getRuleFindings('missing-file', head, { base: createSkillWith(unresolvedItem) })).toMatchObject([
      { severity: 'warning', new: false },
    ]);
  });

  test.each([
    ['See `pdf-merge/pages.md`.', 'skills/documents', 'warning'],
    ['See `pdf-merge/pages.md`.', 'skills/archive', 'warning'],
    ['See `../pdf-merge/pages.md`.', 'skills/documents', 'error'],
    ['See [pages](../pdf-merge/pages.md).', 'skills/documents', 'error'],
  ])('%j, after that skill moves to %s', async (text, parent, severity) => {
    const [head, base] = [parent, 'skills'].map((directory) => ({
      ...createSkillWith(text),
      ...createMergeSkill(directory),
    }));
    expect(await getRuleFindings('missing-file', head, { base })).toMatchObject([{ severity }]);
  });

  test.each([
    ['This page is a companion of `pdf-merge/pages.md` and no more.', 'warning'],
    ['This page is a companion of `../pdf-merge/pages.md` and no more.', 'error'],
    ['Read `pdf-merge/pages.md`.', 'warning'],
    ['Start from `skills/pdf-merge/`.', 'warning'],
    ['- `pdf-merge/pages.md`: on pages', 'warning'],
    ["The pdf-merge skill's `pdf-merge/pages.md` has more.", 'warning'],
  ])('%j, after that skill is deleted', async (text, severity) => {
    const base = { ...createSkillWith(text), ...createMergeSkill('skills') };
    expect(await getRuleFindings('missing-file', createSkillWith(text), { base })).toMatchObject([{ severity }]);
  });

  test.each([
    ['Leave out system files (.DS_Store) and the archive.', '.DS_Store', ['notice .DS_Store']],
    ['Read `.tidyrc`.', '.tidyrc', ['warning .tidyrc']],
  ])('%j, after the hidden file is deleted', async (text, name, expected) => {
    expect(await listFindings(createSkillWith(text), createSkillWith(text, { [name]: '' }))).toEqual(expected);
  });

  test('a renamed skill that cites its origin is a warning', async () => {
    const text = 'Adapted from `extra-skills/csv-tidy/SKILL.md`.\nPad rows.\nSort them.\nSay so.';
    expect(
      await listFindings(
        createSkill({ directory: 'skills/csv-clean', name: 'csv-clean', body: text }),
        createSkillWith(text),
      ),
    ).toEqual(['warning extra-skills/csv-tidy/SKILL.md']);
  });

  test.each([
    ['Keep nothing in `docker/`.', ['warning docker/']],
    ['See `docker/`.', ['warning docker/']],
  ])('a reference file with %j, after the directory is deleted', async (text, expected) => {
    const createWithPage = (files) => createSkillWith('See `references/a.md`.', { 'references/a.md': text, ...files });
    expect(await listFindings(createWithPage(), createWithPage({ 'references/docker/b.md': '' }))).toEqual(expected);
  });

  test.each([
    [createCodeBlock('', 'some-skill/\n└── tags.json'), ['notice tags.json']],
    ['Read `tags.json`.', ['warning tags.json']],
  ])('%j, after the file is deleted from every skill', async (text, expected) => {
    const createLibrary = (files) =>
      Object.assign(
        createSkillWith(text, files),
        ...['a', 'b', 'c'].map((name) => createSkill({ directory: `skills/${name}`, name, files })),
      );
    expect(await listFindings(createLibrary(), createLibrary({ 'tags.json': '' }))).toEqual(expected);
  });

  test.each([
    ['session/state.json', ['warning session/state.json']],
    ['guides/rules.md', ['warning guides/rules.md']],
  ])("a skill moves away from the project's %s", async (name, expected) => {
    const [text, existing] = [`Read \`${name}\`.`, { [`.claude/${name}`]: '' }];
    expect(
      await listFindings({ ...createSkillWith(text), ...existing }, { ...createProjectSkill(text), ...existing }),
    ).toEqual(expected);
  });

  test('a directory that is referenced relative to the skill', async () => {
    const head = createProjectSkill('Look in `../../agents/`.');
    expect(await listFindings(head, { ...head, '.claude/agents/a.md': '' })).toEqual(['warning ../../agents/']);
  });

  test.each([['${CLAUDE_PLUGIN_ROOT}/agents', ['warning ${CLAUDE_PLUGIN_ROOT}/agents']]])(
    'a repository directory, referenced as %s',
    async (path, expected) => {
      const head = { ...createSkillWith(`Look in \`${path}\`.`), '.claude-plugin/plugin.json': '{ "name": "tidy" }' };
      expect(await listFindings(head, { ...head, 'agents/a.md': '' })).toEqual(expected);
    },
  );

  test.each([
    ['for name in out/*/; do', ['error $skill_dir/notes.md']],
    ['skill_dir=$PLUGIN_DIR/skills/csv-tidy; while true; do', ['error $skill_dir/notes.md']],
  ])('a path that starts with a variable, after %j', async (loop, expected) => {
    const text = createCodeBlock('sh', `${loop}\n  cat "$skill_dir/notes.md"\ndone`);
    expect(await listFindings(createSkillWith(text), createSkillWith(text, { 'notes.md': '' }))).toEqual(expected);
  });

  test.each([['internal/log/log.go', ['error internal/log/log.go']]])(
    "a template's reference to %s",
    async (path, expected) => {
      const template = { 'templates/AGENTS.md': `See \`${path}\`.` };
      const base = createSkillWith('Copy `templates/`.', { ...template, 'templates/internal/log/log.go': '' });
      expect(await listFindings(createSkillWith('Copy `templates/`.', template), base)).toEqual(expected);
    },
  );

  test.each([
    ['docs/2026-05-01-plan.md', 'error'],
    ['docs/api-2026-05-01.md', 'error'],
  ])('a deleted script that %s refers to has severity %s', async (path, severity) => {
    const createWithPage = (files) =>
      createSkillWith(`See \`${path}\`.`, { [path]: 'It is in `scripts/old.py`.', ...files });
    expect(await listFindings(createWithPage(), createWithPage({ 'scripts/old.py': '' }))).toEqual([
      `${severity} scripts/old.py`,
    ]);
  });

  test.each([['$REPO/.claude/settings.json', ['error $REPO/.claude/settings.json']]])(
    "the repository's settings, referenced as %s",
    async (path, expected) => {
      const head = createProjectSkill(`Read \`${path}\`.`);
      expect(await listFindings(head, { ...head, '.claude/settings.json': '' })).toEqual(expected);
    },
  );

  test('a preexisting reference to another file with the same basename does not replace the deleted file', async () => {
    const text = 'Read `rules.md`, and `../../shared/rules.md`.';
    const shared = { 'shared/rules.md': '' };
    const base = { ...createSkillWith(text, { 'rules.md': RULES }), ...shared };
    expect(await listFindings({ ...createSkillWith(text), ...shared }, base)).toEqual(['error rules.md']);
  });

  test('a reworded line that still refers to the deleted file', async () => {
    const base = createSkillWith('Read `rules.md`.', { 'rules.md': RULES });
    expect(await listFindings(createSkillWith('First, read `rules.md`.'), base)).toEqual(['error rules.md']);
  });

  test.each([
    ['results.tsv', ['warning results.tsv']],
    ['rules.md', ['warning rules.md']],
  ])('%s, after it is added to .gitignore', async (name, expected) => {
    const text = `Rows are in \`${name}\`.`;
    expect(
      await listFindings(createSkillWith(text, { '.gitignore': name }), createSkillWith(text, { [name]: '' })),
    ).toEqual(expected);
  });
});
