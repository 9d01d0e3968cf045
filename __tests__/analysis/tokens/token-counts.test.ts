import { createSkill, lintFiles } from '../../support/lint.js';

test('L1 is the name and description, L2 the body, and L3 the other Markdown only', async () => {
  const files = { 'a.md': '\uFEFFPad each short row.', 'scripts/a.py': 'print(1)\n', 'data.json': '{}' };
  const { skills } = await lintFiles(createSkill({ body: 'Pad each short row.\n\n<|endoftext|>', files }), {
    tokens: 'always',
  });
  expect(skills[0].head).toEqual({ l1: 16, l2: 12, l3: 5, lines: 3, requiredReading: 0 });
});
