import { Linter } from '../../src/linter/linter.js';
import { DECISION_CASES } from '../../src/rules/missing-file/heuristics.js';
import {
  CLAUDE_SKILL_DIRECTORY,
  createCodeBlock,
  createMemoryFileSystem,
  createSkill,
  getRuleFindings,
  SKILL_DIRECTORY,
} from '../support/lint.js';

const createSkillWith = (body, files, otherFiles) => ({ ...createSkill({ body, files }), ...otherFiles });
const createWithScript = (name, text, files) => createSkillWith(`Run \`${name}\`.`, { [name]: text, ...files });
const createWithReference = (text, files) =>
  createSkillWith('See [more](references/more.md).', { 'references/more.md': text, ...files });
const createSibling = (files) => createSkill({ directory: 'skills/pdf-merge', name: 'pdf-merge', files });
/** Returns the head and the base of a change that deletes `path`. */
const createDeletion = (create, path, content = 'Pad.\n') => [create(), { ...create(), [path]: content }];
const createOwnDeletion = (body, name, files) =>
  createDeletion(() => createSkillWith(body, files), `${SKILL_DIRECTORY}/${name}`);
const formatList = (...names) => names.map((name) => `- \`topics/${name}.md\``).join('\n');

const TOPICS = { 'topics/dates.md': '', 'topics/quotes.md': '' };
const TIDY = { 'scripts/tidy.py': '' };
const PLUGIN = { '.claude-plugin/plugin.json': '{ "name": "tables" }' };
const GUIDE = `${createCodeBlock('yaml', '---\nname: a\ndescription: b\n---')}\n\n`;

/** Returns `severity (reason)` for each unresolved reference in the skills' files, as `--trace` gives it. */
async function listDecisions(head, base) {
  const options = { head: createMemoryFileSystem(head), base: base && createMemoryFileSystem(base) };
  const paths = options.head.entries
    .map(({ path }) => path)
    .filter((path) => /csv-tidy\/.*\.(?:md|py|sh|[cm]?js|tsx?)$/.test(path));
  const traces = await Promise.all(paths.map((path) => new Linter().traceReferences(path, options)));
  return traces.flatMap(({ references }) =>
    references.flatMap(({ severity, reason }) => (reason ? `${severity} (${reason})` : [])),
  );
}

