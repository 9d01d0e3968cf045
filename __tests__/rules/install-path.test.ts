import { CLAUDE_CODE } from '../../src/clients/claude-code.js';
import { getSharedVariable, suggestPortablePath } from '../../src/rules/install-path/portable-path.js';
import {
  applyFirstFix,
  applyVerifiedFix,
  CLAUDE_SKILL_DIRECTORY,
  createCodeBlock,
  createSkill,
  getRuleFindings,
  VALID_SKILL_TEXT,
} from '../support/lint.js';
import { createPluginManifest, createSibling } from '../support/plugin-fixtures.js';

const TIDY = { 'scripts/tidy.py': '' };
const PLUGIN = { '.claude-plugin/plugin.json': '{ "name": "tables" }' };
const INSTALLED_FILE = '~/.claude/skills/csv-tidy/data/rows.json';
const INSTALLED_COMMAND = 'sh ~/.claude/skills/csv-tidy/a.sh';
const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const listSeverities = async (rule, files, options) =>
  (await getRuleFindings(rule, files, options)).map(({ severity }) => severity);
const createHookOptions = (command) => ({
  fields: `hooks:\n  Stop:\n    - hooks:\n        - command: ${command}`,
  files: TIDY,
});
const createInPlugin = (text) => ({
  ...createSkillWith(text, TIDY),
  ...createSibling('csv-sort', { files: { 'a.md': '' } }),
  ...createPluginManifest(),
});
const createWithShellScript = (body) => ({
  ...createSkillWith(body, { 'a.sh': '' }),
  ...createPluginManifest({ name: 'tidy' }),
});

