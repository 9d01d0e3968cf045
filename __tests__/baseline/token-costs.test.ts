import { formatMarkdown } from '../../src/formatters/markdown.js';
import { Terminal } from '../../src/formatters/terminal.js';
import { formatTokens } from '../../src/formatters/tokens.js';
import { createSkill, lintFiles } from '../support/lint.js';

const RULES = 'Pad each short row.';
const FILES = { 'rules.md': RULES, 'quoting.md': 'Quote commas.' };
const lintSkillBody = (body, files = FILES, otherFiles = {}, base) =>
  lintFiles({ ...createSkill({ body, files }), ...otherFiles }, { tokens: 'always', base });

test('the comment says that text only moved, and what an activation costs', async () => {
  const text = Array.from({ length: 20 }, (_, row) => `Pad row ${row} with commas.`).join('\n');
  const movedReport = await lintSkillBody(
    'Always read `rules.md`.',
    { 'rules.md': text },
    {},
    createSkill({ body: text }),
  );
  const [{ head, base }] = movedReport.skills;
  expect([head.requiredReading, base.requiredReading]).toEqual([base.l2, 0]);
  expect(formatMarkdown(movedReport)).toContain(
    `always reads \`rules.md\` (${base.l2}). Total tokens per activation: ${base.l2} → ${head.l2 + base.l2} (+${head.l2}).`,
  );
  expect(formatMarkdown(movedReport)).toContain('This saves no tokens');
  const rewrittenReport = await lintSkillBody('Always read `rules.md`.', FILES, {}, createSkill({ body: text }));
  expect(formatMarkdown(rewrittenReport)).not.toContain('Text moved');
});

test('text that moves to a file which is read on demand is not reported as a certain saving', async () => {
  const movedReport = await lintSkillBody('See `rules.md`.', FILES, {}, createSkill({ body: `${RULES}\n${RULES}` }));
  expect(formatMarkdown(movedReport)).toContain('Text moved from the body of');
});

test('the tokens command lists the required files', async () => {
  expect(formatTokens(await lintSkillBody('Always read `rules.md`.'), await Terminal.create())).toMatch(
    /Required reading +Tokens\nrules\.md +5\n/,
  );
});
