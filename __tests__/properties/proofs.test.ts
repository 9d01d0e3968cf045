import * as fc from 'fast-check';
import { getPropertyParameters } from '../support/arbitraries.js';
import { createCodeBlock, createSkill, lintFiles } from '../support/lint.js';

/** Each word and name below is a regression case, or is in a keyword list that a heuristic reads. */
const PREFIXES = [
  'Read',
  'Do not read',
  'Save to',
  'For example',
  'Optional:',
  'Your',
  'In the upstream repo,',
  'Removed',
  'Run',
  'Copy',
  '参见',
  '',
];
const SUFFIXES = ['.', ' if it exists.', ' (coming soon)', ' is generated.', ' in your project.', ''];
const HEADINGS = ['Steps', 'Release notes', 'Changelog', 'Examples', 'Version history', 'Output', 'Resources'];
const STEMS = [
  'rules',
  'card',
  'CHANGELOG',
  'example',
  'my-notes',
  'report-template',
  'test_rows',
  'foo',
  '2026-05-01-plan',
  'LICENSE',
];
const DIRECTORIES = [
  'topics',
  'templates',
  'examples',
  'tests',
  'evals',
  'dist',
  'backup',
  'benchmarks',
  'docs',
  '.cache',
];
const SKILL_DIRECTORIES = [
  'skills/csv-tidy',
  'skills/code-example',
  'skills/test-data/rows',
  'skills/devops/backup/x',
  'test-automation/skills/tests',
  'skills/archive/template',
];

const namingArbitrary = fc.record({
  skillDirectory: fc.constantFrom(...SKILL_DIRECTORIES),
  heading: fc.tuple(fc.constantFrom('#', '##'), fc.constantFrom(...HEADINGS)).map((parts) => parts.join(' ')),
  before: fc.constantFrom(...PREFIXES),
  after: fc.constantFrom(...SUFFIXES),
  directory: fc.constantFrom(...DIRECTORIES),
  stems: fc.shuffledSubarray(STEMS, { minLength: 3, maxLength: 3 }),
});

/**
 * Each function returns the head and the base as `[body, files]`. `toSentence` adds the generated words to a reference.
 */
const PROOFS = {
  Removed: ({ toSentence, a }) => [[toSentence(`\`${a}.md\``)], [toSentence(`\`${a}.md\``), { [`${a}.md`]: 'Pad.' }]],
  'Removed, in a reachable file': ({ toSentence, a, b }) => {
    const [body, files] = [toSentence(`\`${a}.md\``), { [`${a}.md`]: toSentence(`\`${b}.md\``) }];
    return [
      [body, files],
      [body, { ...files, [`${b}.md`]: 'Pad.' }],
    ];
  },
  Mistyped: ({ toSentence, a }) =>
    [`${a}s.md`, `${a}.md`].map((path) => [toSentence(`\`${path}\``), { [`${a}.md`]: '' }]),
  Link: ({ toSentence, a }) => [[toSentence(`[it](${a}.md)`)]],
  'Link, in a reachable file': ({ toSentence, a, b }) => [
    [toSentence(`\`${a}.md\``), { [`${a}.md`]: toSentence(`[it](../${b}.md)`) }],
  ],
  Loaded: ({ toSentence, a }) => [[toSentence(`\`node ${a}.js\``), { [`${a}.js`]: "import './util.js';" }]],
  'Loaded, by a command': ({ toSentence, a }) => [[toSentence(`\`bash \${CLAUDE_SKILL_DIR}/${a}.sh\``)]],
  Case: ({ toSentence, a }) => [[toSentence(`\`${a}Z.md\``), { [`${a}z.md`]: '' }]],
  Listed: ({ toSentence, a, b }) => [
    [[a, b].map((path) => `- ${toSentence(`\`${path}.md\``)}`).join('\n'), { [`${a}.md`]: '' }],
  ],
};
const NON_PROOFS = {
  'a path in prose': ({ toSentence, a, b }) => [[toSentence(`\`${a}.md\``), { [`${b}.md`]: '' }]],
  'a basename match that is removed': ({ toSentence, a }) =>
    [{}, { [`${a}.md`]: 'Pad.' }].map((files) => [toSentence(`\`${a.split('/')[1]}.md\``), files]),
  'a link in a fence': ({ toSentence, a }) => [[createCodeBlock('md', toSentence(`[it](${a}.md)`))]],
  'an import in a script that is only named': ({ toSentence, a }) => [
    [toSentence(`\`${a}.js\``), { [`${a}.js`]: "import './util.js';" }],
  ],
  'a list with two unresolved entries': ({ toSentence, a, b, c }) => [
    [[a, b, c].map((path) => `- ${toSentence(`\`${path}.md\``)}`).join('\n'), { [`${a}.md`]: '' }],
  ],
};

async function isFailing(createChange, { skillDirectory, heading, before, after, directory, stems }) {
  const [a, b, c] = stems.map((stem) => `${directory}/${stem}`);
  const [head, base] = createChange({
    toSentence: (reference) => `${before} ${reference}${after}`.trim(),
    a,
    b,
    c,
  }).map(([body, files]) =>
    createSkill({
      directory: skillDirectory,
      name: skillDirectory.split('/').at(-1),
      body: `${heading}\n\n${body}`,
      files,
    }),
  );
  const { findings } = await lintFiles(head, { base, isRuleSelected: ({ meta }) => meta.id === 'missing-file' });
  return findings.some((finding) => finding.new && finding.severity === 'error');
}

test.each([
  ...Object.entries(PROOFS).map((entry) => [...entry, true]),
  ...Object.entries(NON_PROOFS).map((entry) => [...entry, false]),
])('no heading, name or nearby word changes the verdict: %s', (_, createChange, expected) =>
  fc.assert(
    fc.property(namingArbitrary, async (names) => {
      expect(await isFailing(createChange, names)).toBe(expected);
    }),
    getPropertyParameters(100),
  ),
);
