import { applyEdits } from '../../../src/core/edits.js';
import { applyVerifiedFix, createSkill, getMessages, getRuleFindings } from '../../support/lint.js';

const RULES = '# Rules\n\nPad each short row.\n';
const FILES = { 'references/rules.md': '# Padding\n', 'scripts/tidy.py': 'print(1)\n' };
const SIBLING = createSkill({
  directory: 'skills/pdf-merge',
  name: 'pdf-merge',
  description: 'Use for PDFs.',
  files: { 'scripts/merge.py': '' },
});
const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const createWithScript = (name, text, files) => createSkillWith(`Run \`${name}\`.`, { [name]: text, ...files });
describe('messages', () => {
  test.each([
    ['[a](reference/rules.md)', 'Did you mean `references/rules.md`?'],
    ['[a](references/rulse.md)', 'Did you mean `references/rules.md`?'],
    ['[a](references/rules.txt)', 'Did you mean `references/rules.md`?'],
    ['[a](../../pdf-merge/SKILL.md)', 'Did you mean `../pdf-merge/SKILL.md`?'],
    ['Run `scripts/merge.py`.', 'The skill `pdf-merge` has it'],
    ['[a](cafe\u0301.md)', 'Unicode normalization'],
  ])('suggests a similar file for %j', async (body, text) => {
    expect(
      await getMessages('missing-file', { ...createSkill({ body, files: { ...FILES, 'café.md': '' } }), ...SIBLING }),
    ).toEqual([expect.stringContaining(text)]);
  });

  test.each(['Run `scripts/merge.py`.', 'In csv-tidy, run `${CLAUDE_SKILL_DIR}/scripts/merge.py`.'])(
    'names the copy of the skill that has the file for %j',
    async (body) => {
      const copy = createSkill({ directory: 'codex/csv-tidy', files: { 'scripts/merge.py': '' } });
      expect(await getMessages('missing-file', { ...createSkill({ body, files: FILES }), ...copy })).toEqual([
        expect.stringContaining('copy in `codex/csv-tidy` has it'),
      ]);
    },
  );

  test('suggests the nearest of several copies', async () => {
    const createCopy = (parent) =>
      createSkill({ directory: `${parent}/pdf-merge`, name: 'pdf-merge', files: { 'scripts/merge.py': '' } });
    const files = {
      ...createCopy('exports'),
      ...createCopy('tidy/skills/pdf'),
      ...createSkill({ directory: 'tidy/skills/csv-tidy', body: '[a](../old/pdf-merge/scripts/merge.py)' }),
    };
    expect(await getMessages('missing-file', files)).toEqual([
      expect.stringContaining('Did you mean `../pdf/pdf-merge/scripts/merge.py`?'),
    ]);
  });

  test('never suggests a dangling symbolic link', async () => {
    const findings = await getRuleFindings(
      'missing-file',
      createSkillWith('[a](rules.md)', { 'more/rules.md': { link: 'gone.md' } }),
    );
    expect(
      JSON.stringify(findings.filter(({ file }) => file.endsWith('SKILL.md')).map(({ message }) => message)),
    ).not.toContain('more/');
  });

  test('states that git ignores a module', async () => {
    expect(
      await getMessages(
        'missing-file',
        createWithScript('scripts/a.py', 'import rows', { 'scripts/rows.py': { ignored: true } }),
      ),
    ).toEqual([expect.stringContaining('git ignores it')]);
  });

  test('states that the skill moved, for a path through its old directory', async () => {
    const options = { body: 'Read `skills/csv-old/rules.md`.\nPad.\nSay so.', files: { 'rules.md': RULES } };
    const base = createSkill({ ...options, directory: 'skills/csv-old' });
    expect(await getMessages('missing-file', createSkill(options), { base })).toEqual([
      expect.stringContaining('This change moves the skill from `skills/csv-old`.'),
    ]);
  });

  test('suggests a path relative to the new location if both the link and its target move', async () => {
    const createLibrary = (sourceDirectory, targetDirectory) => ({
      ...createSkill({ directory: sourceDirectory, body: '[a](../csv-sort/rules.md)\nPad.\nSay so.' }),
      ...createSkill({
        directory: targetDirectory,
        name: 'csv-sort',
        description: 'Sorts. Use for order.',
        files: { 'rules.md': RULES },
      }),
    });
    const [base, head] = [
      createLibrary('csv-tidy', 'csv-sort'),
      createLibrary('skills/a/csv-tidy', 'skills/b/csv-sort'),
    ];
    expect(await getMessages('missing-file', head, { base })).toEqual([
      expect.stringContaining('Replace it with `../../b/csv-sort/rules.md`.'),
    ]);
  });

  test('states that the referring file moved', async () => {
    const createWithGuide = (path) =>
      createSkillWith(`[a](${path})`, { [path]: 'Pad.\n[b](rules.md)\nSay so.', 'references/rules.md': RULES });
    const [base, head] = ['references/guide.md', 'topics/guide.md'].map(createWithGuide);
    expect(await getMessages('missing-file', head, { base })).toEqual([
      expect.stringContaining(
        'moves the referring file, so its relative path to `references/rules.md` no longer resolves',
      ),
    ]);
  });
});

describe('fixes', () => {
  test.each([
    ['Read `references/rules.md`.', 'references/padding.md', 'Read `references/padding.md`.'],
    ['Read `{baseDir}/references/rules.md`.', 'guides/rules.md', 'Read `{baseDir}/guides/rules.md`.'],
    ['[a](./references/rules.md#rules)', 'padding.md', '[a](./padding.md#rules)'],
  ])('follows a rename in %j', async (text, name, expected) => {
    const head = createSkillWith(text, { [name]: `${RULES}More.` });
    const [{ fix }] = await getRuleFindings('missing-file', head, {
      base: createSkillWith(text, { 'references/rules.md': RULES }),
    });
    expect(applyEdits(Object.values(head)[0], fix.edits)).toBe(Object.values(createSkillWith(expected))[0]);
  });

  test('an added file with only the same basename is not a rename', async () => {
    const text = '[a](references/rules.md)';
    const [finding] = await getRuleFindings('missing-file', createSkillWith(text, { 'old/rules.md': 'Unrelated.' }), {
      base: createSkillWith(text, { 'references/rules.md': RULES }),
    });
    expect(finding).toMatchObject({ related: [{ role: 'deleted' }, { role: 'meant' }], fix: undefined });
  });

  test.each([
    ['guides', true],
    ['backups', false],
  ])('an unresolved link whose only basename match is in %s', async (directory, hasFix) => {
    const [{ fix }] = await getRuleFindings(
      'missing-file',
      createSkillWith('[a](rules.md)', { [`${directory}/rules.md`]: RULES }),
    );
    expect(fix !== undefined).toBe(hasFix);
  });

  test('does not fix a link into a git-ignored build directory', async () => {
    const createWithLink = (files) => createSkillWith('[a](staged/a.md)', { 'references/staged/a.md': '', ...files });
    expect(await applyVerifiedFix('missing-file', createWithLink())).toContain('[a](references/staged/a.md)');
    expect(await getRuleFindings('missing-file', createWithLink({ '.gitignore': '/staged/' }))).toEqual([]);
  });
});
