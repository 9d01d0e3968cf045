import { applyEdits } from '../../src/core/edits.js';
import { createSkill, getErrorsAndWarnings, getRuleFindings, lintFiles } from '../support/lint.js';
import { createMarketplace } from '../support/plugin-fixtures.js';

const MANIFEST_PATH = '.claude-plugin/plugin.json';
const MARKETPLACE_PATH = '.claude-plugin/marketplace.json';
const createManifest = (fields) => ({ [MANIFEST_PATH]: JSON.stringify({ name: 'tables', ...fields }) });
const getSeverities = async (files) =>
  (await getRuleFindings('plugin-manifest', { ...createSkill(), ...files })).map(({ severity }) => severity);

/** Returns the text of the manifest after the first finding's fix. */
async function applyFirstFix(files) {
  const [{ file, fix }] = await getRuleFindings(
    'plugin-manifest',
    { ...createSkill(), ...files },
    { isFixVerificationEnabled: true },
  );
  return fix && applyEdits(files[file], fix.edits);
}

describe('valid', () => {
  test.each([
    ['a byte-order mark and CRLF', { [MANIFEST_PATH]: '\uFEFF{\r\n"skills": "./skills"\r\n}\r\n' }],
    ['a vendored plugin', { [`vendor/charts/${MANIFEST_PATH}`]: '{ "skills": "./gone" }' }],
    [
      'a remote plugin',
      { [MARKETPLACE_PATH]: JSON.stringify({ plugins: [{ source: { repo: 'a/b' }, skills: ['./a'] }] }) },
    ],
    ['a directory in a submodule', { ...createManifest({ skills: ['./vendor/a'] }), vendor: { submodule: true } }],
  ])('%s', async (_, files) => {
    expect(await getSeverities(files)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['an unresolved path', createManifest({ skills: ['./skills/csv-tdy'] }), ['error']],
    ['a directory with no skill', { ...createManifest({ skills: ['./more'] }), 'more/a.md': '' }, ['error']],
    [
      'a gitignored build directory',
      { ...createManifest({ skills: './built/' }), '.gitignore': 'x\r\n/built/\r\n' },
      ['notice'],
    ],
    [
      'a skill that a pattern ignores',
      { ...createManifest({ skills: './skills/build' }), '.gitignore': 'build/' },
      ['error'],
    ],
    ['a path outside the plugin', createManifest({ skills: ['../skills'] }), ['error']],
    ['an entry that is not a string', createManifest({ skills: [{ path: './skills' }] }), ['error']],
    ['a manifest over the size limit', createManifest({ notes: 'a'.repeat(5e6) }), ['warning']],
    ['a marketplace in UTF-16', { [MARKETPLACE_PATH]: Buffer.from('{ "plugins": [] }', 'utf16le') }, ['warning']],
    ['a manifest that is a dangling link', { [MANIFEST_PATH]: { link: 'missing.json' } }, ['warning']],
    ['a hooks file over the size limit', { ...createManifest(), 'hooks/hooks.json': ' '.repeat(5e6) }, ['warning']],
    ['a trailing comma', { [MANIFEST_PATH]: '{ "name": "tables", }' }, ['error']],
    [
      'the default directory of a plugin with no skills',
      { [`hooks-only/${MANIFEST_PATH}`]: '{ "skills": "./skills/" }' },
      ['notice'],
    ],
    ['a fixture', { [`tests/broken/${MANIFEST_PATH}`]: '{' }, ['notice']],
    [
      'a vendored plugin that the marketplace lists',
      {
        [`vendor/charts/${MANIFEST_PATH}`]: '{ "skills": "./gone" }',
        [MARKETPLACE_PATH]: JSON.stringify({ plugins: [{ name: 'charts', source: './vendor/charts' }] }),
      },
      ['error'],
    ],
  ])('%s', async (_, files, expected) => {
    expect(await getSeverities(files)).toEqual(expected);
  });

  test('a manifest-only change is checked, and a preexisting error is not reported for another change', async () => {
    const [validFiles, invalidFiles] = [
      { ...createSkill(), ...createMarketplace('csv-tidy') },
      { ...createSkill(), ...createMarketplace('csv-tidy', 'gone') },
    ];
    expect((await lintFiles(invalidFiles, { base: validFiles })).verdict.failed).toBe(true);
    expect(
      await getErrorsAndWarnings({ ...invalidFiles, ...createSkill({ body: 'Drop rows.' }) }, { base: invalidFiles }),
    ).toEqual([]);
  });

  test.each([
    [
      'after a byte-order mark',
      { [MANIFEST_PATH]: '\uFEFF{ "skills": "./gone" }' },
      { line: 1, column: 14, endColumn: 20 },
    ],
    [
      'after a nested `skills` key',
      { [MANIFEST_PATH]: '{ "metadata": { "skills": 1 },\n"skills": 2 }' },
      { line: 2, column: 2 },
    ],
    [
      'in the last of two `skills` keys',
      { [MANIFEST_PATH]: '{ "skills": "./gone",\n"skills": "./gone" }' },
      { line: 2, column: 12 },
    ],
    [
      'in a marketplace entry with no name',
      {
        [MARKETPLACE_PATH]:
          '{ "plugins": [{ "source": "./skills", "skills": "./csv-tidy" },\n{ "source": "./tables", "skills": "./csv-tidy" }] }',
      },
      { line: 2 },
    ],
  ])('the location of a finding %s', async (_, files, expected) => {
    expect(await getRuleFindings('plugin-manifest', { ...createSkill(), ...files })).toMatchObject([expected]);
  });

  test('a manifest that is nested too deeply to locate the path is reported on line 1', async () => {
    const text = `{ "data": ${'['.repeat(100_000)}${']'.repeat(100_000)},\n"skills": "./gone" }`;
    expect(await getRuleFindings('plugin-manifest', { ...createSkill(), [MANIFEST_PATH]: text })).toMatchObject([
      { severity: 'error', line: 1 },
    ]);
  });
});

describe('fixes', () => {
  test('adds the ./ prefix', async () => {
    expect(await applyFirstFix(createManifest({ skills: 'skills' }))).toContain('"skills":"./skills"');
  });

  test('edits the right marketplace entry if `skills` precedes `name`', async () => {
    const createText = (path) =>
      JSON.stringify({
        plugins: [
          { skills: [path], name: 'tables', source: './' },
          { skills: ['./skills'], name: 'charts', source: './' },
        ],
      });
    expect(await applyFirstFix({ [MARKETPLACE_PATH]: createText('skills') })).toBe(createText('./skills'));
  });

  test('does not edit a path that contains a JSON escape', async () => {
    expect(await applyFirstFix({ [MANIFEST_PATH]: String.raw`{ "skills": "skills\/csv-tidy" }` })).toBeUndefined();
  });
});
