import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSkill, SKILL_DIRECTORY, SKILL_FILE_PATH } from '../support/lint.js';
import { createRepository, getBuiltFilePath } from '../support/repository.js';
import { createPreloadEnv, runBuiltCli, runProgram } from '../support/run.js';

const FIXABLE = createSkill({ description: 'Use for: rows' });
const OTHER_DIRECTORY = 'skills/other';
const OTHER_FIXABLE = createSkill({ directory: OTHER_DIRECTORY, name: 'other', description: 'Use for: columns' });
const testOnPosix = process.platform === 'win32' ? test.skip : test;
const readText = (repo, path) => readFileSync(join(repo.root, path), 'utf8');

/** Makes the CLI evaluate `statement` once, after the first call of `fs[method]` whose path matches `pattern`. */
function createFsHookEnv(method, pattern, statement) {
  return createPreloadEnv(`
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const original = fs.${method};
    let hasRun = false;
    fs.${method} = (path, ...rest) => {
      const result = original(path, ...rest);
      if (!hasRun && ${pattern}.test(path)) {
        hasRun = true;
        ${statement};
      }
      return result;
    };
    syncBuiltinESMExports();`);
}

test.each([
  ['after it is first read', 'readFileSync', /csv-tidy.SKILL\.md$/],
  ['while the temporary file exists', 'openSync', /SKILL\.md\.\d+$/],
])('--fix skips and names a file that is saved %s', async (_, method, pattern) => {
  const repo = createRepository({ ...FIXABLE, ...OTHER_FIXABLE });
  const env = createFsHookEnv(method, pattern, `fs.appendFileSync('${SKILL_FILE_PATH}', 'Saved.')`);
  const { status, stderr } = await runBuiltCli(repo, ['--fix'], env);
  expect([status, readText(repo, SKILL_FILE_PATH)]).toEqual([1, `${FIXABLE[SKILL_FILE_PATH]}Saved.`]);
  expect(stderr).toContain(`${SKILL_FILE_PATH} changed since it was read`);
  expect(stderr).toContain('fixed 1 finding in 1 file');
  expect(readdirSync(join(repo.root, SKILL_DIRECTORY))).toEqual(['SKILL.md']);
});

testOnPosix.each(['SIGINT', 'SIGTERM'])(
  '%s during a write stops --fix and leaves no temporary file',
  async (signal) => {
    const repo = createRepository({ ...FIXABLE, ...OTHER_FIXABLE });
    const env = createFsHookEnv('openSync', /SKILL\.md\.\d+$/, `process.kill(process.pid, '${signal}')`);
    expect((await runBuiltCli(repo, ['--fix'], env)).status).toBeNull();
    expect(repo.git('status', '--porcelain')).toBe(`M ${SKILL_FILE_PATH}`);
  },
);

testOnPosix('a partial write leaves the original file', async () => {
  const repo = createRepository(createSkill({ description: 'Use for: rows', body: 'Pad each row.\n'.repeat(400) }));
  const args = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, getBuiltFilePath('cli.js'), '--fix'];
  const { status, stderr } = await runProgram('sh', args, { cwd: repo.root });
  expect([status, repo.git('status', '--porcelain')]).toEqual([2, '']);
  expect(stderr).toContain('could not be written');
});

test('the report gives no count of unverified fixes', async () => {
  const { stdout } = await runBuiltCli(createRepository(FIXABLE));
  expect(stdout.split('\n').filter((line) => line.includes('--fix'))).toEqual([expect.stringMatching(/^\D+$/)]);
});
