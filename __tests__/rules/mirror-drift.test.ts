import { createConfigFile, createSkill, getRuleFindings } from '../support/lint.js';

const MIRRORS_CONFIG = createConfigFile('mirrors: [[skills, copy]]');
const createMirroredSkills = (files) => ({
  ...createSkill({ files }),
  ...createSkill({ directory: 'copy/csv-tidy' }),
  ...MIRRORS_CONFIG,
});

describe('valid', () => {
  test('a symbolic link to the mirrored skill, and a README outside any skill', async () => {
    const files = { ...createSkill(), 'copy/csv-tidy': { link: '../skills/csv-tidy' }, 'copy/README.md': '' };
    expect(await getRuleFindings('mirror-drift', { ...files, ...MIRRORS_CONFIG })).toEqual([]);
  });
});

describe('invalid', () => {
  test('a file that is added to only one mirror is new', async () => {
    expect(
      await getRuleFindings('mirror-drift', createMirroredSkills({ 'a.md': '' }), { base: createMirroredSkills() }),
    ).toMatchObject([{ file: 'skills/csv-tidy/a.md', new: true }]);
  });
});
