import { CLAUDE_SKILL_DIRECTORY, createSkill, getRuleFindings, VALID_SKILL_TEXT } from '../support/lint.js';

const MANIFEST_PATH = '.claude-plugin/plugin.json';
const SKILL_AND_DRAFT = {
  'skills/drafts/next/SKILL.md': VALID_SKILL_TEXT.replace('csv-tidy', 'next'),
  ...createSkill(),
};
const createManifest = (fields) => ({ [MANIFEST_PATH]: JSON.stringify({ name: 'tidy', ...fields }) });
const CODEX_MANIFEST = { '.codex-plugin/plugin.json': '{ "name": "tidy" }' };
const TWO_SKILLS = { ...createSkill(), ...createSkill({ directory: 'skills/csv-sort', name: 'csv-sort' }) };
const createCodexVariant = (name) => ({
  '.codex-plugin/plugin.json': '{ "name": "tidy", "skills": "./codex" }',
  ...createSkill({ directory: `codex/${name}`, name }),
});
const getSubjects = async (files, options) =>
  (await getRuleFindings('skill-location', files, options)).map(({ subject }) => subject);

/** Each row has a description, files that are valid, and nearly identical files that are not. */
const INTENTIONAL_OMISSIONS = [
  [
    'a draft that the manifest omits',
    { ...SKILL_AND_DRAFT, ...createManifest({ skills: ['./skills/csv-tidy'] }) },
    { ...SKILL_AND_DRAFT, ...createManifest() },
  ],
  [
    'a skill with an equivalent command',
    { ...SKILL_AND_DRAFT, ...createManifest(), ...CODEX_MANIFEST, 'commands/next.md': '' },
    { ...SKILL_AND_DRAFT, ...createManifest(), ...CODEX_MANIFEST },
  ],
  [
    'a default directory that a build output replaces',
    { ...createSkill(), '.codex-plugin/plugin.json': '{ "skills": "./built" }' },
    { ...createSkill(), '.codex-plugin/plugin.json': '{ "skills": "./built" }', 'built/a.md': '' },
  ],
  [
    'a skill with a client-specific variant',
    { ...createSkill(), ...createCodexVariant('csv-tidy') },
    { ...createSkill(), ...createCodexVariant('csv-sort') },
  ],
  [
    'a single-client skill whose sibling has a variant',
    { ...TWO_SKILLS, ...createCodexVariant('csv-sort'), ...createManifest() },
    { ...TWO_SKILLS, ...createCodexVariant('csv-sort') },
  ],
  [
    'a directory of variants, not of additional skills',
    { ...TWO_SKILLS, ...createManifest(), ...createCodexVariant('csv-tidy') },
    { ...TWO_SKILLS, ...createManifest(), ...createCodexVariant('pdf-merge') },
  ],
];

describe('valid', () => {
  test.each([
    ['a category directory in Cursor', createSkill({ directory: '.cursor/skills/data/csv-tidy' })],
    [
      'a category directory that the manifest lists',
      {
        ...createSkill({ directory: 'skills/data/csv-tidy' }),
        '.claude-plugin/plugin.json': '{"skills":"./skills/data"}',
      },
    ],
  ])('%s', async (_, files) => {
    expect(await getSubjects(files)).toEqual([]);
  });

  test('a skill that only the Codex manifest omits', async () => {
    const files = {
      ...createSkill(),
      ...createSkill({ directory: 'skills/csv-sort', name: 'csv-sort' }),
      '.claude-plugin/plugin.json': '{}',
      '.codex-plugin/plugin.json': '{ "skills": ["./skills/csv-sort"] }',
    };
    expect(await getRuleFindings('skill-location', files)).toEqual([]);
  });

  test.each(INTENTIONAL_OMISSIONS)('%s', async (_, validFiles, invalidFiles) => {
    expect(await getSubjects(validFiles)).toEqual([]);
    expect(await getSubjects(invalidFiles)).not.toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['a category directory in Gemini CLI', createSkill({ directory: '.gemini/skills/data/csv-tidy' }), 'depth'],
    [
      'a category directory in a plugin',
      { ...createSkill({ directory: 'skills/data/csv-tidy' }), [MANIFEST_PATH]: '{}' },
      'depth',
    ],
    [
      'a nested skill',
      {
        ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY }),
        ...createSkill({ directory: `${CLAUDE_SKILL_DIRECTORY}/inner`, name: 'inner' }),
      },
      'nested',
    ],
  ])('%s', async (_, files, subject) => {
    expect(await getSubjects(files)).toEqual([subject]);
  });
});
