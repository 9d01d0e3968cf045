import { createCodeBlock, createSkill, getFindingSummaries, getMessages } from '../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });

describe('valid', () => {
  test.each([
    ['longer than the inner one', `\`${createCodeBlock('markdown', createCodeBlock('sh', 'ls'))}\``],
    ['of tildes around backticks', `~~~markdown\n${createCodeBlock('sh', 'ls')}\n~~~`],
    ['with an indented one in a docstring', createCodeBlock('python', 'def a():\n    ```sh\n    ls\n    ```')],
    ['in a list and in a quote', '- a\n  ```sh\n  ls\n  ```\n\n> ```sh\n> ls\n> ```'],
  ])('a fence that is %s', async (_, text) => {
    expect(await getFindingSummaries('code-fence', createSkillWith(text))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['never closed', '```text\na\n\n## Rules', ['warning SKILL.md:6:1-6:8 fence']],
    [
      'closed by an inner fence, reported once',
      createCodeBlock('markdown', `${createCodeBlock('sh', 'ls')}\n\nDone.`),
      ['warning SKILL.md:6:1-6:12 fence'],
    ],
    [
      'not closed before the next fence',
      `\`\`\`js\na\n\n${createCodeBlock('sh', 'ls')}`,
      ['warning SKILL.md:6:1-6:6 fence'],
    ],
  ])('a fence that is %s', async (_, text, expected) => {
    expect(await getFindingSummaries('code-fence', createSkillWith(text))).toEqual(expected);
  });

  test('the message names the lines of both fences', async () => {
    const files = createSkillWith(`\`\`\`js\na\n\n${createCodeBlock('sh', 'ls')}`);
    expect(await getMessages('code-fence', files)).toEqual([
      expect.stringContaining('on line 6 is not closed before the next one on line 9'),
    ]);
  });
});
