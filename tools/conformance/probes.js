// Minimal skills that each test one client behavior. In a batch, the word `probe` is replaced with a unique key.
//
// `files` maps paths to contents, where `@` is the client's skills directory. `expectedDescription` is the description
// that the author intends. `flaw` and `cut` are the `rejects` and `frontmatterTerminator` values in src/clients that the
// probe verifies. `breach` marks a violation of the specification or of YAML syntax.
const DEFAULT_DESCRIPTION = 'Use for probe.';
const BODY = '\nText of probe.\n';
const SKILL_FILE = '@/probe/SKILL.md';

const createSkillText = (yaml, body = BODY) => `---\n${yaml}\n---\n${body}`;
const createValidSkillText = (extraFields = '', body = BODY) =>
  createSkillText(`name: probe\ndescription: ${DEFAULT_DESCRIPTION}${extraFields && `\n${extraFields}`}`, body);
const createFileProbe = (text, overrides) => ({
  files: { [SKILL_FILE]: text },
  expectedDescription: DEFAULT_DESCRIPTION,
  ...overrides,
});
const createFieldProbe = (yaml, overrides) => createFileProbe(createValidSkillText(yaml), overrides);
const createDirectoryProbe = (directory, overrides) => ({
  files: { [`${directory}/SKILL.md`]: createValidSkillText() },
  expectedDescription: DEFAULT_DESCRIPTION,
  ...overrides,
});
const createDescriptionProbe = (rawDescription, overrides) =>
  createFileProbe(createSkillText(`name: probe\ndescription: ${rawDescription}`), {
    expectedDescription: rawDescription.replace(/^"(.*)"$/s, '$1'),
    ...overrides,
  });
const createNameProbe = (name, directory, overrides) => ({
  files: { [`@/${directory}/SKILL.md`]: createSkillText(`name: ${name}\ndescription: ${DEFAULT_DESCRIPTION}`) },
  expectedDescription: DEFAULT_DESCRIPTION,
  ...overrides,
});
const createTextOfLength = (length, prefix = DEFAULT_DESCRIPTION) => `${prefix.padEnd(length - 1, ' and more')}Z`;
const markInvalid = (flaw, overrides) => ({ breach: true, flaw, ...overrides });
const MANUAL_ONLY_FIELD = 'disable-model-invocation: true';

const SYNTAX = {
  'Valid frontmatter': createFileProbe(createValidSkillText()),
  'CRLF line ends': createFileProbe(createValidSkillText().replaceAll('\n', '\r\n')),
  'A folded description': createDescriptionProbe(`>\n  ${DEFAULT_DESCRIPTION}\n  And more.`, {
    expectedDescription: `${DEFAULT_DESCRIPTION} And more.`,
  }),
  'No frontmatter': createFileProbe(BODY, markInvalid('no-frontmatter')),
  'A blank line above the frontmatter': createFileProbe(`\n${createValidSkillText()}`, markInvalid('no-frontmatter')),
  'A comment above the frontmatter': createFileProbe(
    `<!-- Note -->\n${createValidSkillText()}`,
    markInvalid('no-frontmatter'),
  ),
  'Frontmatter that is never closed': createFileProbe(
    createValidSkillText().replace('\n---', ''),
    markInvalid('no-frontmatter'),
  ),
  'A byte-order mark': createFileProbe(`\uFEFF${createValidSkillText()}`, markInvalid('byte-order-mark')),
  'Latin-1 text': createFileProbe(Buffer.from(createValidSkillText('', 'Café'), 'latin1'), markInvalid('not-utf8')),
  'A space after the opening fence': createFileProbe(createValidSkillText().replace('---', '--- '), markInvalid()),
  'A colon in an unquoted value': createDescriptionProbe('Use for: probe.', markInvalid('colon-in-value')),
  'A colon at the end of an unquoted value': createDescriptionProbe(
    'Use for probe and:',
    markInvalid('colon-in-value'),
  ),
  'A value that opens with a backtick': createDescriptionProbe(
    '`probe` is its use.',
    markInvalid('syntax-opens-value'),
  ),
  'A value that opens with a quoted phrase': createDescriptionProbe(
    '"Use" for probe.',
    markInvalid('syntax-opens-value'),
  ),
  'Two bracket groups': createFieldProbe('argument-hint: [from] [to]', markInvalid('syntax-opens-value')),
  'A value that wraps with no indent': createDescriptionProbe('Use for\nprobe.', markInvalid()),
  'A tab as an indent': createFieldProbe('metadata:\n\towner: us', markInvalid()),
  'A field given twice': createFieldProbe('license: MIT\nlicense: MIT', markInvalid('duplicate-key')),
  'A space and `#` in an unquoted value': createDescriptionProbe('Use for probe in #general.'),
  '`---` inside a value': createDescriptionProbe('Use for probe --- or not.', { cut: 'anywhere' }),
  '`---` inside quotes': createDescriptionProbe('"Use for probe --- or not."', { cut: 'anywhere' }),
  '`---` in a comment': createFileProbe(
    createSkillText(`name: probe\n# --- Listing\ndescription: ${DEFAULT_DESCRIPTION}`),
    { cut: 'anywhere' },
  ),
  '`---` alone on an indented line': createDescriptionProbe(`|\n  ${DEFAULT_DESCRIPTION}\n  ---\n  Or not.`, {
    expectedDescription: `${DEFAULT_DESCRIPTION} --- Or not.`,
    cut: 'alone on a line',
  }),
  '`---` above `disable-model-invocation`': createDescriptionProbe(
    `${DEFAULT_DESCRIPTION} --- Or not.\n${MANUAL_ONLY_FIELD}`,
    {
      expectedDescription: `${DEFAULT_DESCRIPTION} --- Or not.`,
      isManual: true,
      cut: 'anywhere',
    },
  ),
};

