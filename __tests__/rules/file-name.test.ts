import { createSkill, getRuleFindings } from '../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });

describe('valid', () => {
  test.each([[['auxiliary.js', 'Größe.md', 'a b.md'], []]])('%j', async (names, subjects) => {
    const files = createSkillWith('', Object.fromEntries(names.map((name) => [name, ''])));
    expect((await getRuleFindings('file-name', files)).map(({ subject }) => subject)).toEqual(subjects);
  });
});

describe('invalid', () => {
  test.each([
    [['a?.md'], ['a?.md']],
    [['aux.js'], ['aux.js']],
    [['v1./a.md', 'v1./b.md'], ['v1.']],
    [['Rules.md', 'rules.md'], ['rules.md']],
    [['Docs/a.md', 'docs/a.md'], ['docs']],
  ])('%j', async (names, subjects) => {
    const files = createSkillWith('', Object.fromEntries(names.map((name) => [name, ''])));
    expect((await getRuleFindings('file-name', files)).map(({ subject }) => subject)).toEqual(subjects);
  });
});
