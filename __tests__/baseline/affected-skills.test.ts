import { formatHeadline } from '../../src/formatters/headline.js';
import { CLAUDE_SKILL_DIRECTORY, createSkill, getRuleFindings, lintFiles } from '../support/lint.js';

const createNamedSkill = (name, parts) =>
  createSkill({
    directory: `skills/${name}`,
    name,
    description: `Use for ${name} work.`,
    body: `All about ${name}.`,
    ...parts,
  });
const createSkillWithBody = (text, files) => createSkill({ body: text, files });
const createOtherSkill = (text, directory = 'skills/other') =>
  createSkill({ directory, name: 'other', description: 'Use for more.', body: text });
const formatFindings = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const getNewFindings = async (base, head) =>
  formatFindings(
    (await lintFiles(head, { base })).findings.filter((finding) => finding.new && finding.severity !== 'notice'),
  );

test('removing a skill checks the skills that link to it', async () => {
  const linkingSkill = createSkill({ body: '[a](../gone/SKILL.md)' });
  expect(
    await getRuleFindings('missing-file', linkingSkill, { base: { ...linkingSkill, ...createNamedSkill('gone') } }),
  ).toMatchObject([{ new: true }]);
});

describe('a change affects a skill that it does not modify', () => {
  const linkingSkill = createSkillWithBody('See [it](../../shared/a.md#rows).');
  const symlinkedSkill = { ...linkingSkill, 'shared/a.md': { link: '../docs/b.md' } };

  test.each([
    [
      'a renamed heading',
      { ...linkingSkill, 'shared/a.md': '# Rows' },
      { ...linkingSkill, 'shared/a.md': '# Lines' },
      'warning missing-anchor',
    ],
    [
      'a renamed setext heading',
      { ...linkingSkill, 'shared/a.md': 'Rows\n---' },
      { ...linkingSkill, 'shared/a.md': 'Lines\n---' },
      'warning missing-anchor',
    ],
    [
      'a heading in a symlinked file',
      { ...symlinkedSkill, 'docs/b.md': '# Rows' },
      { ...symlinkedSkill, 'docs/b.md': '# Lines' },
      'warning missing-anchor',
    ],
    ["a symlink's deleted target", { ...symlinkedSkill, 'docs/b.md': '# Rows' }, symlinkedSkill, 'error missing-file'],
    [
      'a retargeted directory symlink',
      { ...linkingSkill, shared: { link: 'one' }, 'one/a.md': '# Rows', 'two/b.md': '' },
      { ...linkingSkill, shared: { link: 'two' }, 'one/a.md': '# Rows', 'two/b.md': '' },
      'error missing-file',
    ],
  ])('through %s', async (_, base, head, expected) => {
    expect(await getNewFindings(base, head)).toEqual([expected]);
  });

  test('but not through other edits of a shared file', async () => {
    const report = await lintFiles(
      { ...linkingSkill, 'shared/a.md': '# Rows\n\nMore.' },
      { base: { ...linkingSkill, 'shared/a.md': '# Rows' } },
    );
    expect(report.skills).toEqual([]);
  });

  test('a dangling symlink to a skill directory is an error only in the change that causes it', async () => {
    const dangling = { ...createOtherSkill('Pad.'), [CLAUDE_SKILL_DIRECTORY]: { link: '../../skills/csv-tidy' } };
    expect(await getNewFindings({ ...createSkill(), ...dangling }, dangling)).toEqual(['error skill-file']);
    const added = await lintFiles(dangling, { base: createOtherSkill('Pad.'), tokens: 'if-changed' });
    expect([formatHeadline(added), added.findings[0].file]).toEqual(['1 new error', CLAUDE_SKILL_DIRECTORY]);
    expect(
      await getRuleFindings('skill-file', { ...dangling, ...createOtherSkill('Trim.') }, { base: dangling }),
    ).toEqual([]);
  });

  test('a dangling symlink into a directory that is not committed is a warning', async () => {
    const files = { ...createSkill(), '.claude/skills/more': { link: '../../.agents/skills/more' } };
    expect(await getRuleFindings('skill-file', files)).toMatchObject([{ severity: 'warning' }]);
  });
});