const NAMES_AND_DESCRIPTIONS = {
  'No name': createFileProbe(createSkillText(`description: ${DEFAULT_DESCRIPTION}`), markInvalid('no-name')),
  'A name that is a number': createNameProbe('4096', '4096', markInvalid('name-not-text')),
  'A name unlike its folder': createNameProbe('probe-too', 'probe', markInvalid()),
  'A name in upper case': createNameProbe('probe-Up', 'probe-Up', markInvalid()),
  'A name of 64 characters': createNameProbe('probe'.padEnd(64, 'x'), 'probe'.padEnd(64, 'x')),
  'A name of 65 characters': createNameProbe(
    'probe'.padEnd(65, 'x'),
    'probe'.padEnd(65, 'x'),
    markInvalid('long-name'),
  ),
  'A name that is not ASCII': createNameProbe('probe-größe', 'probe-größe', { flaw: 'name-not-ascii' }),
  'A name with `claude` in it': createNameProbe('claude-probe', 'claude-probe'),
  'The name `synced`': createNameProbe('synced', 'synced', { flaw: 'reserved-name' }),
  'The name `anthropic-skills`': createNameProbe('anthropic-skills', 'anthropic-skills', { flaw: 'reserved-name' }),
  'No description': createFileProbe(createSkillText('name: probe'), markInvalid('no-description')),
  'An empty description': createDescriptionProbe(
    '""',
    markInvalid('empty-description', { expectedDescription: DEFAULT_DESCRIPTION }),
  ),
  'A description that is a list': createDescriptionProbe(
    `[${DEFAULT_DESCRIPTION}]`,
    markInvalid('description-not-text'),
  ),
  'A description that is a number': createDescriptionProbe('4096', markInvalid('description-not-text')),
  'A tag in the description': createDescriptionProbe('Use for probe in a <table> & more.'),
  'A description of 1,024 characters': createDescriptionProbe(createTextOfLength(1024)),
  'A description of 1,025 characters': createDescriptionProbe(
    createTextOfLength(1025),
    markInvalid('long-description'),
  ),
  'A description of 600 emoji': createDescriptionProbe(DEFAULT_DESCRIPTION + '🙂'.repeat(600), {
    flaw: 'long-description',
  }),
  ...Object.fromEntries(
    [1536, 1537].map((length) => [
      `A description and \`when_to_use\` that are listed as ${length.toLocaleString('en')} characters`,
      createFieldProbe(`when_to_use: ${createTextOfLength(length - DEFAULT_DESCRIPTION.length - 3, 'When')}`, {
        alternativeDescription: `${DEFAULT_DESCRIPTION} - ${createTextOfLength(length - DEFAULT_DESCRIPTION.length - 3, 'When')}`,
      }),
    ]),
  ),
};

