import { CLAUDE_SKILL_DIRECTORY, createCodeBlock, createSkill, getErrorsAndWarnings } from '../support/lint.js';

const createClaudeSkill = (options) => createSkill({ directory: CLAUDE_SKILL_DIRECTORY, ...options });

describe('valid', () => {
  test.each([
    `Today: !\`date\`\n\n${createCodeBlock('diff', '!`git diff`')}\n\n${createCodeBlock('!', 'ls')}\n\nHi!\`a\``,
  ])('%j', async (body) => {
    expect(await getErrorsAndWarnings(createClaudeSkill({ body }))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([createCodeBlock('markdown', '!`date`'), 'Write `` !`date` `` to run it.'])('%j', async (body) => {
    expect(await getErrorsAndWarnings(createClaudeSkill({ body }))).toEqual([expect.stringMatching(/^inline-shell /)]);
  });
});
