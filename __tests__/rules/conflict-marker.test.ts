import { createCodeBlock, createSkill, getRuleFindings } from '../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const createConflict = (theirs = 'topic', ours = 'HEAD') =>
  `${'<'.repeat(7)} ${ours}\nPad.\n${'='.repeat(7)}\nDrop.\n${'>'.repeat(7)} ${theirs}`;

describe('valid', () => {
  test.each([
    ['in a fence, as an example', createSkillWith(createCodeBlock('text', createConflict()))],
    [
      'in a script that resolves conflicts',
      createSkillWith('', { 'a.py': `CONFLICT = '''\n${createConflict()}\n'''` }),
    ],
    ['in a test', createSkillWith('', { 'tests/a.txt': createConflict() })],
    ['in a search-and-replace edit', createSkillWith(createConflict('REPLACE', 'SEARCH'))],
    ['that only underline a heading', createSkillWith(`Rows\n${'='.repeat(7)}`)],
  ])('markers %s', async (_, files) => {
    expect(await getRuleFindings('conflict-marker', files)).toHaveLength(0);
  });
});

describe('invalid', () => {
  test.each([
    ['in prose', createSkillWith(createConflict())],
    ['in a script', createSkillWith('', { 'a.py': createConflict() })],
    ['with CRLF', createSkillWith('', { 'a.md': createConflict().replaceAll('\n', '\r\n') })],
    [
      'in a fence, with a label that git generates',
      createSkillWith(createCodeBlock('sh', createConflict('1a2b3c4 (Drop rows)'))),
    ],
  ])('markers %s', async (_, files) => {
    expect(await getRuleFindings('conflict-marker', files)).toHaveLength(1);
  });
});
