import { formatMarkdown } from '../../src/formatters/markdown.js';
import { createCodeBlock, createSkill, getMessages, getRuleFindings, lintFiles } from '../support/lint.js';
import { createPluginManifest, createSibling } from '../support/plugin-fixtures.js';

const MANIFEST = '.claude-plugin/plugin.json';
const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const listSeverities = async (rule, files, options) =>
  (await getRuleFindings(rule, files, options)).map(({ severity }) => severity);
const lintAfterRemoval = (name, text, headFiles) =>
  getRuleFindings(
    'missing-skill',
    { ...createSkillWith(text), ...headFiles },
    { base: { ...createSkillWith(text), ...createSibling(name) } },
  );

describe('valid', () => {
  test.each([
    ['sort', 'Then sort the rows with `sort`. It takes sort skill.'],
    ['sort', 'Skip the pages `/login`, `/sort` and `/account`.'],
    ['sort', "Start with `/sort`, which is Codex's built-in.\n\nThen `/sort` again."],
    ['sort', 'The `sort` skill becomes a flag.'],
    ['csv-sort', 'Run `$csv-sort:rows`.'],
    ['csv-sort', 'When you work on **csv-sort**, this skill helps.'],
    ['csv-sort', 'Skill names look so: `csv-pad`, `csv-sort`.'],
    ['csv-sort', 'Install the `csv-sort` package.'],
    ['csv-sort', 'This replaces the `csv-sort` skill.'],
    ['csv-sort', 'Use the `csv-sort-fast` skill.'],
  ])('removing %s, where another skill contains %j', async (name, text) => {
    expect(await lintAfterRemoval(name, text)).toHaveLength(0);
  });

  test.each([
    'Use `charts:csv-sort`. The `csv-sort` skill orders rows.',
    'Run `/sort`, which is `Skill("charts:sort")`.',
  ])("removing a plugin's skills, where another contains %j", async (text) => {
    const head = { ...createSkillWith(text), ...createPluginManifest() };
    const base = { ...head, ...createSibling('csv-sort'), ...createSibling('sort') };
    expect(await getRuleFindings('missing-skill', head, { base })).toHaveLength(0);
  });

  test.each(['evals/outputs/record.md', 'csv-tidy-workspace/iteration-1/outputs/record.md'])(
    'a bare name that matches %s',
    async (path) => {
      const head = createSkillWith('Keep to `record.md`.', { [path]: 'Hand over to the `csv-sort` skill.' });
      expect(
        await getRuleFindings('missing-skill', head, { base: { ...head, ...createSibling('csv-sort') } }),
      ).toHaveLength(0);
    },
  );

  test('an old command that a description keeps as a trigger', async () => {
    const head = createSkill({ description: 'Tidies rows. Use on "/csv-sort".' });
    expect(await getRuleFindings('missing-skill', head, { base: { ...head, ...createSibling('csv-sort') } })).toEqual(
      [],
    );
  });

  test('a skill that became a command', async () => {
    expect(await lintAfterRemoval('csv-sort', 'Run /csv-sort.', { 'commands/csv-sort.md': '' })).toEqual([]);
  });

  test.each(['aliases: [order, csv-sort]', 'aliases:\n  - order\n  - csv-sort'])(
    'a skill whose name is kept as %j',
    async (fields) => {
      expect(await lintAfterRemoval('csv-sort', 'Run /csv-sort.', createSibling('rows', { fields }))).toEqual([]);
    },
  );

  test('a skill with a plugin prefix in its name that became an agent', async () => {
    const caller = createSkillWith('Hand over to the `tables:csv-sort` skill.');
    const base = { ...caller, ...createSibling('csv-sort', { name: 'tables:csv-sort' }) };
    expect(await getRuleFindings('missing-skill', { ...caller, 'agents/csv-sort.md': '' }, { base })).toEqual([]);
  });

  test.each([
    'Run `/tables:csv-tidy`, `/tables:count`, the `tables:counter` agent and `/charts:draw`.',
    'Mark it with `tables:done`.',
    '| Old | New |\n| - | - |\n| `/tables:plan` | `/tables:count` |',
    '<!-- /tables:done -->',
    'A future release adds `/tables:plan`.',
  ])('in a plugin, %j', async (text) => {
    const files = {
      ...createSkillWith(text),
      ...createPluginManifest(),
      'commands/count.md': '',
      'agents/a.md': '---\nname: counter\n---\n',
    };
    expect(await listSeverities('missing-skill', files)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['csv-sort', 'Hand over to the `csv-sort` skill.'],
    ['csv-sort', 'Then run /csv-sort.'],
    ['csv-sort', '## Related skills\n\n- **csv-sort**: orders rows'],
    ['sort', 'Use the `sort` skill.'],
    ['sort', 'Run `/sort`.'],
    ['sort', 'Run `/csv-tidy`, `/sort` and `/clear`.'],
  ])('removing %s, where another skill contains %j', async (name, text) => {
    expect(await lintAfterRemoval(name, text)).toHaveLength(1);
  });

  test.each(['Use `tables:csv-sort`.'])("removing a plugin's skills, where another contains %j", async (text) => {
    const head = { ...createSkillWith(text), ...createPluginManifest() };
    const base = { ...head, ...createSibling('csv-sort'), ...createSibling('sort') };
    expect(await getRuleFindings('missing-skill', head, { base })).toHaveLength(1);
  });

  test.each([
    ['sort', 'Run `/sort`.', 'charts', 'notice'],
    ['sort', 'Run `/sort`.', 'tables', 'warning'],
    ['sort', 'Run `/tables:sort`.', 'charts', 'warning'],
    ['csv-sort', 'Run `/csv-sort`.', 'charts', 'warning'],
  ])('removing %s from the plugin tables, with %j in the plugin %s', async (name, text, caller, severity) => {
    const head = {
      [`tables/${MANIFEST}`]: '{ "name": "tables" }',
      [`charts/${MANIFEST}`]: '{ "name": "charts" }',
      ...createSkill({ directory: `${caller}/skills/csv-tidy`, body: text }),
    };
    const base = { ...head, ...createSibling(name, { directory: `tables/skills/${name}` }) };
    expect(await listSeverities('missing-skill', head, { base })).toEqual([severity]);
  });

  test('only a preexisting line is a warning', async () => {
    const [existing, added] = ['Hand over to the `csv-sort` skill.', 'It sorts as the old `/csv-sort` did.'];
    const base = { ...createSkillWith(existing), ...createSibling('csv-sort') };
    expect(await listSeverities('missing-skill', createSkillWith(`${existing}\n\n${added}`), { base })).toEqual([
      'warning',
      'notice',
    ]);
  });

  test.each([
    'The schema was copied from the `csv-sort` skill.',
    "It follows Acme's `csv-sort` skill.",
    'Name a skill, such as `/csv-sort`.',
    'Rewrite the line `Load the csv-sort skill`.',
    createCodeBlock('bash', 'audit --skill csv-sort'),
    `## Skills\n\n${createCodeBlock('json', '{ "id": "csv-sort" }')}`,
  ])('the citation %j is a notice', async (text) => {
    expect(await lintAfterRemoval('csv-sort', text)).toMatchObject([{ severity: 'notice' }]);
  });

  test.each(['references/record.md'])('a bare name that matches %s', async (path) => {
    const head = createSkillWith('Keep to `record.md`.', { [path]: 'Hand over to the `csv-sort` skill.' });
    expect(
      await getRuleFindings('missing-skill', head, { base: { ...head, ...createSibling('csv-sort') } }),
    ).toHaveLength(1);
  });

  test.each([
    ['## Related skills\n\n- `csv-sort`: orders rows', ['warning']],
    ['Then invoke `csv-sort`.', ['warning']],
    ['- **Name skills so:** use verbs (`csv-sort`, `csv-pad`)', ['notice']],
    ['Run `/acme:csv-sort`. The csv-sort skill orders rows.', ['notice', 'notice']],
  ])('sets the severity for %j', async (text, expected) => {
    expect((await lintAfterRemoval('csv-sort', text)).map(({ severity }) => severity)).toEqual(expected);
  });

  test.each([
    ['tables', 'warning'],
    ['vendor', 'notice'],
  ])(
    'removing a skill that no client loads from %s, where a skill in tables refers to it',
    async (parent, severity) => {
      const head = createSkill({ directory: 'tables/csv-tidy', body: 'Hand over to the `csv-sort` skill.' });
      const base = { ...head, ...createSibling('csv-sort', { directory: `${parent}/csv-sort` }) };
      expect(await listSeverities('missing-skill', head, { base })).toEqual([severity]);
    },
  );

  test('suggests the new directory name for a skill that is invoked by directory name', async () => {
    const options = { body: 'Read the rows.\nSort them.\nWrite them.\nSay so.' };
    const createSortSkill = (directory) => createSibling('Sorting Rows', { ...options, directory });
    const caller = createSkillWith('Hand over to the `csv-sort` skill.');
    const base = { ...caller, ...createSortSkill('skills/csv-sort') };
    expect(await getMessages('missing-skill', { ...caller, ...createSortSkill('skills/csv-order') }, { base })).toEqual(
      [expect.stringContaining('Replace it with `csv-order`.')],
    );
  });

  test("a renamed skill's own old name is a notice", async () => {
    const options = { description: 'Sets up. Use first.', body: 'Have the user run `/init`.\nAdd rows.\nSay so.' };
    const base = createSibling('init', options);
    expect(await listSeverities('missing-skill', createSibling('init-rows', options), { base })).toEqual(['notice']);
  });

  test('the comment on a renamed skill lists the skills that still refer to it', async () => {
    const sortSkill = {
      description: 'Sorts rows. Use for order.',
      body: 'Read the rows.\nSort them.\nWrite them.\nSay so.',
    };
    const caller = createSkillWith('Hand over to the `csv-sort` skill.');
    const report = await lintFiles(
      { ...caller, ...createSibling('csv-order', sortSkill) },
      { base: { ...caller, ...createSibling('csv-sort', sortSkill) }, tokens: 'always' },
    );
    expect(formatMarkdown(report, {})).toMatch(
      /`csv-order` \(was `skills\/csv-sort`\)<br>still referenced by `csv-tidy`/,
    );
  });

  test.each([
    ['Run `/tables:csv-count`.', ['warning']],
    ['Use the `tables:csv-count` skill.', ['warning']],
    ['Use `tables:page-load` to start again.', ['notice']],
    ['Use `tables:page-load`, and then use `tables:count`.', ['warning']],
    ['Use `tables:csv-tidi`.', ['warning']],
    ['Then hand over to `/tables:plan`.', ['warning']],
    ['- `/tables:plan`: plans', ['warning']],
    ['See `/tables:plan`.', ['warning']],
    ['It lives in this file pending the `/tables:plan` split.', ['notice']],
    ['The `/tables:plan` sibling is put off for now.', ['notice']],
    [createCodeBlock('', '/tables:plan <file>'), ['warning']],
    [createCodeBlock('', 'Made a command: /tables:plan'), ['notice']],
    ['Upstream has `/tables:plan` and `/tables:build`.', ['notice', 'notice']],
    ['Run `/tables:count`, `/tables:plan`, `/tables:build` and `/tables:csv-tidi`.', ['notice', 'notice', 'warning']],
  ])('in a plugin, %j', async (text, expected) => {
    const files = {
      ...createSkillWith(text),
      ...createPluginManifest(),
      'commands/count.md': '',
      'agents/a.md': '---\nname: counter\n---\n',
    };
    expect(await listSeverities('missing-skill', files)).toEqual(expected);
  });

  test("follows a plugin's symbolic links to directories", async () => {
    const files = {
      ...createSkillWith('Run `/tables:csv-tidy`, then run `/tables:count`, then run `/tables:plan`.'),
      'commands/count.md': '',
      [`plugins/tables/${MANIFEST}`]: '{ "name": "tables" }',
      'plugins/tables/skills': { link: '../../skills' },
      'plugins/tables/commands': { link: '../../commands' },
    };
    expect(await getRuleFindings('missing-skill', files)).toMatchObject([{ subject: 'plan' }]);
  });
});
