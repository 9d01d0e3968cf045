import { applyFirstFix, applyVerifiedFix, createSkill, getMessages, getRuleFindings } from '../support/lint.js';

const TIDY = { 'scripts/tidy.py': '' };
const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const createWithPage = (text) =>
  createSkillWith('[a](references/a.md)', { 'references/a.md': text, 'references/b.md': '# B', ...TIDY });
const fixReference = (text) =>
  applyFirstFix('link-base', createSkill({ body: '[a](refs/a.md)', files: { 'refs/a.md': text, 'refs/b.md': '' } }));

describe('valid', () => {
  test('an absolute file system path, and links relative to the containing file', async () => {
    const text = '[b](/mnt/skills/a.md) [c](b.md) [d](../scripts/tidy.py)';
    expect(await getRuleFindings('link-base', createWithPage(text))).toHaveLength(0);
  });
});

describe('invalid', () => {
  test('a site-relative link', async () => {
    const text = '[b](/docs/start)';
    expect(await getRuleFindings('link-base', createWithPage(text))).toHaveLength(1);
  });

  test('the message names the containing file and the replacement', async () => {
    expect(await getMessages('link-base', createWithPage('[b](references/b.md)'))).toEqual([
      expect.stringContaining('relative to `references/a.md`. Replace it with `b.md`.'),
    ]);
  });
});

describe('fixes', () => {
  test('keeps the fragment', async () => {
    expect(await applyVerifiedFix('link-base', createWithPage('[b](references/b.md#b)'))).toBe('[b](b.md#b)');
    expect(await applyVerifiedFix('link-base', createWithPage('[b](scripts/tidy.py)'))).toBe('[b](../scripts/tidy.py)');
  });

  test('changes only the prefix', async () => {
    expect(await fixReference('[b](refs/b.md#top)')).toBe('[b](b.md#top)');
  });

  test('does not edit a link in quoted text', async () => {
    expect(await fixReference('Tell the user "Please read [b](refs/b.md) first".')).toBeUndefined();
  });
});
