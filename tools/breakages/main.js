// Applies breaking changes to real skills, and counts how often the check fails: npm run breakages -- <clone>...
// The clones are not modified, and none of their scripts is run.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { BREAKAGES } from './breakages.js';

const { values: options, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    cli: { type: 'string', default: fileURLToPath(new URL('../../dist/cli.js', import.meta.url)) },
    seed: { type: 'string', default: '1' },
    skills: { type: 'string', default: '20' },
    verbose: { type: 'boolean', short: 'v' },
  },
});
const EXEC_OPTIONS = { encoding: 'utf8', maxBuffer: 2 ** 29 };

function shufflePaths(paths) {
  const hashByPath = new Map(
    paths.map((path) => [
      path,
      createHash('sha256')
        .update(options.seed + path)
        .digest('hex'),
    ]),
  );
  return paths.toSorted((a, b) => hashByPath.get(a).localeCompare(hashByPath.get(b)));
}

/** Returns the `{ mode, id }` of each regular file in HEAD, by path. */
function listBlobs(runGit) {
  const records = runGit(['ls-tree', '-r', '-z', 'HEAD']).matchAll(/(100\d+) blob (\w+)\t([^\0]*)\0/g);
  return new Map(Array.from(records, ([, mode, id, path]) => [path, { mode, id }]));
}

/** Yields the skills that have supporting files, excluding nested skills, their parents and test fixtures. */
function* findSkills(runGit, blobs) {
  const paths = [...blobs.keys()];
  const skillDirectories = paths.filter((path) => path.endsWith('/SKILL.md')).map(posix.dirname);
  const overlaps = (a, b) => a.startsWith(`${b}/`) || b.startsWith(`${a}/`);
  for (const directory of shufflePaths(skillDirectories)) {
    if (
      /(?:^|\/)(?:tests?|__tests__|fixtures?|evals?)\//.test(directory) ||
      skillDirectories.some((other) => overlaps(directory, other))
    )
      continue;
    const files = shufflePaths(paths.filter((path) => path.startsWith(`${directory}/`))).map((path) =>
      posix.relative(directory, path),
    );
    if (files.length === 1) continue;
    const readFile = (name) => runGit(['cat-file', 'blob', blobs.get(`${directory}/${name}`).id]);
    const ancestors = directory.split('/').map((_, depth, names) => names.slice(0, depth).join('/'));
    const isUnique = (name) =>
      files.filter((other) => posix.basename(other) === posix.basename(name)).length === 1 &&
      !ancestors.some((base) => blobs.has(posix.join(base, name)));
    yield { directory, files, readFile, isUnique, text: readFile('SKILL.md') };
  }
}

function commitEdits(runGit, blobs, brokenSkills) {
  const records = brokenSkills.flatMap(({ directory, edits }) =>
    Object.entries(edits).map(([name, edit]) => {
      const { mode, id } = blobs.get(`${directory}/${edit?.copyOf ?? name}`);
      const blobId = typeof edit === 'string' ? runGit(['hash-object', '-w', '--stdin'], edit).trim() : id;
      return `${edit === null ? 0 : mode} ${blobId}\t${directory}/${name}\0`;
    }),
  );
  runGit(['read-tree', 'HEAD']);
  runGit(['update-index', '-z', '--index-info'], records.join(''));
  return runGit([
    'commit-tree',
    '-p',
    'HEAD',
    '-m',
    'Break skills',
    runGit(['write-tree', '--missing-ok']).trim(),
  ]).trim();
}

function getNewFindings(cwd, head) {
  const args = [resolve(options.cli), '--base', 'HEAD', '--head', head, '--format', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, ...EXEC_OPTIONS });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout).findings.filter((finding) => finding.new && finding.rule === 'missing-file');
}

function* runBreakages(clone, cwd) {
  const identity = ['-c', 'user.name=benchmark', '-c', 'user.email=benchmark@example.org'];
  const runGit = (args, input) => execFileSync('git', [...identity, ...args], { cwd, input, ...EXEC_OPTIONS });
  runGit(['clone', '--quiet', '--shared', '--no-checkout', resolve(clone), '.']);
  const blobs = listBlobs(runGit);
  const skills = [];
  for (const skill of findSkills(runGit, blobs)) if (skills.push(skill) === 4 * options.skills) break;
  for (const [title, createBreakage] of Object.entries(BREAKAGES)) {
    const brokenSkills = skills
      .map((skill) => ({ ...skill, ...createBreakage(skill) }))
      .filter(({ edits }) => edits)
      .slice(0, options.skills);
    const findings = brokenSkills.length > 0 ? getNewFindings(cwd, commitEdits(runGit, blobs, brokenSkills)) : [];
    for (const { directory, name, file = '' } of brokenSkills) {
      const matchingFindings = findings.filter(
        (finding) => finding.skill === directory && finding.subject.includes(name) && finding.file.endsWith(file),
      );
      const outcome =
        ['error', 'warning'].find((severity) => matchingFindings.some((finding) => finding.severity === severity)) ??
        'silent';
      if (options.verbose && outcome !== 'error')
        console.error(`${outcome}: ${title}: ${join(clone, directory)} ${name}`);
      yield { title, outcome };
    }
  }
}

if (clones.length === 0) throw new Error('Expected at least one path to a git clone that contains skills.');
const results = clones.flatMap((clone) => {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), 'skill-lint-breakages-'));
  try {
    return [...runBreakages(clone, temporaryDirectory)];
  } finally {
    rmSync(temporaryDirectory, { recursive: true, force: true });
  }
});
console.log('| Breakage | Tried | Fails the check | Error or warning |\n| --- | --- | --- | --- |');
for (const title of Object.keys(BREAKAGES)) {
  const breakageResults = results.filter((result) => result.title === title);
  const formatPercentage = (...countedOutcomes) =>
    breakageResults.length === 0
      ? ''
      : `${((100 * breakageResults.filter(({ outcome }) => countedOutcomes.includes(outcome)).length) / breakageResults.length).toFixed(1)}%`;
  console.log(
    `| ${title} | ${breakageResults.length} | ${formatPercentage('error')} | ${formatPercentage('error', 'warning')} |`,
  );
}
