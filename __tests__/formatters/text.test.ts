import { getDisplayWidth, Terminal } from '../../src/formatters/terminal.js';
import { formatText } from '../../src/formatters/text.js';
import { createSkill, lintFiles } from '../support/lint.js';
import { createSkills } from './fixtures.js';

const lintToText = async (files, { width, notices = false } = {}) =>
  formatText(await lintFiles(files), await Terminal.create({ width }), notices ? () => true : undefined);

test('thousands of unresolved links to one target are grouped into one entry', async () => {
  const output = await lintToText(createSkills(30, () => '[a](../../gone.md)\n'.repeat(110)));
  expect(output.match(/missing-file/g)).toHaveLength(1);
  expect(output).toContain('Also at line 7, line 8, line 9 and 3,296 more, in 30 skills.');
});

test('notices are only counted by default', async () => {
  const files = createSkill({ fields: 'tags: a' });
  expect(await lintToText(files)).toBe('✓ No problems in 1 skill\n  1 notice hidden; --notices shows it.\n');
  expect(await lintToText(files, { notices: true })).toContain('notice unknown-field');
});

test('the underline is aligned with Chinese text, and long lines fit the terminal', async () => {
  const lines = (
    await lintToText(createSkill({ body: `${'表格'.repeat(200)}[a](风格.md)${'整理'.repeat(200)}` }), { width: 60 })
  ).split('\n');
  const [excerpt, underline] = lines.filter((line) => line.includes('│'));
  expect([
    getDisplayWidth(excerpt.slice(0, excerpt.indexOf('风格'))),
    underline.trim().replace('│', '').trim(),
  ]).toEqual([underline.indexOf('^'), '^'.repeat(7)]);
  expect(Math.max(...lines.map(getDisplayWidth))).toBeLessThanOrEqual(60);
});
