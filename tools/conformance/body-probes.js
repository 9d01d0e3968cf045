// Probes for the substitutions that a client applies to an invoked skill's body and to its hook commands.
//
// `spoils` is the outcome that breaks the skill, `changed` or `unchanged`. `rule` must report a probe if and only if
// Claude Code produces that outcome.
export const ARGUMENTS = ['ZERO', 'ONE', 'TWO'];
export const [START_MARKER, END_MARKER] = ['Start of text.', 'End of text.'];

const createCodeFence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;
const ECHO_COMMAND = '`echo R""AN`';
const CLAUDE_MANIFEST = { '.claude-plugin/plugin.json': '{ "name": "kit" }' };

function createSkillFiles(text, fields, isInPlugin) {
  const skillText = `---\nname: probe\ndescription: Use for probe.\n${fields}\n---\n${START_MARKER}\n\n${text}\n\n${END_MARKER}\n`;
  const directory = isInPlugin ? 'skills/probe' : '@/probe';
  return { ...(isInPlugin && CLAUDE_MANIFEST), [`${directory}/SKILL.md`]: skillText, [`${directory}/a.txt`]: '' };
}

const createProbeFactory = (group, rule, spoils) => (title, text, overrides) => ({
  group,
  title,
  text,
  rule,
  spoils,
  files: createSkillFiles(text, overrides?.fields ?? 'allowed-tools: Bash(echo:*)', overrides?.isInPlugin),
  ...overrides,
});
const createArgumentProbe = createProbeFactory('Arguments', 'argument-substitution', 'changed');
const createCommandProbe = createProbeFactory('Commands', 'inline-shell', 'changed');
const createVariableProbe = createProbeFactory('Variables', 'unknown-variable', 'unchanged');
const INTENDED = { spoils: undefined };
const createPriceProbe = (text) => createArgumentProbe(`\`${text}\``, `It costs ${text}.`);
const createAwkProbe = (text) => createArgumentProbe(`\`${text}\``, createCodeFence('sh', `${text} rows.txt`));
const createPathProbe = (expression, overrides) =>
  createVariableProbe(
    `\`${expression}\`${overrides?.isInPlugin ? ', in a plugin' : ''}`,
    `Read ${expression}/a.txt now.`,
    overrides,
  );

export const BODY_PROBES = [
  createArgumentProbe('`$0`, `$1` and `$ARGUMENTS`', 'Take $0, then $1, from $ARGUMENTS', INTENDED),
  ...['$1 per seat', '$1/mo', '$0 each', '$1,50', '$1.50', '$1,000', '$10', '$1M', 'US$1'].map(createPriceProbe),
  createArgumentProbe('`\\$1 per seat`', 'It costs \\$1 per seat.', INTENDED),
  ...["awk '{print $1}'", "awk -F: '{ print $1, $2 }'", "awk '$1 > 3'", "awk 'NR > 1 {print $1}'"].map(createAwkProbe),
  createArgumentProbe('An awk program on several lines', createCodeFence('sh', "awk '\n  { print $1 }\n' rows.txt")),
  createArgumentProbe('`$1` in a shell function', createCodeFence('sh', 'greet() { echo "$1"; }')),
  createArgumentProbe('`${1}` in a shell function', createCodeFence('sh', 'greet() { echo "${1}"; }')),
  createArgumentProbe('`$1` in SQL', createCodeFence('sql', 'SELECT name FROM people WHERE id = $1')),
  createArgumentProbe('`$1` in a replacement string', createCodeFence('js', "text.replace(/(a)/, '$1')")),
  createCommandProbe('A `!` command in prose', `Now: !${ECHO_COMMAND}`, INTENDED),
  createCommandProbe('A `!` command in a Markdown fence', createCodeFence('markdown', `Now: !${ECHO_COMMAND}`)),
  createCommandProbe('A `!` command in a code span', `Write \`\` !${ECHO_COMMAND} \`\` there.`),
  createCommandProbe('A `!` command after a letter', `Now x!${ECHO_COMMAND}`),
  createCommandProbe('`tools` in place of `allowed-tools`', 'Now: !`touch made && echo R""AN`', {
    fields: 'tools: Bash',
    mayExitEarly: true,
    rule: undefined,
  }),
  createCommandProbe('`allowed-tools` under `metadata`', 'Now: !`touch made && echo R""AN`', {
    fields: 'metadata:\n  allowed-tools: Bash',
    mayExitEarly: true,
    rule: undefined,
  }),
  createCommandProbe('The same with `allowed-tools`', 'Now: !`touch made && echo R""AN`', {
    fields: 'allowed-tools: Bash',
    rule: undefined,
  }),
  ...['${CLAUDE_SKILL_DIR}', '$CLAUDE_SKILL_DIR', '${CLAUDE_SKILL_HOME}', '${CLAUDE_PROJECT_DIR}'].map((expression) =>
    createPathProbe(expression),
  ),
  ...['$CLAUDE_PROJECT_DIR', '${CLAUDE_CONFIG_DIR}', '${CLAUDE_PLUGIN_ROOT}'].map((expression) =>
    createPathProbe(expression),
  ),
  ...['${CLAUDE_PLUGIN_ROOT}', '$CLAUDE_PLUGIN_ROOT', '${CLAUDE_PLUGIN_DATA}'].map((expression) =>
    createPathProbe(expression, { isInPlugin: true }),
  ),
];

/** The hook exits with status 2 at the end of the first turn, which sends its output to the model. */
function createHookProbe(title, expression, { event = 'Stop', isInPlugin = false, rule = 'unknown-variable' } = {}) {
  const command = `test -e ~/ran || { touch ~/ran; echo "Hook""saw<${expression}/>" >&2; exit 2; }`;
  const fields = `hooks:\n  ${event}:\n    - hooks:\n        - type: command\n          command: '${command}'`;
  return { group: 'Hooks', title, rule, isInPlugin, files: createSkillFiles('Wait.', fields, isInPlugin) };
}
export const HOOK_OUTPUT = /Hooksaw<(.*?)\/>/;

export const HOOK_PROBES = [
  ...['${CLAUDE_SKILL_DIR}', '$CLAUDE_PROJECT_DIR', '${CLAUDE_PLUGIN_ROOT}', '${CLAUDE_CONFIG_DIR}'].map((expression) =>
    createHookProbe(`\`${expression}\``, expression),
  ),
  ...['${CLAUDE_SKILL_DIR}', '${CLAUDE_PLUGIN_ROOT}', '${CLAUDE_PLUGIN_DATA}'].map((expression) =>
    createHookProbe(`\`${expression}\`, in a plugin`, expression, { isInPlugin: true }),
  ),
  createHookProbe('The working directory, in a plugin', '$PWD', { isInPlugin: true }),
  createHookProbe('An event in the wrong letter case', 'ran', { event: 'stop', rule: 'field-type' }),
];