const OTHER_FIELDS = {
  'An unknown field': createFieldProbe('colour: green'),
  '`metadata` that is text': createFieldProbe('metadata: ours', markInvalid('metadata-not-map')),
  '`metadata` that is a list': createFieldProbe('metadata: [ours]', markInvalid('metadata-not-map')),
  '`metadata` with a number and a map in it': createFieldProbe('metadata:\n  version: 2\n  owner: { team: us }'),
  'A list as `metadata.short-description`': createFieldProbe('metadata:\n  short-description: [Short]', {
    flaw: 'short-description-not-text',
  }),
  '`compatibility` that is a map': createFieldProbe('compatibility: { os: linux }', markInvalid()),
  '`allowed-tools` as a list': createFieldProbe('allowed-tools: [Read, Grep]'),
  '`allowed-tools` with no value': createFieldProbe('allowed-tools:', { flaw: 'tools-not-text' }),
  '`allowed-tools` with a number in its list': createFieldProbe('allowed-tools: [Read, 7]', { flaw: 'tools-not-text' }),
  '`allowed-tools` that is a map': createFieldProbe('allowed-tools: { Read: true }', markInvalid('tools-not-text')),
  '`argument-hint` that is a list': createFieldProbe('argument-hint: [file]', { flaw: 'hint-not-text' }),
  '`argument-hint` that is a number': createFieldProbe('argument-hint: 7', { flaw: 'hint-not-text' }),
  '`argument-hint` with no value': createFieldProbe('argument-hint:'),
  '`user-invocable: False`': createFieldProbe('user-invocable: False'),
  '`user-invocable: "false"`': createFieldProbe('user-invocable: "false"', { flaw: 'loose-boolean' }),
  '`user-invocable: no`': createFieldProbe('user-invocable: no', { flaw: 'loose-boolean' }),
  '`disable-model-invocation: "false"`': createFieldProbe('disable-model-invocation: "false"', {
    flaw: 'loose-boolean',
  }),
  '`disable-model-invocation` with no value': createFieldProbe('disable-model-invocation:', { flaw: 'loose-boolean' }),
  '`disable-model-invocation: true`': createFieldProbe(MANUAL_ONLY_FIELD, { isManual: true }),
  '`disable-model-invocation` under `metadata`': createFieldProbe(`metadata:\n  ${MANUAL_ONLY_FIELD}`, {
    isManual: true,
  }),
  '`allow_implicit_invocation: false` in `agents/openai.yaml`': {
    files: {
      [SKILL_FILE]: createValidSkillText(),
      '@/probe/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
    },
    expectedDescription: DEFAULT_DESCRIPTION,
    isManual: true,
  },
  '`paths`, while no such file is open': createFieldProbe('paths: "*.csv"', { isManual: true }),
};

const createNestedProbe = (depth) => createDirectoryProbe(`@/${'in/'.repeat(depth - 1)}probe`);
const FILE_LOCATIONS = {
  '`skill.md` in lower case': {
    files: { '@/probe/skill.md': createValidSkillText() },
    ...markInvalid('other-entry-name'),
  },
  '`SKILLS.md`': { files: { '@/probe/SKILLS.md': createValidSkillText() }, ...markInvalid('other-entry-name') },
  'A loose file in the skills folder': {
    files: { '@/probe.md': createValidSkillText() },
    ...markInvalid('other-entry-name'),
  },
  '`SKILL.md` is a symbolic link': {
    files: { 'store/probe.md': createValidSkillText(), [SKILL_FILE]: { linkTo: 'store/probe.md' } },
    expectedDescription: DEFAULT_DESCRIPTION,
    flaw: 'linked-entry',
  },
  'The folder is a symbolic link': {
    files: { 'store/probe/SKILL.md': createValidSkillText(), '@/probe': { linkTo: 'store/probe' } },
    expectedDescription: DEFAULT_DESCRIPTION,
  },
  'Two folders down': createNestedProbe(2),
  'Six folders down': createNestedProbe(6),
  'Seven folders down': createNestedProbe(7),
  'Under a folder whose name starts with a dot': createDirectoryProbe('@/.shelf/probe', { flaw: 'dot-folder' }),
  'A folder whose own name starts with a dot': createDirectoryProbe('@/.probe', markInvalid('dot-folder')),
  'Inside another skill': {
    files: {
      '@/outer/SKILL.md': createValidSkillText().replaceAll('probe', 'outer'),
      '@/outer/probe/SKILL.md': createValidSkillText(),
    },
    expectedDescription: DEFAULT_DESCRIPTION,
    flaw: 'nested',
  },
};

