// Tests the documented configurations with the real programs. Needs nvim and pre-commit on the PATH, which .ci/run
// provides.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSkill, SKILL_DIRECTORY, SKILL_FILE_PATH } from '../support/lint.js';
import {
  createRepository,
  createTemporaryDirectory,
  getBuiltFilePath,
  Repository,
  writeFiles,
} from '../support/repository.js';
import { runProgram } from '../support/run.js';

const readCodeBlock = (page, language) =>
  new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(readFileSync(page, 'utf8'))[1];
const LINKED = createSkill({ body: 'See [the rules](rules.md).', files: { 'rules.md': 'Pad.\n' } });

/** Creates a git repository from which this project can be installed. */
function createPublishedRepository() {
  const repo = new Repository();
  for (const name of ['package.json', '.pre-commit-hooks.yaml', 'dist', 'schemas'])
    cpSync(name, join(repo.root, name), { recursive: true });
  repo.commit();
  repo.git('tag', 'v1.0.0');
  return repo;
}

const NEOVIM_SCRIPT = `
local function wait_until(predicate) assert(vim.wait(20000, predicate), 'timed out') end
local function count_diagnostics() return #vim.diagnostic.get(0) end
vim.cmd.edit('${SKILL_FILE_PATH}')
wait_until(function() return #vim.lsp.inlay_hint.get({ bufnr = 0 }) > 0 end)
local result = { hint = vim.lsp.inlay_hint.get({ bufnr = 0 })[1].inlay_hint.label }

vim.api.nvim_buf_set_lines(0, 5, 6, true, { 'See [the rules](Rules.md).' })
wait_until(function() return count_diagnostics() == 1 end)
result.code, result.column = vim.diagnostic.get(0)[1].code, vim.diagnostic.get(0)[1].col

vim.api.nvim_win_set_cursor(0, { 6, 18 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
wait_until(function() return count_diagnostics() == 0 end)
result.line = vim.api.nvim_get_current_line()

vim.lsp.buf.definition()
wait_until(function() return vim.fn.expand('%:t') == 'rules.md' end)
io.stdout:write(vim.json.encode(result))
`;

test('Neovim shows hints and diagnostics, applies a fix and goes to a definition', async () => {
  const toolsDirectory = createTemporaryDirectory();
  writeFiles(toolsDirectory, {
    'skill-lint': { link: getBuiltFilePath('cli.js') },
    'init.lua': readCodeBlock('docs/editors.md', 'lua'),
    'steps.lua': NEOVIM_SCRIPT,
  });
  const args = [
    '--headless',
    '-n',
    '-u',
    join(toolsDirectory, 'init.lua'),
    '-c',
    `luafile ${join(toolsDirectory, 'steps.lua')}`,
    '-c',
    'qall!',
  ];
  const { stdout, stderr } = await runProgram('nvim', args, {
    cwd: createRepository(LINKED).root,
    env: { PATH: toolsDirectory + delimiter + process.env.PATH },
  });
  expect(stdout ? JSON.parse(stdout) : stderr).toEqual({
    hint: 'L1: 16 tokens',
    code: 'missing-file',
    column: 16,
    line: 'See [the rules](rules.md).',
  });
});

test('pre-commit installs no dependencies, rejects a broken commit, and checks every skill if nothing is staged', async () => {
  const preCommitConfig = readCodeBlock('docs/editors.md', 'yaml').replace(
    'https://github.com/org/skill-lint',
    createPublishedRepository().root,
  );
  const repo = createRepository({
    ...LINKED,
    '.pre-commit-config.yaml': preCommitConfig,
    'skills/old/SKILL.md': 'Broken.',
  });
  const env = { PRE_COMMIT_HOME: createTemporaryDirectory() };
  const runInRepository = (program, ...args) => runProgram(program, args, { cwd: repo.root, env });
  await runInRepository('pre-commit', 'install');

  repo.write({ '-notes.md': 'Hello.\n' }).git('add', '.');
  expect((await runInRepository('git', 'commit', '-m', 'Notes')).status).toBe(0);
  expect(execFileSync('find', [env.PRE_COMMIT_HOME, '-name', 'node_modules'], { encoding: 'utf8' })).toBe('');
  expect((await runInRepository('git', 'commit', '--amend', '-m', 'Reworded')).status).toBe(0);
  expect((await runInRepository('pre-commit', 'run', '--from-ref', 'HEAD~1', '--to-ref', 'HEAD')).status).toBe(0);
  expect(await runInRepository('pre-commit', 'run', '--all-files')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('skills/old'),
  });

  repo.git('rm', '-q', `${SKILL_DIRECTORY}/rules.md`);
  expect(await runInRepository('git', 'commit', '-m', 'Delete')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('missing-file'),
  });
});

test('pre-commit checks the pushed ref and all files on request, and does not run on checkout', async () => {
  const preCommitConfig = readCodeBlock('docs/editors.md', 'yaml').replace(
    'https://github.com/org/skill-lint',
    createPublishedRepository().root,
  );
  const repo = createRepository({ ...LINKED, '.pre-commit-config.yaml': preCommitConfig });
  const env = { PRE_COMMIT_HOME: createTemporaryDirectory() };
  const runInRepository = (program, ...args) => runProgram(program, args, { cwd: repo.root, env });
  const failure = { status: 1, stdout: expect.stringContaining('missing-file') };
  repo.git('remote', 'add', 'origin', new Repository('--bare').root);
  repo.git('checkout', '-q', '-b', 'broken');
  repo.commit({ [`${SKILL_DIRECTORY}/rules.md`]: null });
  repo.git('checkout', '-q', 'main');
  await runInRepository('pre-commit', 'install', '-t', 'pre-push', '-t', 'post-checkout');

  // The first push includes the root commit, so pre-commit passes no ref range.
  expect(await runInRepository('git', 'push', 'origin', 'broken')).toMatchObject(failure);
  expect((await runInRepository('git', 'push', 'origin', 'main')).status).toBe(0);
  expect(await runInRepository('git', 'push', 'origin', 'broken')).toMatchObject(failure);

  const checkout = await runInRepository('git', 'checkout', 'broken');
  expect([checkout.status, checkout.stdout + checkout.stderr]).toEqual([0, expect.not.stringContaining('skill-lint')]);
  repo.write({ 'notes.md': 'Hello.\n' }).git('add', '.');
  expect(await runInRepository('pre-commit', 'run', '--all-files')).toMatchObject(failure);
});

test.each(['10', '11', '12'])("the README's install command works on npm %s", async (major) => {
  const [toolsDirectory, prefix] = [createTemporaryDirectory(), createTemporaryDirectory()];
  execFileSync('npm', ['install', '--silent', '--prefix', toolsDirectory, `npm@${major}`]);
  const command = /^npm (install --global .*)$/m.exec(readFileSync('README.md', 'utf8'))[1];
  const args = command
    .replace('github:org/skill-lint', `git+${pathToFileURL(createPublishedRepository().root).href}`)
    .split(' ');
  const env = { npm_config_prefix: prefix, npm_config_offline: 'true' };
  expect(
    await runProgram(join(toolsDirectory, 'node_modules/.bin/npm'), args, { cwd: toolsDirectory, env }),
  ).toMatchObject({
    status: 0,
  });
  expect(
    (await runProgram(join(prefix, 'bin/skill-lint'), [], { cwd: createRepository(LINKED).root })).stdout,
  ).toContain('No problems in 1 skill');
  expect(existsSync(join(prefix, 'lib/node_modules/@org/skill-lint/node_modules'))).toBe(false);
});
