import { createCodeBlock, createSkill, getErrorsAndWarnings } from '../support/lint.js';

const lintScript = (body, content) => getErrorsAndWarnings(createSkill({ body, files: { 'a.sh': content } }));

describe('valid', () => {
  test.each([
    [createCodeBlock('sh', './a.sh'), { executable: '' }],
    [createCodeBlock('sh', 'chmod +x a.sh\n./a.sh'), ''],
    [createCodeBlock('sh', 'bash ./a.sh\ncp \\\n  ./a.sh b'), ''],
    ['The logic is in `./a.sh`.', ''],
    [createCodeBlock('sh', 'TOOL="python3 ./a.sh"\nOUT=$(bash "./a.sh")'), 'echo\n'],
  ])('%j', async (body, content) => {
    expect(await lintScript(body, content)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([createCodeBlock('sh', 'ls && ./a.sh'), 'Run `./a.sh`.', '`${CLAUDE_SKILL_DIR}/a.sh in.csv`'])(
    '%j',
    async (body) => {
      expect(await lintScript(body, '')).toEqual([expect.stringMatching(/^script-not-executable /)]);
    },
  );
});
