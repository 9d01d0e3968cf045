import { createListItems, createSkill, getFindingSummaries, getMessages } from '../support/lint.js';

describe('valid', () => {
  test('500 lines, not counting leading and trailing blank lines', async () => {
    expect(await getFindingSummaries('body-lines', createSkill({ body: `\n\n${createListItems(500)}\n\n` }))).toEqual(
      [],
    );
  });
});

describe('invalid', () => {
  test('reports line 501 of the body', async () => {
    expect(await getFindingSummaries('body-lines', createSkill({ body: createListItems(501) }))).toEqual([
      'error SKILL.md:506:1-506:8 body',
    ]);
  });

  test('lists only enough of the largest sections to meet the budget', async () => {
    const body = `# Title\n\n## Small\n${createListItems(100)}\n## Large\n\`\`\`\n## Not a heading\n\`\`\`\n### Part\n${createListItems(400)}`;
    expect(await getMessages('body-lines', createSkill({ body }))).toEqual([
      expect.stringMatching(/starting with `Large` \(405 lines\)\.$/),
    ]);
  });
});