const PROJECT_DIRECTORIES = Object.fromEntries(
  ['.agents', '.claude', '.codex', '.cursor', '.gemini', '.github', '.opencode']
    .map((name) => `${name}/skills`)
    .concat('.opencode/skill', 'skills')
    .map((directory) => [`\`${directory}\``, createDirectoryProbe(`${directory}/probe`, { folder: directory })]),
);

const CLAUDE_MANIFEST = '.claude-plugin/plugin.json';
const ALL_MANIFESTS = [CLAUDE_MANIFEST, '.codex-plugin/plugin.json', 'gemini-extension.json'];
const createManifestFiles = (names, skills) =>
  Object.fromEntries(names.map((name) => [name, JSON.stringify({ name: 'kit', version: '1.0.0', skills })]));

/** Returns one probe for each of `directories`, all in the same plugin. */
function createPluginProbes(title, manifests, directories, overrides) {
  const createProbe = (directory) => ({
    files: { ...manifests, ...createDirectoryProbe(`${directory}/probe`).files },
    expectedDescription: DEFAULT_DESCRIPTION,
    plugin: title,
    ...overrides,
  });
  return Object.fromEntries(
    directories.map((directory) => [`${title}: \`${directory}/<name>\``, createProbe(directory)]),
  );
}

const PLUGINS = {
  ...createPluginProbes('No `skills` key', createManifestFiles(ALL_MANIFESTS), ['skills', 'skills/shelf', 'more']),
  ...createPluginProbes("Only Claude Code's manifest", createManifestFiles([CLAUDE_MANIFEST]), ['skills'], {
    isForClaude: true,
  }),
  ...createPluginProbes('`"skills": "./more"`', createManifestFiles(ALL_MANIFESTS, './more'), [
    'skills',
    'more',
    'more/shelf',
  ]),
  ...createPluginProbes('`"skills": ["./more"]`', createManifestFiles(ALL_MANIFESTS, ['./more']), ['skills', 'more']),
  ...createPluginProbes('`"skills": "more"`', createManifestFiles(ALL_MANIFESTS, 'more'), ['skills', 'more']),
  ...createPluginProbes(
    'A manifest that is not JSON',
    Object.fromEntries(ALL_MANIFESTS.map((name) => [name, '{ "name": "kit", }'])),
    ['skills'],
  ),
  ...createPluginProbes('A dead entry beside it', createManifestFiles(ALL_MANIFESTS, ['./skills', './gone']), [
    'skills',
  ]),
};

const toProbeList = (group, probes) => Object.entries(probes).map(([title, probe]) => ({ group, title, ...probe }));

export const LISTING_PROBES = [
  ...toProbeList('Syntax', SYNTAX),
  ...toProbeList('Names and descriptions', NAMES_AND_DESCRIPTIONS),
  ...toProbeList('Other fields', OTHER_FIELDS),
  ...toProbeList('File names and locations', FILE_LOCATIONS),
  ...toProbeList('Project directories', PROJECT_DIRECTORIES),
  ...toProbeList('Plugins', PLUGINS),
];

/** The skill that shows the format of a listing entry. */
export const SAMPLE = { name: 'sample', description: "Use for a <sample> & 'more'." };
export const createSkillFiles = ({ name, description }) => ({
  [`@/${name}/SKILL.md`]: createSkillText(`name: ${name}\ndescription: ${description}`),
});
export const createLibraryFiles = (skillCount) =>
  Array.from({ length: skillCount }, (_, index) => ({
    name: `task-${String(index).padStart(4, '0')}`,
    description: createTextOfLength(100, `Use for topic ${index}`),
  }));
