import {
  applyFirstFix,
  CLAUDE_SKILL_DIRECTORY,
  createCodeBlock,
  createSkill,
  getErrorsAndWarnings,
  getRuleFindings,
} from '../support/lint.js';

const createClaudeSkill = (options) => createSkill({ directory: CLAUDE_SKILL_DIRECTORY, ...options });

describe('valid', () => {
  test.each([
    'Never write to `$CLAUDE_KIT_OUTPUT/`.',
    '`${CLAUDE_PROJECT_DIR}/a` `${CLAUDE_HOME:-x}/a` `CLAUDE_OWN=a; $CLAUDE_OWN/a` `$CLAUDE_API_KEY`',
    `In \`settings.json\`:\n\n${createCodeBlock('sh', '"$CLAUDE_PROJECT_DIR"/hooks/check.sh')}`,
    createCodeBlock('json', '{ "command": "${CLAUDE_PLUGIN_ROOT}/check.sh" }'),
  ])('%j', async (body) => {
    expect(await getErrorsAndWarnings(createClaudeSkill({ body }))).toEqual([]);
  });

  test.each([
    ['a user-defined variable', '`$CLAUDE_TMUX_DIR/a`'],
    ['a warning against the variable', 'Do not pass `$CLAUDE_SKILL_DIR/a`.'],
  ])('%s, with no targeted client', async (_, body) => {
    expect(await getRuleFindings('unknown-variable', createSkill({ body }))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each(['`$CLAUDE_SKILL_ROOT/a`'])('%j', async (body) => {
    expect(await getErrorsAndWarnings(createClaudeSkill({ body }))).toEqual([
      expect.stringMatching(/^unknown-variable /),
    ]);
  });

  test.each([
    ['an undefined variable', '`$CLAUDE_SKILL_ROOT/a`'],
    ['a variable without braces', 'Pass `$CLAUDE_SKILL_DIR/a`.'],
  ])('%s, with no targeted client', async (_, body) => {
    expect(await getRuleFindings('unknown-variable', createSkill({ body }))).not.toEqual([]);
  });
});

describe('fixes', () => {
  test.each([
    ['cat "${A:-$CLAUDE_SKILL_DIR}/a"', '"${A:-${CLAUDE_SKILL_DIR}}/a"'],
    ['cat $CLAUDE_SKILL_DIR/a.txt', 'cat ${CLAUDE_SKILL_DIR}/a.txt'],
  ])('adds braces in %j', async (command, expected) => {
    const files = createClaudeSkill({ body: createCodeBlock('sh', command), files: { 'a.txt': '' } });
    expect(await applyFirstFix('unknown-variable', files)).toContain(expected);
  });

  test.each([
    createCodeBlock('sh', 'echo 1 > $CLAUDE_SKILL_DIR/a.txt'),
    createCodeBlock('sh', 'rm -rf $CLAUDE_SKILL_DIR/cache'),
    createCodeBlock('sh', 'cat \\$CLAUDE_SKILL_DIR/a.txt'),
    createCodeBlock('sh', '# Unbraced: $CLAUDE_SKILL_DIR/a.txt'),
  ])('does not edit %j', async (body) => {
    expect(await applyFirstFix('unknown-variable', createClaudeSkill({ body }))).toBeUndefined();
  });
});
