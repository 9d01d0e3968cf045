import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSkill } from '../support/lint.js';
import { createRepository, getBuiltFilePath } from '../support/repository.js';
import { runBuiltCli, runProgram } from '../support/run.js';
import { FAKE_GITHUB_TOKEN } from '../support/secrets.js';

const testOnPosix = process.platform === 'win32' ? test.skip : test;

testOnPosix.each(['.', ''])("a repository's own git is not run for the PATH entry %j", async (entry) => {
  const repo = createRepository({ ...createSkill(), git: { executable: '#!/bin/sh\ntouch executed\n' } });
  const { status } = await runBuiltCli(repo, [], { PATH: entry + delimiter + process.env.PATH });
  expect([status, existsSync(join(repo.root, 'executed'))]).toEqual([0, false]);
});

test.each([
  [['--format', 'text']],
  [['--format', 'json']],
  [['--format', 'sarif']],
  [['--format', 'markdown']],
  [['--format', 'github']],
  [['--fix']],
  [[`missing/${FAKE_GITHUB_TOKEN}.md`]],
])('a token in a path is redacted with %j', async (args) => {
  const repo = createRepository(
    createSkill({
      body: 'Read `references/`.',
      files: { [`references/${FAKE_GITHUB_TOKEN}.md`]: '[a](../scripts/missing.md)' },
    }),
  );
  const { stdout, stderr } = await runBuiltCli(repo, args);
  expect(stdout + stderr).toMatch(/\*{40}|(?:%2A){40}/);
  expect(stdout + stderr).not.toContain(FAKE_GITHUB_TOKEN.slice(4, 12));
});

test.each([
  [{ failOn: 'warn' }, 'options.failOn must be one of error, warning, never.'],
  [{ cwd: 'missing' }, 'No skill found'],
])('the library rejects %j with a CheckError', async (options, expectedMessage) => {
  const program = `import { check } from '${pathToFileURL(getBuiltFilePath('index.js')).href}';
    await check(${JSON.stringify(options)}).catch(({ name, message }) => console.log(name, message));`;
  const { stdout } = await runProgram(process.execPath, ['--input-type=module', '-e', program], {
    cwd: createRepository(createSkill()).root,
  });
  expect(stdout).toContain(`CheckError ${expectedMessage}`);
});
