import { createConfigFile, createSkill, getErrorsAndWarnings, getRuleFindings } from '../support/lint.js';

describe('valid', () => {
  test.each([{ description: 'Use when 1 < 2 > 0, or a -> b.' }])('%j', async (options) => {
    expect(await getErrorsAndWarnings(createSkill(options))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([[{ description: 'Use on <table> rows' }, 'description-markup warning SKILL.md:3:14-3:33 <table>']])(
    '%j',
    async (options, expected) => {
      expect(await getErrorsAndWarnings(createSkill(options))).toEqual([expected]);
    },
  );

  test.each([
    ['claude-ai', 'error'],
    ['codex', 'notice'],
  ])('for the client %s, a tag has severity %s', async (client, severity) => {
    const files = { ...createSkill({ description: 'Use on <b> text' }), ...createConfigFile(`clients: [${client}]`) };
    expect(await getRuleFindings('description-markup', files)).toMatchObject([{ severity }]);
  });
});
