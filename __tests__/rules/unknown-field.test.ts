import {
  createSkill,
  getErrorsAndWarnings,
  getFindingSummaries,
  getMessages,
  SKILL_FILE_PATH,
  VALID_SKILL_TEXT,
} from '../support/lint.js';

describe('valid', () => {
  test.each([{ fields: 'constructor: 1\nagents: [a, b]' }])('%j', async (options) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([]);
  });

  test('metadata repeats a top-level field, or tools lists no agent tool', async () => {
    expect(
      await getErrorsAndWarnings(createSkill({ fields: 'allowed-tools: Read\nmetadata:\n  allowed-tools: Read' })),
    ).toEqual([]);
    expect(
      await getErrorsAndWarnings({ [SKILL_FILE_PATH]: VALID_SKILL_TEXT.replace('\n---', '\ntools: [ffmpeg]\n---') }),
    ).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([[{ fields: 'allowed_tools: Read' }, 'unknown-field warning SKILL.md:4:1-4:14 allowed_tools']])(
    '%j',
    async (options, expected) => {
      expect(await getErrorsAndWarnings(createSkill(options))).toEqual([expected]);
    },
  );

  test.each([
    ['metadata:\n  disable-model-invocation: true', 'has no effect under `metadata`'],
    ['tools: Read, Bash', 'Did you mean `allowed-tools`'],
  ])('warns that %j has no effect', async (fields, expectedMessage) => {
    expect(await getMessages('unknown-field', createSkill({ fields }))).toEqual([
      expect.stringContaining(expectedMessage),
    ]);
    expect(await getFindingSummaries('unknown-field', createSkill({ fields }))).toEqual([
      expect.stringMatching(/^warning/),
    ]);
  });
});