describe('invalid', () => {
  test.each([
    ['Removed', 'a path in prose', ...createOwnDeletion('It is `references/a.md`.', 'references/a.md')],
    ['Removed', 'a bare script name', ...createOwnDeletion('Then tidy.py pads.', 'tidy.py')],
    [
      'Removed',
      'an own file in a JSON fence',
      ...createOwnDeletion(createCodeBlock('json', '["assets/a.json"]'), 'assets/a.json'),
    ],
    [
      'Removed',
      'a link in a changelog that SKILL.md links to',
      ...createOwnDeletion('[a](CHANGELOG.md)', 'a.md', { 'CHANGELOG.md': '[a](a.md)' }),
    ],
    [
      'Removed',
      'an import in a script that nothing runs',
      ...createOwnDeletion('', 'tests/rows.py', { 'tests/test_a.py': 'import rows' }),
    ],
    [
      'Removed',
      "a project's source file",
      ...createDeletion(
        () => createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: 'Add it to `api/routes.ts`.' }),
        'api/routes.ts',
      ),
    ],
    [
      'Removed',
      "a project's bare script name",
      ...createDeletion(
        () => createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: 'Use `manage.py`.' }),
        'manage.py',
      ),
    ],
    [
      'Removed',
      "a plugin's file",
      ...createDeletion(() => createSkillWith('See `shared/a.md`.', {}, PLUGIN), 'shared/a.md'),
    ],
    [
      'Removed',
      'a file that was committed in spite of a pattern',
      ...createOwnDeletion('See `assets/a.pdf`.', 'assets/a.pdf', { '.gitignore': '*.pdf' }),
    ],
    [
      'Removed',
      'a file whose path the repository also has',
      createSkillWith('Run `scripts/a.sh`.', {}, { 'scripts/a.sh': '' }),
      createSkillWith('Run `scripts/a.sh`.', { 'scripts/a.sh': '' }, { 'scripts/a.sh': '' }),
    ],
    [
      'Mistyped',
      'a file name',
      createSkillWith('Try `scripts/tidyy.py`.', TIDY),
      createSkillWith('Try `scripts/tidy.py`.', TIDY),
    ],
    [
      'Mistyped',
      'a directory',
      createSkillWith('Try `script/tidy.py`.', TIDY),
      createSkillWith('Try `scripts/tidy.py`.', TIDY),
    ],
    [
      'Mistyped',
      'a module',
      ...['import tdiy', 'import tidy'].map((text) => createWithScript('scripts/a.py', text, TIDY)),
    ],
    ['Link', 'Markdown, from SKILL.md', createSkillWith('[a](gone.md)')],
    ['Link', 'through ../, from SKILL.md', createSkillWith('[a](../csv-sort/)')],
    ['Link', 'a standard directory', createWithReference('![a](../assets/a.png)')],
    ['Link', 'a directory that the skill has', createWithReference('[a](../topics/a.txt)', TOPICS)],
    ['Link', 'a link in a quotation', createSkillWith('Say "now read [a](gone.md) first".')],
    [
      'Link',
      'in a skill whose whole directory git ignores',
      createSkillWith('[a](gone.md)', {}, { '.gitignore': 'skills/' }),
    ],
    ['Loaded', 'an import', createWithScript('scripts/render_template.js', "import './util.js';")],
    [
      'Loaded',
      'an import of an import',
      createWithScript('scripts/a.js', "import '../lib/b.js';", { 'lib/b.js': "import './c.js';" }),
    ],
    [
      'Loaded',
      'an import in an example that a command runs',
      createSkillWith('`node examples/a.js`', { 'examples/a.js': "import './b.js';" }),
    ],
    [
      'Loaded',
      'an import that git ignores',
      createWithScript('scripts/a.js', "import './lib/b.js';", { '.gitignore': 'lib/' }),
    ],
    ['Loaded', 'a source', createWithScript('scripts/a.sh', 'source "$(dirname "$0")/common.sh"')],
    ['Loaded', "a command behind the skill's variable", createSkillWith('`python ${CLAUDE_SKILL_DIR}/pack.py`')],
    [
      'Loaded',
      "a command behind the plugin's variable",
      createSkillWith(createCodeBlock('sh', 'bash ${CLAUDE_PLUGIN_ROOT}/bin/a.sh'), {}, PLUGIN),
    ],
    ['Case', 'a link', createWithReference('[a](Rules.md)', { 'references/rules.md': '' })],
    ['Case', 'a path with a directory', createSkillWith('Like `Topics/dates.md`.', TOPICS)],
    ['Listed', 'a list', createSkillWith(`Examples:\n\n${formatList('dates', 'cells')}`, TOPICS)],
    [
      'Listed',
      'a column',
      createSkillWith('| A | B |\n|-|-|\n| `topics/dates.md` | x |\n| `topics/cells.md` | y |', TOPICS),
    ],
    [
      'Listed',
      'a section',
      createSkillWith(['dates', 'cells', 'quotes'].map((name) => `Mind \`topics/${name}.md\`.`).join('\n\n'), TOPICS),
    ],
  ])('%s: %s', async (proof, _, head, base = undefined) => {
    expect(await listDecisions(head, base)).toEqual([`error (proof: ${proof})`]);
  });
});

