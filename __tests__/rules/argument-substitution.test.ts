import { applyEdits } from '../../src/core/edits.js';
import {
  CLAUDE_SKILL_DIRECTORY,
  createCodeBlock,
  createSkill,
  getErrorsAndWarnings,
  getRuleFindings,
} from '../support/lint.js';

const createClaudeSkill = (options) => createSkill({ directory: CLAUDE_SKILL_DIRECTORY, ...options });

/** Returns the fixed file text, or undefined if the first finding has no fix. Throws if there is no finding. */
async function applyFirstFix(files, options) {
  const [{ file, fix }] = await getRuleFindings('argument-substitution', files, options);
  return fix && applyEdits(files[file], fix.edits);
}

describe('valid', () => {
  test.each([
    { body: 'Tidy $0 into $1, at \\$2 each.' },
    { fields: 'argument-hint: id', body: createCodeBlock('json', '{ "id": "$0" }') },
    { body: createCodeBlock('sh', 'greet() { echo hi; }\ngh issue view $0') },
  ])('%j', async (options) => {
    expect(await getErrorsAndWarnings(createClaudeSkill(options))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each(['It costs $5 a month, or $1,200.', createCodeBlock('sh', "ls | awk -F: '$1 > 2'")])('%j', async (body) => {
    expect(await getErrorsAndWarnings(createClaudeSkill({ body }))).toEqual([
      expect.stringMatching(/^argument-substitution /),
    ]);
  });
});

describe('fixes', () => {
  test('escapes a price in prose', async () => {
    expect(await applyFirstFix(createClaudeSkill({ body: 'It is $1 per seat.' }))).toContain('It is \\$1 per seat.');
  });

  test('does not add a backslash that another client would display', async () => {
    const files = createClaudeSkill({ body: 'It is $1 per seat.' });
    expect(await applyFirstFix(files, { clients: ['claude-code', 'codex'] })).toBeUndefined();
  });

  test.each([
    { body: 'Write a report about $1.' },
    { body: 'Bill $1 per seat.', fields: 'argument-hint: "[plan] [price]"' },
    { body: 'Bill $1 per seat of the team $0.' },
    { fields: 'argument-hint: id', body: createCodeBlock('sql', 'SELECT $1') },
  ])('does not escape a possible argument in %j', async (options) => {
    expect(await applyFirstFix(createClaudeSkill(options))).toBeUndefined();
  });

  test('does not edit code', async () => {
    const body = createCodeBlock('sh', 'pad() {\n  local row="$1"\n}');
    expect(await applyFirstFix(createClaudeSkill({ body }))).toBeUndefined();
  });
});
