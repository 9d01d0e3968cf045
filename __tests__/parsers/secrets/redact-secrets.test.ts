import { formatMarkdown } from '../../../src/formatters/markdown.js';
import { createSkill, lintFiles } from '../../support/lint.js';
import { FAKE_GITHUB_TOKEN } from '../../support/secrets.js';

test('a secret is redacted from the whole report, even if the rule is off or the secret was removed', async () => {
  const skillWithSecret = createSkill({
    description: `Use for: ${FAKE_GITHUB_TOKEN}`,
    body: `## ${FAKE_GITHUB_TOKEN}\n\n[a](${FAKE_GITHUB_TOKEN}.md) !\`curl ${FAKE_GITHUB_TOKEN}.example.org\`\n\n## Other\n\nPad.`,
  });
  const ruleOffConfig = { '.skill-lint.yml': 'rules: { secret: off }' };
  for (const [head, base] of [
    [{ ...skillWithSecret, ...ruleOffConfig }, createSkill()],
    [createSkill(), skillWithSecret],
  ]) {
    const report = await lintFiles(head, { base, tokens: 'always' });
    expect(report.findings.length + report.fixed.length).toBeGreaterThan(2);
    const output =
      JSON.stringify(report, (key, value) => (key === 'edits' ? undefined : value)) + formatMarkdown(report);
    expect(output.toLowerCase()).not.toContain(FAKE_GITHUB_TOKEN.slice(4, 20).toLowerCase());
  }
});

test.each([
  `${FAKE_GITHUB_TOKEN}.md`,
  `notes-${FAKE_GITHUB_TOKEN}-test.md`,
  `backup_${FAKE_GITHUB_TOKEN}_old.md`,
  `${FAKE_GITHUB_TOKEN}/a.md`,
])('a token in a file name is redacted (%#)', async (name) => {
  const report = JSON.stringify(await lintFiles(createSkill({ files: { [`references/${name}`]: '[a](missing.md)' } })));
  expect(report).toContain('*'.repeat(FAKE_GITHUB_TOKEN.length));
  expect(report).not.toContain(FAKE_GITHUB_TOKEN.slice(4, 12));
});
