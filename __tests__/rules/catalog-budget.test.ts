import { CLAUDE_SKILL_DIRECTORY, createSkill, getMessages, getRuleFindings } from '../support/lint.js';

const MANUAL_ONLY_FIELD = 'disable-model-invocation: true';
const CODEX_POLICY_FILE = { 'agents/openai.yaml': 'policy: { allow_implicit_invocation: false }\n' };
const createSkills = (root, count, options) =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, index) =>
      createSkill({
        directory: `${root}/task-${index}`,
        name: `task-${index}`,
        description: `Use when ${`topic${index} `.repeat(70)}comes up.`,
        ...options,
      }),
    ),
  );

describe('valid', () => {
  test('excludes manual-only skills that the client does not list', async () => {
    expect(
      await getRuleFindings('catalog-budget', createSkills('.claude/skills', 20, { fields: MANUAL_ONLY_FIELD })),
    ).toEqual([]);
    expect(
      await getRuleFindings('catalog-budget', createSkills('.codex/skills', 40, { files: CODEX_POLICY_FILE })),
    ).toEqual([]);
  });
});

describe('invalid', () => {
  test("reports one finding per catalog, against the client's budget", async () => {
    expect(
      await getMessages('catalog-budget', {
        ...createSkills('.claude/skills', 20),
        ...createSkills('.github/skills', 20),
        ...createSkills('skills', 20),
      }),
    ).toEqual([
      expect.stringMatching(
        /^The 20 skills in `.claude\/skills` use 11,090 characters of Claude Code's skill listing; on a model.* 1,650.*`task-10` \(590\)/,
      ),
    ]);
  });

  test('includes skills whose manual-only field the client ignores', async () => {
    expect(
      await getRuleFindings('catalog-budget', createSkills('.codex/skills', 40, { fields: MANUAL_ONLY_FIELD })),
    ).toHaveLength(1);
  });

  test('is new, in the changed skill, only if the catalog grows by more than the tolerance', async () => {
    const base = { ...createSkills('.claude/skills', 20), '.skill-lint.yml': 'budgets: { tolerance: 0 }' };
    expect(
      await getRuleFindings(
        'catalog-budget',
        { ...base, ...createSkill({ directory: CLAUDE_SKILL_DIRECTORY }) },
        { base },
      ),
    ).toMatchObject([{ skill: CLAUDE_SKILL_DIRECTORY, new: true }]);
    const shortened = createSkill({ directory: '.claude/skills/task-10', name: 'task-10' });
    expect(await getRuleFindings('catalog-budget', { ...base, ...shortened }, { base })).toMatchObject([
      { new: false },
    ]);
  });
});
