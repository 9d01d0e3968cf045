import { createSkill, lintFiles } from '../support/lint.js';

const INVALID_SKILL = createSkill({ body: '[a](a.md)\n\n`references/b.md`' });
const addConfig = (text, files = INVALID_SKILL) => ({ ...files, '.skill-lint.yml': text });
const getSeverities = async (...args) => (await lintFiles(addConfig(...args))).findings.map(({ severity }) => severity);

test.each([
  ['', ['error', 'warning']],
  ['\uFEFF# Nothing yet.\r\nrules:\r\n', ['error', 'warning']],
  ['rules: { missing-file: off }', []],
  ['rules: { missing-file: notice }', ['notice', 'notice']],
  ['rules: { missing-file: error }', ['error', 'error']],
  ['ignore: [skills]', []],
  ['ignore: ["**/csv-*"]', []],
  [
    'rules: { missing-file: off }\noverrides: [{ paths: ["skills/**"], rules: { missing-file: warning } }]',
    ['warning', 'warning'],
  ],
  ['overrides: [{ paths: [other], rules: { missing-file: off } }]', ['notice', 'error', 'warning']],
  ['overrides: [{ paths: [skills/csv-tidy/], budgets: { body-lines: 1 } }]', ['error', 'error', 'warning']],
])('%j gives the severities %j', async (text, expected) => {
  expect(await getSeverities(text)).toEqual(expected);
});

test('a config with every key of the first release is still valid', async () => {
  const text = `clients: [claude-code, codex]
ignore: ["templates/**"]
budgets: { body-lines: 500, body-tokens: 5000, l1-growth: 10, l2-growth: 20%, catalog: 9000 }
allowed-hosts: [api.github.com, "*.example.com"]
rules: { reference-depth: error, description-quality: off }
overrides:
  - paths: ["skills/legacy/**"]
    rules: { body-lines: warning }
`;
  expect(await getSeverities(text, createSkill({ body: '[a](a.md)', files: { 'a.md': 'b.md', 'b.md': '' } }))).toEqual([
    'notice',
    'error',
  ]);
});