describe('valid', () => {
  test.each([
    [
      "a project's own skill",
      createSkillWith('Run `python .claude/skills/csv-tidy/scripts/tidy.py`.', TIDY, {
        directory: CLAUDE_SKILL_DIRECTORY,
      }),
    ],
    [
      'several locations',
      createInPlugin('Run `~/.claude/skills/csv-tidy/scripts/tidy.py` or `~/.codex/skills/csv-tidy/scripts/tidy.py`.'),
    ],
    [
      "a document that lists several clients' directories",
      createInPlugin(
        'It is in `~/.codex/skills` or `~/.agents/skills`.\n\nRun `~/.claude/skills/csv-tidy/scripts/tidy.py`.',
      ),
    ],
    ['an existence test', createInPlugin(createCodeBlock('sh', 'test -f ~/.claude/skills/csv-tidy/scripts/tidy.py'))],
    ['sample output', createInPlugin(createCodeBlock('', 'Extracted: skills/csv-sort/a.md'))],
    ["a document's own path", createInPlugin('On load, print first: `=== [skills/csv-tidy/SKILL.md] ===`')],
    [
      'a section for the client that owns the location',
      createInPlugin('## In Codex\n\nRun `~/.codex/skills/csv-tidy/scripts/tidy.py`.'),
    ],
    [
      'a path in a git revision',
      createInPlugin(createCodeBlock('sh', 'git show "$BASE:skills/csv-tidy/scripts/tidy.py" > old.py')),
    ],
    ['an ordinary relative path', createInPlugin(createCodeBlock('sh', 'python scripts/tidy.py'))],
    ['a pattern in a `!` command', createInPlugin("Skills: !`find . -name 'SKILL.md'`")],
    [
      "a hook that runs the project's script",
      {
        ...createSkill({ ...createHookOptions('python scripts/tidy.py'), directory: CLAUDE_SKILL_DIRECTORY }),
        ...TIDY,
      },
    ],
  ])('%s', async (_, files) => {
    expect(await getRuleFindings('install-path', files)).toEqual([]);
  });

  test.each([
    [
      'SKILL.md as a sample argument',
      createWithShellScript(createCodeBlock('sh', 'lint -d .claude/skills/csv-tidy/a.sh')),
      createWithShellScript(createCodeBlock('sh', 'lint -d .claude/skills/csv-tidy/SKILL.md')),
    ],
    [
      'a path that is described as relative to the plugin root',
      createWithShellScript('Run `skills/csv-tidy/a.sh` from the start.'),
      createWithShellScript('Run `skills/csv-tidy/a.sh` from the plugin root.'),
    ],
    [
      "a hook's argument to an unknown program",
      { ...createWithShellScript('Pad.'), 'hooks/a.md': '', 'hooks/hooks.json': '{ "command": "cat hooks/a.md" }' },
      {
        ...createWithShellScript('Pad.'),
        'hooks/a.md': '',
        'hooks/hooks.json': '{ "command": "kit show hooks/a.md" }',
      },
    ],
    [
      'a message that a command prints',
      createSkillWith('!`tidy scripts/a.csv`', { 'scripts/a.csv': '' }),
      createSkillWith('!`echo "Not set up: see scripts/a.csv"`', { 'scripts/a.csv': '' }),
    ],
  ])('ignores %s, but reports a similar input', async (_, reportedFiles, ignoredFiles) => {
    expect(await getRuleFindings('install-path', reportedFiles)).not.toEqual([]);
    expect(await getRuleFindings('install-path', ignoredFiles)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['Run `~/.codex/skills/csv-tidy/scripts/tidy.py`.', 'warning'],
    ['Read `skills/csv-sort/a.md`.', 'notice'],
    [createCodeBlock('sh', 'cat skills/csv-sort/a.md'), 'warning'],
    ['Where `${CLAUDE_PLUGIN_ROOT}` is empty,\nrun `python skills/csv-tidy/scripts/tidy.py`.', 'notice'],
  ])('%j is a %s', async (text, severity) => {
    expect(await listSeverities('install-path', createInPlugin(text))).toEqual([severity]);
  });

  test.each([
    ["a copy of a user's configuration directory", { 'settings.json': '{}' }, 'notice'],
    ['a plugin with settings', { 'settings.json': '{}', ...createPluginManifest() }, 'warning'],
    ['a collection', {}, 'warning'],
  ])('a home-relative path in %s', async (_, extraFiles, severity) => {
    const files = {
      ...createSkillWith('Run `python ~/.claude/skills/csv-tidy/scripts/tidy.py`.', TIDY),
      ...extraFiles,
    };
    expect(await listSeverities('install-path', files)).toEqual([severity]);
  });

  test.each([
    [
      'a code block in a reference file',
      createSkillWith('`a.md`', { 'a.md': createCodeBlock('sh', INSTALLED_COMMAND), 'a.sh': '' }),
      'warning',
    ],
    [
      'prose in a reference file',
      createSkillWith('`a.md`', { 'a.md': `It is \`${INSTALLED_COMMAND}\`.`, 'a.sh': '' }),
      'notice',
    ],
    ['an argument of a `!` command', createSkillWith('!`kit show data/a.md`', { 'data/a.md': '' }), 'notice'],
    ['a script that is run', createWithShellScript(createCodeBlock('sh', 'sh skills/csv-tidy/a.sh')), 'warning'],
    ['an argument', createWithShellScript(createCodeBlock('sh', 'audit --files skills/csv-tidy/a.sh')), 'notice'],
    ['a list of files', createWithShellScript(createCodeBlock('', 'skills/csv-tidy/a.sh')), 'notice'],
    [
      'a command that displays SKILL.md',
      createWithShellScript(createCodeBlock('sh', 'head skills/csv-tidy/SKILL.md')),
      'notice',
    ],
  ])('sets the severity for %s', async (_, files, severity) => {
    expect((await getRuleFindings('install-path', files)).map((finding) => finding.severity)).toEqual([severity]);
  });
});

describe('fixes', () => {
  const fixCommand = (command) =>
    applyFirstFix('install-path', {
      ...PLUGIN,
      ...createSkill({ body: createCodeBlock('sh', command), files: { 'data/rows.json': '' } }),
    });

  test.each([
    [
      createInPlugin(createCodeBlock('sh', 'python ~/.claude/skills/csv-tidy/scripts/tidy.py')),
      'python ${CLAUDE_SKILL_DIR}/scripts/tidy.py',
    ],
    [createInPlugin('Run `python skills/csv-tidy/scripts/tidy.py`.'), '`python ${CLAUDE_SKILL_DIR}/scripts/tidy.py`'],
    [createInPlugin('Read `.claude/skills/csv-sort/a.md`.'), '`${CLAUDE_SKILL_DIR}/../csv-sort/a.md`'],
    [
      createInPlugin(createCodeBlock('sh', 'cat skills/csv-sort/a.md')),
      'cat ${CLAUDE_PLUGIN_ROOT}/skills/csv-sort/a.md',
    ],
    [createInPlugin('See [it](skills/csv-tidy/scripts/tidy.py).'), '[it](scripts/tidy.py)'],
    [
      { ...createSkill(createHookOptions('python ./scripts/tidy.py')), ...createPluginManifest() },
      'python ${CLAUDE_PLUGIN_ROOT}/skills/csv-tidy/scripts/tidy.py',
    ],
    [
      createSkill({ ...createHookOptions('python scripts/tidy.py'), directory: CLAUDE_SKILL_DIRECTORY }),
      'python ${CLAUDE_PLUGIN_ROOT}/scripts/tidy.py',
    ],
    [
      { ...createInPlugin('Pad.'), 'hooks/a.sh': '', 'hooks/hooks.json': '{ "command": "bash ./hooks/a.sh" }' },
      '"bash ${CLAUDE_PLUGIN_ROOT}/hooks/a.sh"',
    ],
  ])('replaces the path (%#)', async (files, expected) => {
    expect(await applyVerifiedFix('install-path', files)).toContain(expected);
  });

  test('a generated copy that runs a script from its source directory gets its own path', async () => {
    const options = { body: 'Run `python src/csv-tidy/scripts/tidy.py`.', files: TIDY };
    const files = {
      ...createSkill(options),
      ...createSkill({ directory: 'src/csv-tidy', files: TIDY }),
      ...createPluginManifest(),
    };
    expect(await applyVerifiedFix('install-path', files)).toContain('${CLAUDE_SKILL_DIR}/scripts/tidy.py');
  });

  test('fixes a path that is only read', async () => {
    expect(await fixCommand(`cat ${INSTALLED_FILE}`)).toContain('cat ${CLAUDE_SKILL_DIR}/data/rows.json');
  });

  test.each([
    `sed -i s/a/b/ ${INSTALLED_FILE}`,
    `yq -i .a=1 ${INSTALLED_FILE}`,
    `rowtool --cache ${INSTALLED_FILE}`,
    `STATE=${INSTALLED_FILE}`,
    `echo 1 > ${INSTALLED_FILE}\ncat ${INSTALLED_FILE}`,
  ])('does not edit a path that %j may write', async (command) => {
    expect(await fixCommand(command)).toBeUndefined();
  });

  test.each([
    'audit --files skills/csv-tidy/scripts/tidy.py',
    'python "$HOME/My Code/skills/csv-tidy/scripts/tidy.py"',
  ])('does not edit %j', async (command) => {
    expect(
      await applyVerifiedFix('install-path', {
        ...createSkillWith(createCodeBlock('sh', command), TIDY),
        ...createPluginManifest(),
      }),
    ).toBeUndefined();
  });

  test('has no fix if the plugin root variable has two values', async () => {
    const inner = {
      'kit/.claude-plugin/plugin.json': '{}',
      'kit/skills/csv-sort/a.md': '',
      'kit/skills/csv-sort/SKILL.md': VALID_SKILL_TEXT,
    };
    const files = {
      ...inner,
      ...createSkillWith('Read `kit/skills/csv-sort/a.md`.', {}, { directory: 'kit/skills/csv-tidy' }),
    };
    expect(await applyVerifiedFix('install-path', files)).toContain('${CLAUDE_PLUGIN_ROOT}/skills/csv-sort/a.md');
    expect(
      await applyVerifiedFix('install-path', { ...files, ...createPluginManifest({ skills: './kit/skills' }) }),
    ).toBeUndefined();
  });

  test('has no fix if another client does not substitute the variable', async () => {
    expect(
      await applyVerifiedFix(
        'install-path',
        createSkillWith('Run `python ~/.claude/skills/csv-tidy/scripts/tidy.py`.', TIDY),
      ),
    ).toBeUndefined();
  });

  test("takes the variable from the clients' data", () => {
    const otherClient = { ...CLAUDE_CODE, variables: { skillDirectory: 'OTHER_SKILL', pluginRoot: 'OTHER_PLUGIN' } };
    const skillDocument = { start: 0 };
    const getPortablePath = (clients) =>
      suggestPortablePath(
        { skill: { directory: 'skills/a', installLocations: [], clients }, skillDocument },
        { document: skillDocument, start: 0 },
        { kind: 'location', file: 'skills/a/run.sh' },
        'command',
      );
    expect(getPortablePath([otherClient])).toBe('${OTHER_SKILL}/run.sh');
    expect(getPortablePath([otherClient, CLAUDE_CODE])).toBeUndefined();
    expect(getSharedVariable([otherClient], 'pluginRoot')).toBe('${OTHER_PLUGIN}');
  });
});
