import { createSkill, getRuleFindings } from '../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });

describe('valid', () => {
  test('files that are reachable through a path with incorrect letter case', async () => {
    const files = { 'forms.md': 'Run `fill.py`.\n\nfrom core.easing import ease', 'fill.py': '', 'core/easing.py': '' };
    expect(await getRuleFindings('unreferenced-file', createSkill({ body: 'Read FORMS.md.', files }))).toEqual([]);
  });

  test.each([
    [
      'a file that a sibling skill uses',
      createSkillWith('', { 'scripts/pad.py': '' }),
      {
        ...createSkillWith('', { 'scripts/pad.py': '' }),
        ...createSkill({ directory: 'skills/pdf', name: 'pdf', body: 'Run `../csv-tidy/scripts/pad.py`.' }),
      },
    ],
  ])('ignores %s, but reports a similar input', async (_, reportedFiles, ignoredFiles) => {
    expect(await getRuleFindings('unreferenced-file', reportedFiles)).not.toEqual([]);
    expect(await getRuleFindings('unreferenced-file', ignoredFiles)).toEqual([]);
  });
});

describe('invalid', () => {
  test('reports only files that no reachable script imports, runs or reads', async () => {
    const files = {
      'scripts/run.py': 'from helpers import pad\nload("templates")\n',
      'scripts/helpers.py': 'run(["bash", "clean.sh"])\n',
      'scripts/clean.sh': '',
      'scripts/unused.py': '',
      'templates/a.html': '',
      'references/orphan.md': '[a](also.md)',
      'references/also.md': '',
      'references/misnamed.md': '',
      ...Object.fromEntries(
        ['README.md', 'LICENSE.txt', 'requirements.txt', 'evals/a.json', '.gitignore', 'agents/openai.yaml'].map(
          (name) => [name, ''],
        ),
      ),
    };
    const findings = await getRuleFindings(
      'unreferenced-file',
      createSkill({ body: 'Run `scripts/run.py`. See [a](misnamed.md).', files }),
    );
    expect(findings.map(({ file }) => file.replace('skills/csv-tidy/', ''))).toEqual([
      'references/also.md',
      'references/orphan.md',
      'scripts/unused.py',
    ]);
  });

  test('a file is reported unless a linked nested skill refers to it', async () => {
    const files = { 'dig/SKILL.md': 'Read [soil](../references/soil.md).', 'references/soil.md': '' };
    expect(await getRuleFindings('unreferenced-file', createSkill({ body: '[dig](dig/SKILL.md)', files }))).toEqual([]);
    const unlinkedSkill = createSkill({ files: { ...files, 'dig/SKILL.md': 'Dig.' } });
    expect(await getRuleFindings('unreferenced-file', unlinkedSkill)).toHaveLength(1);
  });
});
