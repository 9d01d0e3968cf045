import { createSkill, lintFiles } from '../support/lint.js';

test('lists each file once if directories link to each other', async () => {
  const files = {
    ...createSkill({ files: { up: { link: '..' }, here: { link: '.' }, shared: { link: '../../shared' } } }),
    'shared/back': { link: '../skills/csv-tidy' },
    'shared/a.md': 'Pad.',
  };
  expect((await lintFiles(files, { tokens: 'always' })).skills).toMatchObject([{ head: { l3: 2 } }]);
});
