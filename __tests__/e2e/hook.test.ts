import { join } from 'node:path';
import { createConfigFile, createSkill, SKILL_DIRECTORY, SKILL_FILE_PATH } from '../support/lint.js';
import { createRepository, createTemporaryDirectory, Repository, writeFiles } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';

const BASE_BODY = 'See [a](old.md).';
const runHook = (root, path, name = 'PostToolUse') =>
  runBuiltCli(
    createTemporaryDirectory(),
    ['hook'],
    {},
    JSON.stringify({ hook_event_name: name, cwd: root, tool_input: { file_path: join(root, path) } }),
  );
const getAdditionalContext = ({ stdout }) => JSON.parse(stdout).hookSpecificOutput.additionalContext;

test("prints only the edited skill's new findings", async () => {
  const repo = createRepository(createSkill({ body: BASE_BODY }));
  repo.write({ ...createSkill({ body: `${BASE_BODY}\n\nSee [b](new.md).` }), 'skills/other/SKILL.md': 'Broken.' });
  const run = await runHook(repo.root, SKILL_FILE_PATH, 'AfterTool');
  expect([run.status, JSON.parse(run.stdout).hookSpecificOutput.hookEventName]).toEqual([0, 'AfterTool']);
  expect(getAdditionalContext(run).split('\n').slice(1)).toEqual([
    expect.stringContaining(`${SKILL_FILE_PATH}:8:9: error missing-file: Link target \`new.md\``),
  ]);
});

test.each([
  ['a file in no skill', 'README.md'],
  ['a skill with no new findings', SKILL_FILE_PATH],
])('prints nothing for %s', async (_, path) => {
  const repo = createRepository(createSkill({ body: BASE_BODY })).write({
    ...createSkill({ body: `${BASE_BODY} Pad.` }),
    'README.md': '',
  });
  expect(await runHook(repo.root, path)).toEqual({ status: 0, stdout: '', stderr: '' });
});

test.each([
  ['before the first commit', () => new Repository().root],
  ['outside a repository', createTemporaryDirectory],
])('works %s, and truncates the list of findings', async (_, createRoot) => {
  const root = createRoot();
  writeFiles(
    root,
    createSkill({
      body: 'See [a](a.md).',
      files: { 'a.md': Array.from({ length: 15 }, (__, index) => `[a](references/${index}.md)`).join('\n\n') },
    }),
  );
  expect(
    getAdditionalContext(await runHook(root, `${SKILL_DIRECTORY}/a.md`))
      .split('\n')
      .slice(11),
  ).toEqual(['And 5 more.']);
});

test('reports a failed check, and never exits with status 2', async () => {
  const repo = createRepository({ ...createSkill(), ...createConfigFile('rule: {}') });
  expect(getAdditionalContext(await runHook(repo.root, SKILL_FILE_PATH))).toContain('could not check');
  expect((await runBuiltCli(repo, ['hook'], {}, 'no JSON')).status).toBe(1);
});
