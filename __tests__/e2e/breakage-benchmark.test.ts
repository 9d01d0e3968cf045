import { resolve } from 'node:path';
import { createSkill } from '../support/lint.js';
import { getBuiltFilePath, Repository } from '../support/repository.js';
import { runProgram } from '../support/run.js';

test('the breakage benchmark counts the failures, and does not modify the clone', async () => {
  const repo = new Repository();
  const files = { 'scripts/tidy.py': 'import rows\n', 'scripts/rows.py': '' };
  repo.commit(createSkill({ body: 'Run `scripts/tidy.py`.', files }));
  const objects = repo.git('count-objects');
  const args = [resolve('tools/breakages/main.js'), '--cli', getBuiltFilePath('cli.js'), repo.root];
  const { stdout } = await runProgram(process.execPath, args, { cwd: repo.root });
  expect(stdout.match(/\| 1 \| 100\.0% \| 100\.0% \|/g)).toHaveLength(6);
  expect(repo.git('count-objects')).toBe(objects);
});
