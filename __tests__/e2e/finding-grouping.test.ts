import { createSkill } from '../support/lint.js';
import { Repository } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';
import { runPullRequest, startFakeGitHub } from '../support/scenario.js';

const NAMES = ['dates', 'quotes', 'cells', 'rows', 'heads', 'tails'];
const mergeForEachName = (createFiles) => Object.assign({}, ...NAMES.map(createFiles));
const countOccurrences = (text, substring) => text.split(substring).length - 1;

const INDEX_FILE_SKILL = createSkill({
  body: 'See [the index](index.md).',
  files: {
    'index.md': NAMES.map((name) => `- [${name}](${name}.md)`).join('\n'),
    ...mergeForEachName((name) => ({ [`${name}.md`]: 'Pad.\n' })),
  },
});
const SHARED_TARGET_SKILLS = {
  'shared/rules.md': 'Pad.\n',
  ...mergeForEachName((name) =>
    createSkill({ directory: `skills/${name}`, name, body: 'See [the rules](../../shared/rules.md).' }),
  ),
};

test.each([
  ['an index file', INDEX_FILE_SKILL, 'has reference depth'],
  ['a shared target', SHARED_TARGET_SKILLS, 'is outside the skill directory'],
])('%s is one entry in every output, and the report keeps each finding', async (_, files, phrase) => {
  expect(countOccurrences((await runBuiltCli(new Repository().write(files))).stdout.replace(/\s+/g, ' '), phrase)).toBe(
    1,
  );

  const github = await startFakeGitHub();
  github.pushPullRequest(files);
  const run = await runPullRequest(github);
  const annotations = run.stdout.split('\n').filter((line) => line.startsWith('::warning'));
  expect(annotations).toEqual([expect.stringContaining('5 other locations')]);
  expect(countOccurrences(github.comments[0].body, phrase)).toBe(1);
  expect(github.reviewComments.map(({ body }) => body)).toEqual([expect.stringContaining('5 other locations')]);
  expect(run.report.findings.filter(({ message }) => message.includes(phrase))).toHaveLength(NAMES.length);
});

test('an unknown field in several skills is one entry', async () => {
  const repo = new Repository().write(
    mergeForEachName((name) => createSkill({ directory: `skills/${name}`, name, fields: 'squad: data' })),
  );
  expect(countOccurrences((await runBuiltCli(repo, ['--notices'])).stdout, 'unknown-field')).toBe(1);
});
