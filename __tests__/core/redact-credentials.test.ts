import { redactCredentials } from '../../src/core/redact-credentials.js';
import { formatMarkdown } from '../../src/formatters/markdown.js';
import { CLAUDE_SKILL_DIRECTORY, createConfigFile, createSkill, lintFiles } from '../support/lint.js';
import { FAKE_GITHUB_TOKEN } from '../support/secrets.js';

test.each([
  (value) => `psql postgres://tidy:${value}@db.csv-tidy.net/a`,
  (value) => `curl -H "Authorization: Bearer ${value}" https://csv-tidy.net`,
  (value) => `curl -u tidy:${value} https://csv-tidy.net`,
  (value) => `API_KEY=${value} tidy`,
])('an auto-run command is quoted without its credential (%#)', async (createCommand) => {
  const report = await lintFiles(
    createSkill({ directory: CLAUDE_SKILL_DIRECTORY, body: `!\`${createCommand('hu7ter2')}\`` }),
    { base: {} },
  );
  const comment = formatMarkdown(report, {});
  expect(comment).toContain('*******');
  expect(comment + JSON.stringify(report)).not.toContain('hu7ter2');
});

test.each(['curl -H "Authorization: Bearer $TOKEN" x', 'token: optional', `git show ${'3f9a'.repeat(10)}`])(
  '%s is not redacted',
  (text) => expect(redactCredentials(text)).toBe(text),
);

test('a config error does not echo a token', async () => {
  const error = await lintFiles({
    ...createSkill(),
    ...createConfigFile(`rules: { ${FAKE_GITHUB_TOKEN}: off }`),
  }).catch((error) => error);
  expect(error.message).toContain('.skill-lint.yml:1');
  expect(error.message).not.toContain(FAKE_GITHUB_TOKEN.slice(8));
});
