import { createSkill, lintFiles } from '../support/lint.js';

const createNamedSkill = (name, parts) =>
  createSkill({
    directory: `skills/${name}`,
    name,
    description: `Use for ${name} work.`,
    body: `All about ${name}.`,
    ...parts,
  });

test('detects added, modified, renamed and removed skills, and totals all of them', async () => {
  const body = 'A long paragraph that stays the same, whatever the skill is called.';
  const base = {
    ...createNamedSkill('kept'),
    ...createNamedSkill('edited'),
    ...createNamedSkill('gone'),
    ...createNamedSkill('old-name', { body }),
  };
  const head = {
    ...createNamedSkill('kept'),
    ...createNamedSkill('edited', { files: { 'a.md': 'Pad.' } }),
    ...createNamedSkill('fresh'),
    ...createNamedSkill('new-name', { body }),
    ...createNamedSkill('more'),
  };
  const { skills, totals } = await lintFiles(head, { base, tokens: 'always' });
  expect(
    skills.map((skill) => [skill.name, skill.status, skill.previousPath, skill.head !== null, skill.base !== null]),
  ).toEqual([
    ['edited', 'modified', undefined, true, true],
    ['fresh', 'added', undefined, true, false],
    ['gone', 'removed', undefined, false, true],
    ['more', 'added', undefined, true, false],
    ['new-name', 'renamed', 'skills/old-name', true, true],
  ]);
  expect([totals.head.skills, totals.base.skills]).toEqual([5, 4]);
});

test.each([
  ['the executable bit', { 'a.sh': 'ls' }, { 'a.sh': { executable: 'ls' } }],
  ['a file that becomes a directory', { a: '' }, { 'a/b': '' }],
  ['a rename that changes only case', { 'a.md': '' }, { 'A.md': '' }],
])('%s is a change', async (_, before, after) => {
  expect(
    (await lintFiles(createSkill({ files: after }), { base: createSkill({ files: before }) })).skills,
  ).toMatchObject([{ status: 'modified' }]);
});

test('a change to a symlink target modifies the skill, and a change in a nested skill does not', async () => {
  const createFiles = (shared, inner) => ({
    ...createSkill({ files: { 'a.md': { link: '../../a.md' } } }),
    'a.md': shared,
    ...createSkill({ directory: 'skills/csv-tidy/inner', name: 'inner', body: inner }),
  });
  const getChangedSkillNames = async (head) =>
    (await lintFiles(head, { base: createFiles('1', '1') })).skills.map(({ name }) => name);
  expect([
    await getChangedSkillNames(createFiles('2', '1')),
    await getChangedSkillNames(createFiles('1', '2')),
  ]).toEqual([['csv-tidy'], ['inner']]);
});
