import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { createTemporaryDirectory, Repository, writeFiles } from '../support/repository.js';
import { runProgram } from '../support/run.js';

const { run: script } = parse(readFileSync('.github/workflows/release.yml', 'utf8')).jobs.tag.steps.at(-1);
const FAKE_GH = `#!/bin/sh
release="$RUNNER_TEMP/$3"
case $2 in view) test -e "$release" ;; create) ! test -e "$release" && touch "$release" ;; esac
`;

(process.platform === 'win32' ? test.skip : test)(
  'a release can be re-run after the update of the v1 tag was rejected',
  async () => {
    const [origin, clone, temp] = [new Repository('--bare'), new Repository(), createTemporaryDirectory()];
    const commit = clone.commit({ 'package.json': '{ "version": "1.2.0" }', 'CHANGELOG.md': '## 1.2.0\n\nNews.\n' });
    clone.git('remote', 'add', 'origin', origin.root);
    writeFiles(temp, { 'bin/gh': { executable: FAKE_GH } });
    origin.write({ 'hooks/update': { executable: '#!/bin/sh\ntest "$1" != refs/tags/v1\n' } });
    const env = { RUNNER_TEMP: temp, PATH: join(temp, 'bin') + delimiter + process.env.PATH };
    const runRelease = async () => (await runProgram('bash', ['-e', '-c', script], { cwd: clone.root, env })).status;

    expect([await runRelease(), existsSync(join(temp, 'v1.2.0'))]).toEqual([1, true]);
    rmSync(join(origin.root, 'hooks/update'));
    expect([await runRelease(), origin.git('rev-parse', 'v1')]).toEqual([0, commit]);
  },
);
