// Applies pull-request.patch to a copy of the example skills, and prints the comment that the Action would post.
// Arguments go to the CLI: try `--format text`.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'skill-lint-example-'));
const settings = ['user.name=example', 'user.email=example@example.org', 'commit.gpgSign=false'].flatMap((setting) => [
  '-c',
  setting,
]);
const git = (...args) => execFileSync('git', [...settings, ...args], { cwd });

try {
  cpSync(here('skills'), join(cwd, 'skills'), { recursive: true });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--no-verify', '--message', 'Base');
  git('apply', here('pull-request.patch'));
  const args = [here('../dist/cli.js'), '--base', 'HEAD', '--format', 'markdown', ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: 'inherit' });
  // The patch has a mistake on purpose, so only "could not check" is a failure here.
  process.exitCode = status === 0 || status === 1 ? 0 : 2;
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
