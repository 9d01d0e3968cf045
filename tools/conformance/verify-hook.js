// Runs in the sandbox. Claude Code writes a broken skill with and without `skill-lint hook`, and this prints whether the
// finding reached the model in each case.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capturePrompt } from './client-runner.js';
import { CLIENTS } from './clients.js';

const [workDirectory] = process.argv.slice(2);
const BROKEN_SKILL =
  '---\nname: csv-tidy\ndescription: Tidies CSV files. Use when rows are ragged.\n---\n\nSee [the rules](gone.md).\n';
const EXPECTED_FINDING = 'skills/csv-tidy/SKILL.md:6:17: error missing-file';

const documentedSettings = /```json\n([^]*?)```/.exec(readFileSync(join(workDirectory, 'editors.md'), 'utf8'))[1];
const settings = documentedSettings.replace('skill-lint', `node ${join(workDirectory, 'dist', 'cli.js')}`);

async function isFindingInPrompt(files) {
  const createToolCall = (projectDirectory) => ({
    name: 'Write',
    input: { file_path: join(projectDirectory, 'skills/csv-tidy/SKILL.md'), content: BROKEN_SKILL },
  });
  const getCommands = () => [['-p', 'hello', '--permission-mode', 'acceptEdits']];
  return (await capturePrompt(workDirectory, CLIENTS['claude-code'], files, getCommands, { createToolCall })).includes(
    EXPECTED_FINDING,
  );
}

console.log(
  JSON.stringify({
    withHook: await isFindingInPrompt({ '.claude/settings.json': settings }),
    withoutHook: await isFindingInPrompt({}),
  }),
);
