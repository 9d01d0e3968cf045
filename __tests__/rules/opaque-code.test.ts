import { createSkill, getMessages, getRuleFindings } from '../support/lint.js';

describe('valid', () => {
  test('a script and an image', async () => {
    const files = { 'scripts/tidy.py': 'print(1)\n', 'assets/logo.png': Buffer.from('\x89PNG\r\n', 'latin1') };
    expect(await getRuleFindings('opaque-code', createSkill({ files }))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['bytecode', 'scripts/tidy.pyc', '', 'Replace it with its source'],
    ['a bytecode cache', 'scripts/__pycache__/tidy.cpython-314.pyc', '', 'add `__pycache__` to `.gitignore`'],
    [
      'an ELF executable with no extension',
      'bin/tidy',
      Buffer.from('\x7fELF\x02\x01\x01\0\xff', 'latin1'),
      '`bin/tidy` is compiled code',
    ],
  ])('%s', async (_, name, content, expected) => {
    expect(await getMessages('opaque-code', createSkill({ files: { [name]: content } }))).toEqual([
      expect.stringContaining(expected),
    ]);
  });
});
