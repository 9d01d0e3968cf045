import { createSkill, getRuleFindings } from '../support/lint.js';
import { createMarketplace, createSibling } from '../support/plugin-fixtures.js';

const MARKETPLACE_PATH = '.claude-plugin/marketplace.json';
const getSubjects = async (files, options) =>
  (await getRuleFindings('unlisted-skill', files, options)).map(({ subject }) => subject);
const createMovedSkill = (parentName) => ({
  ...createSkill(),
  ...createSibling('csv-sort', { directory: `skills/${parentName}/csv-sort` }),
  ...createMarketplace('csv-tidy'),
});

const BASE = { ...createSkill(), ...createSibling('csv-sort'), ...createMarketplace('csv-tidy', 'csv-sort') };
const BASE_WITH_DRAFTS = { ...BASE, ...createSibling('draft-a'), ...createSibling('draft-b') };

describe('valid', () => {
  test.each([
    [
      'a new skill is listed',
      { ...BASE, ...createSibling('csv-sum'), ...createMarketplace('csv-tidy', 'csv-sort', 'csv-sum') },
      BASE,
    ],
    ['most siblings are unlisted', { ...BASE_WITH_DRAFTS, ...createSibling('draft-c') }, BASE_WITH_DRAFTS],
    [
      'a new skill is in another directory',
      { ...BASE, ...createSkill({ directory: 'drafts/csv-sum', name: 'csv-sum' }) },
      BASE,
    ],
    ['the plugin is removed', { ...BASE, [MARKETPLACE_PATH]: '{ "plugins": [] }' }, BASE],
    [
      'a copy of the skill is listed',
      {
        ...BASE,
        ...createMarketplace('csv-tidy', 'built/csv-sort'),
        ...createSibling('csv-sort', { directory: 'skills/built/csv-sort' }),
      },
      BASE,
    ],
    [
      'the description says that the skill is deprecated',
      {
        ...BASE,
        ...createMarketplace('csv-tidy'),
        ...createSibling('csv-sort', { description: 'Deprecated. Use csv-tidy.' }),
      },
      BASE,
    ],
    ['there is no base', { ...BASE, ...createSibling('csv-sum') }, undefined],
    ['a skill is moved to an archive directory', createMovedSkill('deprecated'), BASE],
  ])('%s', async (_, head, base) => {
    expect(await getSubjects(head, { base })).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['a new skill is not listed', { ...BASE, ...createSibling('csv-sum') }, 'skills/csv-sum'],
    ['an existing skill is unlisted', { ...BASE, ...createMarketplace('csv-tidy') }, 'skills/csv-sort'],
    ['a skill is moved and unlisted', createMovedSkill('data'), 'skills/data/csv-sort'],
  ])('%s', async (_, head, subject) => {
    expect(await getSubjects(head, { base: BASE })).toEqual([subject]);
  });

  test('an entry that loses its `skills` key is reported at its `name`', async () => {
    const base = {
      ...createSkill({ directory: 'tools/csv-tidy' }),
      [MARKETPLACE_PATH]: '{ "plugins": [{ "name": "tables", "source": "./", "skills": ["./tools/csv-tidy"] }] }',
    };
    const head = { ...base, [MARKETPLACE_PATH]: '{ "plugins": [\n{ "name": "tables", "source": "./" }] }' };
    expect(await getRuleFindings('unlisted-skill', head, { base })).toMatchObject([{ line: 2, column: 4 }]);
  });
});
