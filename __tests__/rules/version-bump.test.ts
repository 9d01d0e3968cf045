import { createSkill, getFindingSummaries, getRuleFindings } from '../support/lint.js';
import { createSibling } from '../support/plugin-fixtures.js';

const MANIFEST_PATH = '.claude-plugin/plugin.json';
const createManifest = (fields) => ({ [MANIFEST_PATH]: JSON.stringify({ name: 'tables', ...fields }) });
const BASE = createSkill({ fields: 'version: 1.1' });

/** Edits the body of a skill whose `metadata.version` remains `version`. */
function lintEditedSkill(version) {
  const fields = `metadata:\n  version: "${version}"`;
  return getRuleFindings('version-bump', createSkill({ fields, body: 'New.' }), {
    base: createSkill({ fields, body: 'Old.' }),
  });
}

/** Edits two skills of a plugin, and changes its version from 1.0.0 to `version`. */
function lintEditedPlugin(version) {
  const base = { ...createSkill(), ...createSibling('csv-sort'), ...createManifest({ version: '1.0.0' }) };
  const head = {
    ...createSkill({ body: 'Drop.' }),
    ...createSibling('csv-sort', { body: 'Order.' }),
    ...createManifest({ version }),
  };
  return getRuleFindings('version-bump', head, { base });
}

describe('valid', () => {
  test('1.1 changes to 1.10, which YAML parses as the same number', async () => {
    expect(await getFindingSummaries('version-bump', createSkill({ fields: 'version: 1.10' }), { base: BASE })).toEqual(
      [],
    );
  });

  test('an unchanged skill', async () => {
    expect(await getFindingSummaries('version-bump', BASE, { base: BASE, scope: 'all' })).toEqual([]);
  });

  test('a placeholder version', async () => {
    expect(await lintEditedSkill('0.0.0-placeholder')).toEqual([]);
  });

  test('the plugin version is incremented', async () => {
    expect(await lintEditedPlugin('1.0.1')).toEqual([]);
  });
});

describe('invalid', () => {
  test('the body changes', async () => {
    expect(await lintEditedSkill('1.2.0')).toHaveLength(1);
  });

  test('a file is added', async () => {
    const head = createSkill({ fields: 'version: 1.1', files: { 'a.txt': '' } });
    expect(await getFindingSummaries('version-bump', head, { base: BASE })).toEqual([
      'notice SKILL.md:4:10-4:13 version',
    ]);
  });

  test('two changed skills in one plugin are one finding', async () => {
    expect(await lintEditedPlugin('1.0.0')).toMatchObject([{ severity: 'notice' }]);
  });
});
