import { createSkill, lintFiles } from '../support/lint.js';
import { FAKE_GITHUB_TOKEN } from '../support/secrets.js';

test.each(['.claude-plugin/plugin.json', 'skills/csv-tidy/evals/evals.json'])(
  'a syntax error in %s reports the line number and no part of a token',
  async (path) => {
    for (const value of [FAKE_GITHUB_TOKEN, `["${FAKE_GITHUB_TOKEN}",]`]) {
      const report = JSON.stringify(
        await lintFiles({ ...createSkill(), [path]: `{\n"name": "tables",\n"token": ${value}\n}` }),
      );
      expect(report).toContain('line 3');
      expect(report).not.toContain(FAKE_GITHUB_TOKEN.slice(0, 6));
      expect(report).not.toContain(FAKE_GITHUB_TOKEN.slice(-6));
    }
  },
);
