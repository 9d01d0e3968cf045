import { createConfigFile, createSkill, getRuleFindings } from '../support/lint.js';

const CONFIG_TEXT = 'skill-folders: [skills]';
const FILES = { ...createSkill(), 'skills/shared/notes.md': 'Sort the rows.\n' };

describe('valid', () => {
  test.each([
    ['`skill-folders` is not set', {}],
    ['the directory is ignored', createConfigFile(`${CONFIG_TEXT}\nignore: [skills/shared]`)],
  ])('%s', async (_, config) => {
    expect(await getRuleFindings('skill-folder', { ...FILES, ...config })).toEqual([]);
  });
});

describe('invalid', () => {
  test('a subdirectory with no SKILL.md is reported at its first file', async () => {
    expect(await getRuleFindings('skill-folder', { ...FILES, ...createConfigFile(CONFIG_TEXT) })).toMatchObject([
      { severity: 'error', file: 'skills/shared/notes.md', subject: 'skills/shared' },
    ]);
  });
});
