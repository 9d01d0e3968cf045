import { CLAUDE_SKILL_DIRECTORY, createSkill, getErrorsAndWarnings } from '../support/lint.js';

// `argument-substitution` runs only for Claude Code, so its finding shows whether that client is implied.
test.each([
  ['a project skills directory', createSkill({ directory: `app/${CLAUDE_SKILL_DIRECTORY}`, body: '$2 each' }), true],
  [
    'a symbolic link from a project skills directory',
    { ...createSkill({ body: '$2 each' }), '.claude/skills': { link: '../skills' } },
    true,
  ],
  ['a plugin manifest', { ...createSkill({ body: '$2 each' }), '.claude-plugin/plugin.json': '{}' }, true],
  [
    'a marketplace entry',
    {
      ...createSkill({ body: '$2 each' }),
      '.claude-plugin/marketplace.json': '{"plugins":[{"source":"./","skills":["./skills/csv-tidy"]}]}',
    },
    true,
  ],
  ['the config', { ...createSkill({ body: '$2 each' }), '.skill-lint.yml': 'clients: [claude-code]' }, true],
  ['a directory of no client', createSkill({ body: '$2 each' }), false],
  [
    'a directory that the config overrides',
    { ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: '$2 each' }), '.skill-lint.yml': 'clients: [cursor]' },
    false,
  ],
])('whether %s implies Claude Code', async (_, files, isImplied) => {
  const ruleIds = (await getErrorsAndWarnings(files)).map((summary) => summary.split(' ')[0]);
  expect(ruleIds).toEqual(isImplied ? ['argument-substitution'] : []);
});
