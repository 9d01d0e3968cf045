import * as fc from 'fast-check';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import { formatAnnotations } from '../../src/formatters/annotations.js';
import { serializeSafeJson } from '../../src/formatters/escape.js';
import { toJsonReport } from '../../src/formatters/json.js';
import { formatMarkdown } from '../../src/formatters/markdown.js';
import { formatSarif } from '../../src/formatters/sarif.js';
import { Terminal } from '../../src/formatters/terminal.js';
import { formatText } from '../../src/formatters/text.js';
import { formatTokens } from '../../src/formatters/tokens.js';
import { IDENTITY_LINE_MAPPER } from '../../src/frontends/github/line-mapper.js';
import { createDraftComments } from '../../src/frontends/github/review-comments.js';
import { getPropertyParameters } from '../support/arbitraries.js';
import { createSkill, lintFiles } from '../support/lint.js';

const SPECIAL_SEQUENCES = [
  '`',
  '``',
  '```',
  '|',
  '\\|',
  '\\',
  '\n',
  '\r',
  ' ',
  '@',
  '#1',
  '<img src=x>',
  '![a](b)',
  '](',
  ')',
  '-->',
  '<!-- skill-lint:summary -->',
  '<details>',
  '"]',
  '%%{',
  '::error::',
  '##[error]',
  '\u001B[31m',
  '\u009B',
  '\u202E',
  '\u2028',
  '&#64;',
  '*',
];
/** Every value contains EVIL, so that word outside code in the output means that a skill's text was not escaped. */
const untrustedTextArbitrary = fc
  .array(fc.constantFrom(...SPECIAL_SEQUENCES), { minLength: 1, maxLength: 4 })
  .map((sequences) => `${sequences.join('EVIL')}EVIL`);

function lintSkillContaining(text) {
  const directory = `${text}/${text}`;
  const quoted = JSON.stringify(text);
  const line = text.replace(/[\r\n]/g, ' ');
  const fields = `${quoted}: 1\nallowed-tools: ${quoted}\nhooks: { Stop: [{ command: ${quoted} }] }`;
  const files = {
    'a.md': `See ${text}.md.\n`,
    [`${text}.md`]: 'Deep.\n',
    [`${text}.sh`]: `curl https://EVIL.example.org\n# skill-lint-disable-next-line secret -- ${line}\nls\n`,
  };
  const head = createSkill({
    directory,
    name: quoted,
    fields,
    body: `[a](a.md)\n\n## ${line}\n\n[b](<${line}-gone.md>)\n\n## Last\n\nPad.`,
    files,
  });
  const invalidSkill = createSkill({ directory: 'skills/other', description: `${line}: [`, body: 'Other.' });
  return lintFiles({ ...head, ...invalidSkill }, { base: createSkill({ directory }), tokens: 'always' });
}

function expectNoInjectedNodes(comment) {
  const visit = (node) => {
    if (node.type === 'link') expect(node.url).toMatch(/^https:\/\/example\.org\/blob\/[\w%./-]+\?plain=1#L\d+$/);
    if (node.type === 'html')
      expect(node.value).toMatch(
        /^(?:<!-- skill-lint:[\w:]+ -->|<details><summary>[\w ,]+<\/summary>|<\/details>|<br>|<\/?(?:sub|del|ins)>)$/,
      );
    if (node.type === 'text') expect(node.value).not.toMatch(/evil/i);
    if (node.type === 'table') expect(new Set(node.children.map((row) => row.children.length)).size).toBe(1);
    if (node.lang === 'mermaid')
      expect(node.value.replace(/\["[\p{L}\p{N} ./_#;-]*"\]/gu, '')).toMatch(/^flowchart LR(?:\n {2}n\d+ --> n\d+)+$/);
    expect(node.type).not.toMatch(/image|definition|Reference/);
    node.children?.forEach(visit);
  };
  const tree = remark().use(remarkGfm).parse(comment);
  visit(tree);
  expect(tree.children.filter(({ type, value }) => type === 'html' && value.startsWith('<!--'))).toHaveLength(1);
}

test("a skill's text creates no Markdown node in a comment", () =>
  fc.assert(
    fc.property(untrustedTextArbitrary, async (text) => {
      const report = await lintSkillContaining(text);
      const comment = formatMarkdown(report, { blobUrl: 'https://example.org/blob' });
      expect(comment).toContain('EVIL');
      expectNoInjectedNodes(comment);
      const patches = new Map(report.findings.map(({ file }) => [file, '@@ -0,0 +1,99 @@']));
      for (const { body } of createDraftComments(
        report.findings.map((finding) => [finding]),
        patches,
        IDENTITY_LINE_MAPPER,
        '',
      ))
        expectNoInjectedNodes(body);
    }),
    getPropertyParameters(100),
  ));

test('no output can issue a workflow command or a terminal escape', () =>
  fc.assert(
    fc.property(untrustedTextArbitrary, async (text) => {
      const report = await lintSkillContaining(text);
      const terminal = await Terminal.create({ width: 40 });
      const annotations = formatAnnotations(report).replace(
        /^::(?:error|warning|notice) title=skill-lint [\w-]+,file=[^,:\n]+(?:,\w+=\d+)+::/gm,
        'annotation ',
      );
      const json = serializeSafeJson(toJsonReport(report));
      expect(JSON.parse(json)).toEqual(toJsonReport(report));
      for (const output of [
        formatText(report, terminal, () => true),
        formatTokens(report, terminal),
        formatMarkdown(report),
        formatSarif(report),
        json,
        annotations,
      ]) {
        expect(output).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|[\u202E\u2028]/mu);
      }
    }),
    getPropertyParameters(60),
  ));
