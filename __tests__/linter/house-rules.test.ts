import { readFileSync } from 'node:fs';
import { createConfigFile, createListItems, createSkill, lintFiles, VALID_SKILL_TEXT } from '../support/lint.js';

const houseRulesPage = readFileSync('docs/house-rules.md', 'utf8');
const RECIPES = Array.from(houseRulesPage.matchAll(/^### (.*)\n\n```yaml\n([^]*?)```/gm), ([, title, text]) => [
  title,
  text,
]);

const EVALS = { 'evals/evals.json': '[]' };
const SHARED = { 'skills/shared/tone.md': 'Be brief.\n', 'skills/other/tone.md': 'Be long.\n' };
const createVersionedSkill = (version, body) =>
  createSkill({ fields: `license: MIT\nmetadata:\n  version: "${version}"`, body });
const createSkillWithReference = (text) =>
  createSkill({ body: 'See [a](references/a.md).', files: { 'references/a.md': text } });
const createMirroredSkills = (body) => ({
  ...createSkill(),
  ...createSkill({ directory: '.agents/skills/csv-tidy', body }),
});

/** By recipe title: files that pass, a changed version of them, and the ids of the rules that fail that change. */
const CASES = {
  'Require a licence and a version': [
    createVersionedSkill('1.0'),
    createSkill({ fields: 'metadata:\n  version: one' }),
    'house/licensed house/versioned',
  ],
  'Give every name a prefix': [
    createSkill(),
    createSkill({ directory: 'skills/tidy', name: 'tidy' }),
    'house/prefixed',
  ],
  'Allow only certain fields': [createVersionedSkill('1.0'), createSkill({ fields: 'model: haiku' }), 'house/closed'],
  'Ban unfinished text': [createSkillWithReference('Pad.'), createSkillWithReference('Pad. TODO'), 'house/finished'],
  'Require a section': [createSkill({ body: '## Usage\n\nPad.' }), createSkill(), 'house/usage'],
  'Require evals, and ban a README and nested skills': [
    createSkill({ files: EVALS }),
    createSkill({
      files: {
        'README.md': 'Hello.',
        'inner/SKILL.md': VALID_SKILL_TEXT.replace('csv-tidy', 'inner'),
        'inner/evals/evals.json': '[]',
      },
    }),
    'house/evals house/flat house/no-readme',
  ],
  'Keep an index in step': [
    { ...createSkill(), 'README.md': '- csv-tidy\n' },
    { ...createSkill(), 'README.md': 'Skills.\n' },
    'house/indexed',
  ],
  'Make every directory a skill': [
    { ...createSkill(), 'skills/shared/tone.md': '' },
    { ...createSkill(), ...SHARED },
    'skill-folder',
  ],
  'Keep two directories alike': [createMirroredSkills(), createMirroredSkills('Drop each short row.'), 'mirror-drift'],
  'Limit each file': [
    createSkillWithReference(createListItems(300)),
    {
      ...createSkillWithReference(createListItems(400)),
      ...createSkill({ body: `See [a](references/a.md). ${'Pad. '.repeat(1600)}` }),
    },
    'reference-tokens skill-bytes',
  ],
  'Keep each skill self-contained, but for a shared one': [
    { ...createSkill({ body: 'See [tone](../shared/tone.md).' }), ...SHARED },
    { ...createSkill({ body: 'See `../other/tone.md`.' }), ...SHARED },
    'reference-outside-skill',
  ],
  'Require a new version with each change': [
    createVersionedSkill('1.0'),
    createVersionedSkill('1.0', 'Trim each cell.'),
    'version-bump',
  ],
};

test('each recipe has a case', () => {
  expect(RECIPES.map(([title]) => title)).toEqual(Object.keys(CASES));
});

test.each(RECIPES)('%s', async (title, text) => {
  const [passingFiles, failingFiles, expectedRuleIds] = CASES[title];
  const base = { ...passingFiles, ...createConfigFile(text) };
  expect((await lintFiles(base)).verdict).toMatchObject({ errors: 0, warnings: 0 });
  const { findings } = await lintFiles({ ...failingFiles, ...createConfigFile(text) }, { base, tokens: 'if-changed' });
  const failingRuleIds = findings
    .filter((finding) => finding.new && finding.severity === 'error')
    .map(({ rule }) => rule);
  expect(failingRuleIds.sort().join(' ')).toBe(expectedRuleIds);
});
