import { findFileRename } from '../../src/baseline/file-renames.js';
import { FileIndex } from '../../src/fs/file-index.js';
import { createMemoryFileSystem, createSkill, getMessages } from '../support/lint.js';

const createLines = (prefix, count) =>
  Array.from({ length: count }, (_, index) => `${prefix} step ${index}\n`).join('');
const TEXT = createLines('pad', 20);
const EDITED = TEXT.replace('pad step 7', 'trim step 7');
const SHELL_HEADER = '#!/bin/sh\nset -eu\ncd "$(dirname "$0")"\nexport LC_ALL=C\ntrap cleanup EXIT\numask 022\n';
const UNRELATED = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`added/${index}.py`, `x = ${index}`]));

test.each([
  ['an identical file', { 'a/x.py': TEXT }, { 'b/y.py': TEXT }, 'b/y.py', true],
  ['an edited file', { 'a/x.py': TEXT }, { 'b/y.py': EDITED }, 'b/y.py', true],
  ['one of hundreds of added files', { 'a/x.py': TEXT }, { ...UNRELATED, 'b/y.py': EDITED }, 'b/y.py', true],
  ['the candidate with the same name', { 'a/x.py': TEXT }, { 'b/w.py': EDITED, 'b/x.py': EDITED }, 'b/x.py', true],
  ['a file that it replaces', { 'a/x.py': TEXT, 'b/x.py': 'import a' }, { 'b/x.py': EDITED }, 'b/x.py', true],
  ['one of two copies', { 'a/x.py': TEXT }, { 'b/x.py': TEXT, 'c/x.py': TEXT }, 'b/x.py', false],
  ['a file with only the same name', { 'a/x.py': TEXT }, { 'b/x.py': 'other' }, 'b/x.py', false],
  ['an empty file', { 'a/x.py': '' }, { 'b/y.py': '' }, 'b/y.py', false],
  [
    'a shared header',
    { 'a/x.sh': `${SHELL_HEADER}make\n` },
    { 'a/y.sh': `${SHELL_HEADER}rm -r out\n` },
    'a/y.sh',
    false,
  ],
  [
    'lines that a sibling has too',
    { 'a/x.md': `One\n${TEXT}`, 'a/z.md': `Two\n${TEXT}` },
    { 'a/y.md': `Three\n${TEXT}`, 'a/z.md': `Two\n${TEXT}` },
    'a/y.md',
    false,
  ],
])('%s', async (_, base, head, path, isCertain) => {
  const fileIndexes = await Promise.all([base, head].map((files) => FileIndex.create(createMemoryFileSystem(files))));
  expect(await findFileRename(Object.keys(base)[0], ...fileIndexes)).toEqual({ path, isCertain });
});

test.each([
  ['a moved file', { 'b/x.md': EDITED, 'c/x.md': EDITED }, /^(?!.*Restore).*adds `b\/x\.md`/],
  ['a deleted file', { 'b/y.md': 'Other.' }, /deletes `a\/x\.md`\. Restore it/],
])('the advice for %s', async (_, files, expected) => {
  const base = createSkill({ body: '[a](a/x.md)', files: { 'a/x.md': TEXT } });
  expect(await getMessages('missing-file', createSkill({ body: '[a](a/x.md)', files }), { base })).toEqual([
    expect.stringMatching(expected),
  ]);
});
