import {
  applyFirstFix,
  CLAUDE_SKILL_DIRECTORY,
  createSkill,
  getErrorsAndWarnings,
  getFindingSummaries,
  getRuleFindings,
} from '../support/lint.js';

describe('valid', () => {
  test.each([
    { fields: 'allowed-tools: [Read, Grep]\nlicense:\nmetadata: { owner: data }' },
    {
      directory: CLAUDE_SKILL_DIRECTORY,
      fields: 'user-invocable: false\neffort: high\npaths: ["*.csv"]\nicon: broom\nhomepage: x',
    },
  ])('%j', async (options) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    [{ fields: `compatibility: ${'a'.repeat(501)}` }, 'field-type error SKILL.md:4:16-4:517 compatibility'],
    [{ fields: 'metadata: text' }, 'field-type error SKILL.md:4:11-4:15 metadata'],
    [{ fields: 'effort: huge' }, 'field-type warning SKILL.md:4:9-4:13 effort'],
    [
      { directory: CLAUDE_SKILL_DIRECTORY, fields: 'argument-hint: [file]' },
      'field-type warning SKILL.md:4:16-4:22 argument-hint',
    ],
    [
      { directory: '.github/skills/csv-tidy', fields: 'argument-hint: [file]' },
      'field-type error SKILL.md:4:16-4:22 argument-hint',
    ],
  ])('reports an invalid value (%#)', async (options, expected) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([expected]);
  });

  test('a non-string metadata value is a notice, except under keys that tools define as non-string', async () => {
    expect(
      await getFindingSummaries('field-type', createSkill({ fields: 'metadata:\n  internal: true\n  version: 1.10' })),
    ).toEqual(['notice SKILL.md:6:3-6:10 metadata']);
  });

  test.each([
    ['.github/skills/csv-tidy', undefined, 'error'],
    [CLAUDE_SKILL_DIRECTORY, undefined, 'warning'],
    ['.gemini/skills/csv-tidy', undefined, 'notice'],
    [CLAUDE_SKILL_DIRECTORY, ['claude-code'], 'notice'],
  ])(
    'a value that only Copilot CLI rejects, in %s with clients %j, has severity %s',
    async (directory, clients, severity) => {
      const files = createSkill({ directory, fields: 'user-invocable: "false"' });
      expect(await getRuleFindings('field-type', files, { clients })).toMatchObject([{ severity }]);
    },
  );
});

describe('fixes', () => {
  test.each([
    ['user-invocable: "no"', 'user-invocable: false\n'],
    ['hooks:\n  post_tool_use: []', '  PostToolUse: []'],
  ])('fixes %j', async (fields, expected) => {
    expect(await applyFirstFix('field-type', createSkill({ directory: CLAUDE_SKILL_DIRECTORY, fields }))).toContain(
      expected,
    );
  });

  test('does not rename a hook event to an existing key', async () => {
    expect(
      await applyFirstFix('field-type', createSkill({ fields: 'hooks:\n  stop: []\n  Stop: []' })),
    ).toBeUndefined();
  });
});
