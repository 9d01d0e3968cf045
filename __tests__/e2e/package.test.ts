import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSkill } from '../support/lint.js';
import { createTemporaryDirectory, getBuiltFilePath, Repository, writeFiles } from '../support/repository.js';
import { runBuiltCli, runProgram } from '../support/run.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const FILES = createSkill({
  body: 'Run `a.py`.',
  files: { 'a.py': 'import requests\nrequests.get("https://a.example.org")' },
});
const runNpm = (cwd, command) => execSync(`npm ${command} --offline`, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

function createTarball() {
  const directory = createTemporaryDirectory();
  return join(directory, runNpm('.', `pack --silent --pack-destination "${directory}"`));
}

function createGitUrl() {
  const repo = new Repository();
  for (const name of ['package.json', ...manifest.files]) cpSync(name, join(repo.root, name), { recursive: true });
  repo.commit();
  return `git+${pathToFileURL(repo.root).href}`;
}

test.each([
  ['a tarball', createTarball],
  ['git', createGitUrl],
])('the command, the library and its types work when installed from %s', async (_, createSource) => {
  const cwd = createTemporaryDirectory();
  writeFiles(cwd, { ...FILES, 'package.json': '{ "type": "module" }' });
  runNpm(cwd, `install "${createSource()}"`);
  expect(execSync(join('node_modules', '.bin', 'skill-lint'), { cwd, encoding: 'utf8' })).toContain(
    'contacts `a.example.org`',
  );

  const program = `import { check } from '${manifest.name}';\nconst report = await check({ failOn: 'warning' });\n`;
  const { stdout } = await runProgram(
    process.execPath,
    ['--input-type=module', '-e', `${program}console.log(report.summary.failed, report.skills[0].head.l1)`],
    { cwd },
  );
  expect(stdout.trim()).toBe('true 16');
  writeFileSync(
    join(cwd, 'use.ts'),
    `${program}const line: number = report.findings[0].line;\n// @ts-expect-error\nreport.findings[0].lines;\n`,
  );
  const compilerArguments = [
    resolve('node_modules/@typescript/native/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--lib',
    'es2022',
    'use.ts',
  ];
  expect(await runProgram(process.execPath, compilerArguments, { cwd })).toMatchObject({ status: 0, stdout: '' });
});

test('--version prints the package version', async () => {
  expect((await runBuiltCli(createTemporaryDirectory(), ['--version'])).stdout).toBe(`${manifest.version}\n`);
});

test("the README's comment is the one that the example prints", async () => {
  const { status, stdout } = await runProgram(process.execPath, ['examples/review.js'], {});
  const quoted = readFileSync('README.md', 'utf8')
    .match(/^>.*\n/gm)
    .join('')
    .replace(/^> ?/gm, '');
  expect([status, stdout]).toEqual([0, `<!-- skill-lint:summary -->\n${quoted}`]);
});

test("the library does not change the caller's V8 flags, with scripts and with many skills", async () => {
  const cwd = createTemporaryDirectory();
  for (let index = 0; index < 25; index++) writeFiles(cwd, createSkill({ directory: `many/${index}/csv-tidy` }));
  writeFiles(cwd, FILES);
  // `cachedDataVersionTag` is a hash that includes the V8 flags.
  const program = `import { cachedDataVersionTag as tag } from 'node:v8';
    const before = tag();
    const { check } = await import('${pathToFileURL(getBuiltFilePath('index.js')).href}');
    const { findings } = await check();
    console.log(findings.some(({ rule }) => rule === 'network-call'), tag() === before);`;
  const { stdout } = await runProgram(process.execPath, ['--input-type=module', '-e', program], { cwd });
  expect(stdout.trim()).toBe('true true');
});
