import { CLAUDE_SKILL_DIRECTORY, createSkill, getErrorsAndWarnings, getRuleFindings } from '../support/lint.js';
import { createMarketplace, createPluginManifest, createSibling } from '../support/plugin-fixtures.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const SHARED_FILES = { 'shared/a.md': '# Top\n' };

describe('valid', () => {
  test.each([
    ['a project skill', createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: '[a](../../../shared/a.md)' })],
    ['one plugin', { ...createSkill({ body: '[a](../../shared/a.md)' }), '.claude-plugin/plugin.json': '{}' }],
    ['an unreachable README', createSkill({ files: { 'README.md': '[a](../../shared/a.md)' } })],
  ])('a link in %s', async (_, files) => {
    expect(await getErrorsAndWarnings({ ...files, ...SHARED_FILES })).toEqual([]);
  });

  test.each([['an import within the plugin', createPluginManifest()]])('%s', async (_, extraFiles) => {
    const files = {
      ...createSkillWith('Run `a.mjs`.', { 'a.mjs': "import '../../common/rows.mjs';" }),
      'common/rows.mjs': '',
      ...extraFiles,
    };
    expect(await getRuleFindings('reference-outside-skill', files)).toHaveLength(0);
  });

  test.each([
    [
      "a template's link that matches a repository file",
      { ...createSkillWith('[a](a.md)', { 'a.md': '[b](TERMS)' }), TERMS: '' },
      { ...createSkillWith('[a](assets/a.md)', { 'assets/a.md': '[b](TERMS)' }), TERMS: '' },
    ],
    [
      'a file that is common in projects',
      { ...createSkillWith('[Terms](shared/terms.md)'), 'shared/terms.md': '' },
      {
        ...createSkillWith('[Terms](LICENSE), [form](.github/form.md), [home](/)'),
        LICENSE: '',
        '.github/form.md': '',
      },
    ],
  ])('ignores %s, but reports a similar input', async (_, reportedFiles, ignoredFiles) => {
    expect(await getRuleFindings('reference-outside-skill', reportedFiles)).not.toEqual([]);
    expect(await getRuleFindings('reference-outside-skill', ignoredFiles)).toEqual([]);
  });
});

describe('invalid', () => {
  test('a link outside the skill, whose anchor is still checked', async () => {
    expect(
      (await getErrorsAndWarnings({ ...createSkill({ body: '[a](../../shared/a.md#gone)' }), ...SHARED_FILES })).map(
        (line) => line.split(' ')[0],
      ),
    ).toEqual(['missing-anchor', 'reference-outside-skill']);
  });

  test.each([
    ['an import outside the skill', {}],
    [
      'an import within a plugin that does not list the skill',
      { ...createMarketplace('csv-sort'), ...createSibling('csv-sort') },
    ],
  ])('%s', async (_, extraFiles) => {
    const files = {
      ...createSkillWith('Run `a.mjs`.', { 'a.mjs': "import '../../common/rows.mjs';" }),
      'common/rows.mjs': '',
      ...extraFiles,
    };
    expect(await getRuleFindings('reference-outside-skill', files)).toHaveLength(1);
  });
});
