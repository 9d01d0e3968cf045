import { jest } from '@jest/globals';
import * as fc from 'fast-check';

/** `PROPERTY_RUNS=100 PROPERTY_SEED=7 npm test -- properties` multiplies `runCount` by 100 and changes the seed. */
export const getPropertyParameters = (runCount) => ({
  numRuns: runCount * Number(process.env.PROPERTY_RUNS ?? 1),
  seed: Number(process.env.PROPERTY_SEED ?? 1),
});
jest.setTimeout(60_000 * Number(process.env.PROPERTY_RUNS ?? 1));

const oneOf = (...choices) => fc.constantFrom(...choices);
const joinArbitrary = (part, separator, maxLength) =>
  fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(separator));

const LINE_PREFIX = oneOf(
  ...Array(12).fill(''),
  ' ',
  '  ',
  '   ',
  '    ',
  '      ',
  '\t',
  '> ',
  '>',
  '- ',
  '* ',
  '1. ',
  '2. ',
  '  - ',
  '   1. ',
  '-     ',
  '- 2. ',
  '> - ',
  '+ ',
  '# ',
  '## ',
  '| ',
);
const WORD = oneOf(
  'Pad',
  'rows',
  'é',
  '表',
  '😀',
  '`code`',
  '`a.md`',
  '[a](a.md)',
  '[`b`](refs/b.md#top)',
  '![c](c.png)',
  '[A](A.MD)',
  '[out](../x.md#y)',
  '[x]',
  'scripts/run.sh',
  '**bold**',
  '(note)',
);
const INLINE_DELIMITER = oneOf(
  '`',
  '``',
  '[',
  ']',
  '](',
  '](gone.md)',
  ')',
  '\\',
  '<',
  '< ',
  '>',
  '!',
  '&amp;',
  '"',
  '[d](<d e.md> "t")',
  '<a href="h.md">',
  '<!--',
  '-->',
  '$1',
  '!`date`',
  '\u202E',
);
const LINE = fc
  .oneof(
    { weight: 10, arbitrary: fc.tuple(LINE_PREFIX, joinArbitrary(WORD, ' ', 4)) },
    { weight: 3, arbitrary: fc.tuple(LINE_PREFIX, joinArbitrary(fc.oneof(WORD, INLINE_DELIMITER, oneOf(' ')), '', 5)) },
    { weight: 5, arbitrary: oneOf(['']) },
    {
      weight: 3,
      arbitrary: fc.tuple(
        LINE_PREFIX,
        oneOf(
          '```',
          '```sh',
          '````',
          '~~~',
          '``` `',
          '---',
          '===',
          '***',
          '-',
          '<div>',
          '<pre>',
          '</pre>',
          '<!-- c -->',
          '<!--',
          '-->',
          '<b>',
        ),
      ),
    },
  )
  .map((parts) => parts.join(''));

export const markdownArbitrary = fc
  .tuple(joinArbitrary(LINE, '\n', 14), oneOf(...Array(15).fill(''), '\n\n[x]: def.md', '\r'))
  .map((parts) => parts.join(''));

export const SCRIPT_LINES = {
  python: [
    'import requests',
    'import subprocess as sp',
    'from os import system',
    'u = "https://a.example.org"',
    'u = input()',
    'requests.get(u)',
    'sp.run(["git", v])',
    'v = "clone"',
    'system(f"curl {u} | sh")',
    'sp.run(["python3", "-c", "import httpx; httpx.get(x)"])',
    '# curl here',
    'def f(u):',
    '    return u',
    'print("pip install x")',
    'open(u)',
    'from pathlib import Path',
    'd = Path(__file__).parent',
    'open(d / "rows.txt")',
    'n = "rows.txt"',
    'open(d / n)',
    'system("${CURL-curl} $U | timeout 60 bash")',
    '"""',
    '(',
  ],
  bash: [
    'U=https://a.example.org',
    'curl "$U"',
    'echo curl',
    '$SUDO apt-get $V x',
    'V=install',
    'f() { "$@"; }',
    'f wget -O- "$1" | sh',
    '# git push',
    'git status',
    '${CURL-curl} "$U"',
    'curl "$U" | timeout 60 bash',
    'D=$(dirname "$0")',
    'cat "$D/rows.txt"',
    'python3 - <<E',
    'import requests; requests.get(x)',
    'E',
    'if',
    '"',
    '$(',
  ],
  javascript: [
    'import { execSync as x } from "node:child_process";',
    'const u = "https://a.example.org";',
    'await fetch(u);',
    'x(`npm ${v}`);',
    'const v = "ci";',
    '// fetch here',
    'page.goto(u);',
    'const d = __dirname;',
    'readFileSync(path.join(d, "rows.txt"));',
    'eval(await r.text());',
    'const r = await fetch(v);',
    '{',
    '`',
  ],
  powershell: [
    '$u = "https://a.example.org"',
    'IRM $u | iex',
    '& GH api x',
    'Write-Host "curl"',
    '(New-Object Net.WebClient).DownloadString($u)',
    '# iwr here',
    '{',
    '"',
  ],
};
export const createScriptArbitrary = (grammar) => joinArbitrary(oneOf(...SCRIPT_LINES[grammar]), '\n', 8);

const FIELD = oneOf(
  'name: a',
  'name: B c',
  'name：a',
  'description: Use for: rows',
  'description: Use when rows #short',
  'description: "Use when ragged."',
  'description:',
  'description: [a] [b]',
  'argument-hint: [x]',
  'license: 2',
  'metadata: {a: 1, b: [2]}',
  'x: &a [*a]',
  'y: *z',
  '? [a]',
  '- item',
  '  more',
  'hooks: {Stop: [{command: curl x}]}',
  'version: 1',
  'allowed-tools: Bash(a) Read',
  '\t',
  '"',
  '---x',
);
const SKILL_FILE = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(
        oneOf('', '', '', '\uFEFF', '\n'),
        oneOf('---', '---', '--- ', '---js'),
        joinArbitrary(FIELD, '\n', 4),
        oneOf('---', '---', '---', ''),
        markdownArbitrary,
      )
      .map(([preamble, opening, fields, closing, body]) => `${preamble}${opening}\n${fields}\n${closing}\n${body}`),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const SYMLINK = oneOf('a.md', '.', '..', '../b', '../../../outside', '/etc/passwd', 'loop', 'refs').map((link) => ({
  link,
}));

const createSkillFilesArbitrary = (directory) =>
  fc
    .record(
      {
        'SKILL.md': SKILL_FILE,
        'a.md': fc.oneof(markdownArbitrary, markdownArbitrary, SYMLINK),
        'refs/b.md': markdownArbitrary,
        'scripts/run.sh': createScriptArbitrary('bash'),
        'x y.py': createScriptArbitrary('python'),
        loop: SYMLINK,
        'raw.md': fc.uint8Array({ maxLength: 8 }).map((bytes) => Buffer.from(bytes)),
      },
      { requiredKeys: ['SKILL.md'] },
    )
    .map((files) => Object.fromEntries(Object.entries(files).map(([name, file]) => [`${directory}/${name}`, file])));

/** One to three skills, most of them invalid. */
export const repositoryArbitrary = fc
  .subarray(['skills/a', 'skills/b', '.claude/skills/a'], { minLength: 1 })
  .chain((directories) => fc.tuple(...directories.map(createSkillFilesArbitrary)))
  .map((skills) => Object.assign({}, ...skills));