describe('valid', () => {
  const inProject = (files) => () => createSkill({ directory: CLAUDE_SKILL_DIRECTORY, ...files });

  test.each([
    ['a match by basename', ...createOwnDeletion('Reopen `outline.md`.', 'prompts/outline.md')],
    ['a bare name that is data', ...createOwnDeletion('Edit `config.json`.', 'config.json')],
    ['a bare name that every project has', ...createOwnDeletion('Update `README.md`.', 'README.md')],
    [
      "the repository's file, from a published skill",
      ...createDeletion(() => createSkillWith('Edit `docs/plan.md`.'), 'docs/plan.md'),
    ],
    [
      'a file that is not reachable',
      ...createOwnDeletion('', 'references/a.md', { 'notes.md': '[a](references/a.md)' }),
    ],
    [
      'a fence outside SKILL.md',
      ...createDeletion(
        () => createWithReference(createCodeBlock('json', '["assets/a.json"]')),
        `${SKILL_DIRECTORY}/assets/a.json`,
      ),
    ],
    [
      "a fence that shows the project's file",
      ...createDeletion(inProject({ body: createCodeBlock('ts', "import 'api/a.ts';") }), 'api/a.ts'),
    ],
    [
      'a caption',
      ...createDeletion(
        inProject({ body: `**File location:** \`api/a.ts\`\n\n${createCodeBlock('ts', 'pad();')}` }),
        'api/a.ts',
      ),
    ],
    [
      'a path that a command writes',
      ...createOwnDeletion(
        `See \`assets/a.csv\`.\n\n${createCodeBlock('sh', 'sort in.csv > assets/a.csv')}`,
        'assets/a.csv',
      ),
    ],
    [
      'a path that a command tests for',
      createSkillWith(createCodeBlock('sh', '[ -f $SKILL_DIR/a.sh ] && bash $SKILL_DIR/a.sh')),
    ],
    ['a path that git ignores', createSkillWith('[a](references/cache/a.md)', {}, { '.gitignore': 'cache/' })],
    ['a link to a neighbouring page, outside SKILL.md', createWithReference('[a](./flags.md)')],
    ['a link out of the repository', createSkillWith('[a](../../../a.md)')],
    [
      'an import in a script that is only named',
      createSkillWith('Copy `assets/a.js`.', { 'assets/a.js': "import './b.js';" }),
    ],
    ['a program that a setup step installs', createSkillWith('`$SKILL_DIR/.venv/bin/python a.py`')],
    ['a bare name in another letter case', createSkillWith('See FORMS.md.', { 'forms.md': '' })],
    ['a list with two unresolved entries', createSkillWith(formatList('dates', 'cells', 'rows'), TOPICS)],
    [
      'a list entry that another skill has',
      createSkillWith(formatList('dates', 'cells'), TOPICS, createSibling({ 'topics/cells.md': '' })),
    ],
    [
      'a sentence after a list',
      createSkillWith(`${formatList('dates', 'quotes')}\n\nName each \`topics/subject.md\`.`, TOPICS),
    ],
    [
      'an old link that moves into SKILL.md',
      createSkillWith('[a](references/gone.md) [b](references/more.md)', { 'references/more.md': '' }),
      createWithReference('[a](gone.md)'),
    ],
  ])('no proof: %s', async (_, head, base = undefined) => {
    const decisions = await listDecisions(head, base);
    expect(decisions).not.toEqual([]);
    expect(decisions.filter((decision) => decision.startsWith('error'))).toEqual([]);
  });

  test('a second link to an unresolved target is an error, although the first was not', async () => {
    const base = createWithReference('[a](gone.md)');
    const head = createSkillWith('[a](references/gone.md) [b](references/more.md)', {
      'references/more.md': '[a](gone.md)',
    });
    expect(await getRuleFindings('missing-file', head, { base })).toMatchObject([
      { severity: 'error', new: true },
      { severity: 'warning', new: false },
    ]);
  });
});

