import { renderMessage } from '../../src/core/message.js';
import { createConfigFile, createSkill, getRuleFindings } from '../support/lint.js';

const createNamedSkill = (name) =>
  createSkill({ directory: `skills/${name}`, name, description: `Handles ${name}. Use for it.` });

test('unknown-field accepts `known-fields` and fields that a house rule requires', async () => {
  const files = {
    ...createSkill({ fields: 'owner: a\nteam: b\nother: c' }),
    ...createConfigFile('house-rules:\n  own: { field: owner, require: true }\nknown-fields: [team]'),
  };
  expect((await getRuleFindings('unknown-field', files)).map(({ subject }) => subject)).toEqual(['other']);
});

test.each([
  ['a plain directory', {}, '', 'Claude Code'],
  ['a plain directory, for a client', {}, 'clients: [codex]', 'Codex'],
  ['a client with no budget of its own', {}, 'clients: [gemini]', 'Gemini'],
  ['Copilot in a plugin', { '.claude-plugin/plugin.json': '{"name":"tables"}' }, 'clients: [copilot]', 'Copilot'],
])('budgets.catalog applies to %s', async (_, extraFiles, text, client) => {
  const files = {
    ...createNamedSkill('csv-tidy'),
    ...createNamedSkill('csv-sort'),
    ...extraFiles,
    ...createConfigFile(`budgets: { catalog: 10 }\n${text}`),
  };
  const [{ message }] = await getRuleFindings('catalog-budget', files, { paths: ['skills/csv-tidy'] });
  expect(renderMessage(message)).toMatch(new RegExp(`^The 2 skills .* of ${client}`));
});
