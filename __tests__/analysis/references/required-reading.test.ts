import { createCodeBlock, createSkill, lintFiles } from '../../support/lint.js';

const RULES = 'Pad each short row.';
const FILES = { 'rules.md': RULES, 'quoting.md': 'Quote commas.' };
const lintSkillBody = (body, files = FILES, otherFiles = {}, base) =>
  lintFiles({ ...createSkill({ body, files }), ...otherFiles }, { tokens: 'always', base });
const getRequiredFileNames = async (...args) =>
  (await lintSkillBody(...args)).skills[0].requiredFiles.map(({ name }) => name);

test.each([
  'You must read [the rules](rules.md) first.',
  'Always read `rules.md`.',
  '## Rows\n\nBefore you start, load `rules.md`.',
  '## Step 1\n\nRead `rules.md`.',
  '## Before starting\n\nRead these:\n\n- `rules.md`',
  '## Workflow\n\n### Phase 1: Scope\n\n1. **Rows first.** Read `rules.md` before padding, for the widths or marks.',
  '## Classify\n\n**Read `rules.md`** for the kinds of row.',
  '> **PREREQUISITE:** Read `rules.md` for the flags.',
  '开始前必须先读取 [规则](rules.md)，其中包含格式。',
])('%j is a required-read instruction', async (body) => {
  expect(await getRequiredFileNames(body)).toEqual(['rules.md']);
});

test.each([
  'See [the rules](rules.md).',
  'If rows are ragged, you must read `rules.md`.',
  'For spreadsheets, always read `rules.md`.',
  'When rows are ragged, stop. You must read `rules.md`.',
  'Before you publish, you must read `rules.md`.',
  '## Exporting\n\nYou must read `rules.md`.',
  '## Editing a sheet\n\n**Read `rules.md`** first.',
  '## Step 1\n\nRead `rules.md` or `quoting.md`.',
  '## Step 1\n\n**Batch runs only.** Read `rules.md`.',
  '## Option B\n\nAlways read `rules.md`.',
  'The script will always read `rules.md`.',
  'Always read [one part](rules.md#rows).',
  'Always read `rules.md` § Rows.',
  'Always read the input, and write to `rules.md`.',
  '| Task | File |\n| --- | --- |\n| Pad | Always read `rules.md` |',
  createCodeBlock('text', 'Always read rules.md'),
  '如果行不齐，必须先读取 [规则](rules.md)。',
])('%j is not a required-read instruction', async (body) => {
  expect(await getRequiredFileNames(body)).toEqual([]);
});

test('required-read instructions are followed through files and other skills, and each file counts once', async () => {
  const shared = createSkill({
    directory: 'skills/style',
    name: 'style',
    body: 'Always read `tone.md`.',
    files: { 'tone.md': 'Be brief.' },
  });
  const files = { ...FILES, 'rules.md': 'Always read `quoting.md`. Always read `rules.md`. Always read `SKILL.md`.' };
  expect(await getRequiredFileNames('Always read `rules.md`. Always load the `style` skill.', files, shared)).toEqual([
    'rules.md',
    '../style/SKILL.md',
    'quoting.md',
    '../style/tone.md',
  ]);
});
