import { createSkill, getRuleFindings } from '../support/lint.js';

const MANUAL_ONLY_FIELD = 'disable-model-invocation: true';
const CODEX_POLICY_FILE = { 'agents/openai.yaml': 'policy: { allow_implicit_invocation: false }\n' };
const PLUGIN = { '.claude-plugin/plugin.json': '{ "name": "tables" }' };
const createNamedSkill = (name, fields) =>
  createSkill({
    directory: `skills/${name}`,
    name,
    description: `Use for ${name}.`,
    body: 'Sort by the first column.',
    fields,
  });
const MANUAL_ONLY_SKILL = createNamedSkill('deploy-rows', MANUAL_ONLY_FIELD);
const NON_INVOCABLE_SKILL = createNamedSkill('rules', `${MANUAL_ONLY_FIELD}\nuser-invocable: false`);

describe('valid', () => {
  test('the frontmatter and the Codex policy file agree', async () => {
    const options = { fields: 'disable-model-invocation: yes', files: CODEX_POLICY_FILE };
    expect(await getRuleFindings('invocation-policy', createSkill(options), { clients: ['codex'] })).toEqual([]);
    expect(await getRuleFindings('invocation-policy', createSkill(options))).toEqual([]);
  });

  test.each([
    'Ask the user to invoke `deploy-rows`.',
    'Fail with "Invoke the deploy-rows skill first."',
    'Print:\n\n> Ready. Next: invoke /deploy-rows.',
    'See also `deploy-rows`.',
  ])('%j does not instruct the agent to invoke the skill', async (body) => {
    expect(
      await getRuleFindings('invocation-policy', { ...createSkill({ body }), ...MANUAL_ONLY_SKILL, ...PLUGIN }),
    ).toEqual([]);
  });

  test('another skill references a non-invocable skill by path', async () => {
    const files = { ...NON_INVOCABLE_SKILL, ...PLUGIN, ...createSkill({ body: 'Read `../rules/SKILL.md`.' }) };
    expect(await getRuleFindings('invocation-policy', files)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    { fields: MANUAL_ONLY_FIELD },
    { files: CODEX_POLICY_FILE },
    { fields: MANUAL_ONLY_FIELD, files: { 'agents/openai.yaml': 'policy: [' } },
  ])('reports %j only if Codex is targeted', async (options) => {
    expect(await getRuleFindings('invocation-policy', createSkill(options), { clients: ['codex'] })).toHaveLength(1);
    expect(await getRuleFindings('invocation-policy', createSkill(options))).toEqual([]);
  });

  test.each(['Then invoke `deploy-rows`.', 'Call the deploy-rows skill.', '> **Note:** first invoke /deploy-rows.'])(
    '%j instructs the agent to invoke a manual-only skill',
    async (body) => {
      expect(
        await getRuleFindings('invocation-policy', { ...createSkill({ body }), ...MANUAL_ONLY_SKILL, ...PLUGIN }),
      ).toHaveLength(1);
    },
  );

  test('making a skill manual-only is a new finding, although its caller is unchanged', async () => {
    const base = {
      ...createSkill({ body: 'Then invoke `deploy-rows`.' }),
      ...createNamedSkill('deploy-rows'),
      ...PLUGIN,
    };
    expect(await getRuleFindings('invocation-policy', { ...base, ...MANUAL_ONLY_SKILL }, { base })).toMatchObject([
      { skill: 'skills/deploy-rows', new: true },
    ]);
  });

  test('neither the model nor the user can invoke the skill', async () => {
    expect(await getRuleFindings('invocation-policy', { ...NON_INVOCABLE_SKILL, ...PLUGIN })).toMatchObject([
      { severity: 'warning' },
    ]);
  });
});