describe('heuristics', () => {
  /** For each case: the head, and perhaps a base. */
  const INPUTS = {
    'label of a link': [createSkillWith('[topics/a.md](https://example.org)', TOPICS)],
    'written, tested for, or behind a reassigned variable': [
      createSkillWith(createCodeBlock('sh', 'SKILL_DIR=~/skills/pdf-merge\nbash $SKILL_DIR/pack.sh')),
    ],
    'in a test, a changelog or a metadata file': [createSkillWith('', { 'benchmarks/run.md': '[a](a.md)' })],
    'only shown in a fence, a comment or a caption': [
      createSkillWith(createCodeBlock('python', 'open("scripts/a.py")')),
    ],
    'generated or git-ignored': [createSkillWith('[a](dist/a.js)')],
    placeholder: [createSkillWith('Read `references/my-file.md`.')],
    'in a template': [createSkillWith('', { 'templates/page.md': '[a](next.md)' })],
    'in a guide to writing skills': [createWithReference(`${GUIDE}Then see \`references/python.md\`.`)],
    'resolved in the base': createOwnDeletion('Run `tidy.py`.', 'scripts/tidy.py'),
    'resolved in the base, but only shown or not reachable': createOwnDeletion('', 'scripts/a.py', {
      'PLAN.md': 'Delete `scripts/a.py`.',
    }),
    'on this machine, but not tracked': [createSkillWith('Run `scripts/a.py`.', { 'scripts/a.py': { ignored: true } })],
    'loaded or read by a script': [createWithScript('scripts/a.sh', 'cat "$(dirname "$0")/rows.txt"')],
    'only named by a script, or a link to a web route': [createWithReference('[a](../guides/pruning)')],
    "link to a file that an agent does not need, or that is another project's": [
      createWithReference('[a](./src/cart.ts)'),
    ],
    link: [createWithReference('[a](flags.md)')],
    'run by a hook': [
      createSkill({
        fields: 'hooks:\n  Stop:\n    - hooks:\n        - command: "bash ./scripts/stop.py"',
        files: TIDY,
      }),
    ],
    'in a file that is not reachable': [createSkillWith('', { 'references/notes.md': 'See `references/a.md`.' })],
    'described as an output, an example, optional or external': [createSkillWith('Do not read `references/a.md`.')],
    'bare name that is near the name of a bundled file': [createSkillWith('Read `qouting.md`.', { 'quoting.md': '' })],
    'path that is near the path of a bundled file': [createSkillWith('Mind `topics/datse.md`.', TOPICS)],
    'beside paths that resolve': [createSkillWith('- `tidy.py`: pads\n- `chart.py`: draws', TIDY)],
    "another skill's file, by a path that does not exist": [
      createSkillWith('Read `office/pdf-merge/SKILL.md`.', {}, createSibling()),
    ],
    "behind the skill's or the plugin's variable": [createSkillWith('Read `${CLAUDE_SKILL_DIR}/api.md`.')],
    "not in one of the skill's directories, an argument, or after a cd": [
      createSkillWith(createCodeBlock('sh', 'cd project\npython scripts/train.py')),
    ],
    "offered as the skill's own, but another skill has it": [
      { ...createWithReference('Run `scripts/merge.py`.'), ...createSibling({ 'scripts/merge.py': '' }) },
    ],
    'may belong to another skill or repository': [
      createSkillWith(createCodeBlock('sh', 'git clone https://example.org/a.git .\npython scripts/train.py')),
    ],
    "offered from one of the skill's directories": [createSkillWith('To create a chart, run `scripts/chart.py`.')],
  };

  test.each(DECISION_CASES.map(({ name, severity }) => [name, severity]))('%s: %s', async (name, severity) => {
    const [decision, ...others] = await listDecisions(...INPUTS[name]);
    expect([decision.replace(/; no proof.*|\)$/g, ''), ...others]).toEqual([`${severity} (case: ${name}`]);
  });

  test.each([
    'Do not skip `references/b.md`.',
    "Don't forget `references/b.md`.",
    'Never start without `references/b.md`.',
    'Read `references/my-notes.md`.',
    '# Release notes\n\nRead `references/b.md`.',
  ])('%j is a warning', async (body) => {
    expect(await getRuleFindings('missing-file', createSkillWith(body))).toMatchObject([{ severity: 'warning' }]);
  });
});

describe('fixes', () => {
  const getFixText = async (head, base) =>
    (await getRuleFindings('missing-file', head, { base })).map(({ fix }) => fix?.edits[0].text);

  test.each([
    ['another prefix', '[a](deploy/steps.md)', 'references/deploy/steps.md', 'references/deploy/steps.md'],
    ['letter case', '[a](Rules.md)', 'rules.md', 'rules.md'],
    ['another directory name', '[a](production/deploy.md)', 'staging/deploy.md', undefined],
    ['a typo', '[a](rulse.md)', 'rules.md', undefined],
  ])('%s', async (_, body, name, expected) => {
    expect(await getFixText(createSkillWith(body, { [name]: '' }))).toEqual([expected]);
  });

  test.each([
    (path) => createCodeBlock('sh', `sed s/X/Y/ ${path} > ./config.json`),
    (path) => `Copy \`${path}\`.\n\nThen edit \`config.json\` in the project.`,
  ])("a rename leaves the user's copy alone (%#)", async (formatBody) => {
    const [base, head] = ['assets/config.json', 'assets/config.default.json'].map((path) =>
      createSkillWith(formatBody(path), { [path]: '{"rows":10}' }),
    );
    expect((await getFixText(head, base)).filter(Boolean)).toEqual([]);
  });
});
