import { createSkill, lintFiles } from '../support/lint.js';

const INVALID_SKILL = createSkill({ body: '[a](a.md)\n\n`references/b.md`' });
const addConfig = (text, files = INVALID_SKILL) => ({ ...files, '.skill-lint.yml': text });

test.each([
  ['\nrule: {}', ':2: unknown key `rule`. Did you mean `rules`?'],
  ['budgets:\n  body_lines: 1', ':2: unknown key `body_lines`. Did you mean `body-lines`?'],
  ['overrides:\n  - paths: [a]\n    rules:\n      secrets: off', ':4: unknown rule `secrets`. Did you mean `secret`?'],
  ['rules:\n  secret: warn', ':2: `rules.secret` must be one of error, warning, notice, off.'],
  ['clients:\n  - codex\n  - claude_code', ':3: `clients.1` must be one of'],
  ['budgets: { l2-growth: lots }', ':1: `budgets.l2-growth` must be a number of tokens or a percentage'],
  ['budgets: { body-lines: 0 }', ':1: `budgets.body-lines` must be greater than 0.'],
  ['ignore: templates', ':1: `ignore` must be a list.'],
  ['rules:\n  secret:\u00A0off', ':1: `rules` must be a map of keys and values. (Line 2 has a no-break space'],
  ['- a', ':1: the config must be a map'],
  ['a: b\n  c: d', ':1: invalid YAML'],
  [Buffer.from('\uFEFFrules: {}', 'utf16le'), ' is not UTF-8 text'],
  [{ link: '/etc/passwd' }, ' is a symbolic link that does not resolve to a file in the repository'],
])('rejects %j', async (text, message) => {
  await expect(lintFiles(addConfig(text))).rejects.toThrow(`.skill-lint.yml${message}`);
});
