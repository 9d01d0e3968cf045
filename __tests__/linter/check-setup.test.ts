import { createSkill, lintFiles } from '../support/lint.js';

const INVALID_SKILL = createSkill({ body: '[a](a.md)\n\n`references/b.md`' });
const addConfig = (text, files = INVALID_SKILL) => ({ ...files, '.skill-lint.yml': text });

test('a change can fix a config that is invalid in the base', async () => {
  expect((await lintFiles(addConfig('rules: {}'), { base: addConfig('rule: {}') })).changedConfig).toBe(
    '.skill-lint.yml',
  );
});

describe('an invalid house rule', () => {
  const invalidFiles = addConfig('house-rules:\n  licensed:\n    field: license\n    require: "("');

  test("in the head fails with its line, even if the base's config applies", async () => {
    await expect(lintFiles(invalidFiles, { base: addConfig('{}'), configFrom: 'base' })).rejects.toThrow(
      '.skill-lint.yml:4: `house-rules.licensed.require`',
    );
  });

  test('fails the check even if no skill changed', async () => {
    await expect(lintFiles(invalidFiles, { base: invalidFiles })).rejects.toThrow('.skill-lint.yml:4:');
  });

  test('in the base does not fail the change that fixes it', async () => {
    expect((await lintFiles(addConfig('{}'), { base: invalidFiles })).changedConfig).toBe('.skill-lint.yml');
  });
});
