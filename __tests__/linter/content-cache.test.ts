import { createSkill, getMessages } from '../support/lint.js';

const createSkillWithBody = (text, files) => createSkill({ body: text, files });

test('of two identical shared files, the message names the right one', async () => {
  const files = { ...createSkillWithBody('[a](../../a.md#x) [b](../../b.md#x)'), 'a.md': '# Top', 'b.md': '# Top' };
  expect((await getMessages('missing-anchor', files)).map((text) => text.split(' ')[0])).toEqual(['`a.md`', '`b.md`']);
});
