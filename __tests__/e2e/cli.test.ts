import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { toJsonReport } from '../../src/formatters/json.js';
import { CLAUDE_SKILL_DIRECTORY, createSkill, lintFiles, SKILL_FILE_PATH, VALID_SKILL_TEXT } from '../support/lint.js';
import {
  createRepository,
  createTemporaryDirectory,
  getBuiltFilePath,
  GIT_ENV,
  Repository,
  writeFiles,
} from '../support/repository.js';
import { runBuiltCli, runBuiltCliJson } from '../support/run.js';

const BROKEN = createSkill({ body: 'See [the rules](rules.md).' });
const OTHER = createSkill({
  directory: 'skills/pdf-merge',
  name: 'pdf-merge',
  description: 'Merges PDFs. Use for pages.',
  body: 'Join.',
});
const getSkillPaths = async (...args) => (await runBuiltCliJson(...args)).skills.map(({ path }) => path);
const testOnPosix = process.platform === 'win32' ? test.skip : test;
const isRoot = process.getuid?.() === 0;

test('prints a finding with its excerpt, and exits with 1', async () => {
  expect(await runBuiltCli(createRepository(BROKEN))).toEqual({
    status: 1,
    stderr: '',
    stdout: `skills/csv-tidy/SKILL.md:6:17  error missing-file
  Link target \`rules.md\` does not exist. Add the file, or correct or remove the link.
    6 │ See [the rules](rules.md).
      │                 ^^^^^^^^

✗ 1 error in 1 skill
`,
  });
});

test.each([
  [[], 0],
  [['--fail-on', 'warning'], 1],
  [['--client', 'claude-ai', '--client', 'codex', 'skills'], 1],
  [['--client', 'claude-ai', '--fail-on', 'never'], 0],
  [['--base', 'HEAD', '--fail-on', 'warning'], 0],
  [['--allow-unmatched', 'README.md'], 0],
])('on a warning, %j exits with %i', async (args, status) => {
  expect(
    (
      await runBuiltCli(
        createRepository({ ...createSkill({ description: 'Use on <b> text.' }), 'README.md': '' }),
        args,
      )
    ).status,
  ).toBe(status);
});

test.each([
  [['--formt', 'json'], 'Did you mean --format?'],
  [['--format', 'xml'], 'Allowed choices are text, summary'],
  [['--client', 'claude'], 'Allowed choices are claude-code'],
  [['--base', 'nowhere'], 'Unknown ref nowhere'],
  [['--base=--output=x'], 'Unknown ref --output=x'],
  [['--head', 'HEAD', '--fix'], 'cannot be used with'],
  [['--dry-run'], 'requires --fix'],
  [['--config', 'gone.yml'], 'gone.yml does not exist'],
  [['docs'], 'No skill found in docs'],
  [['skills/csv-tidy/gone.md'], 'No skill found'],
  [['explain', 'missing-files'], 'Did you mean missing-file?'],
])('%j is a one-line error', async (args, expectedMessage) => {
  const { status, stdout, stderr } = await runBuiltCli(createRepository({ ...createSkill(), 'docs/a.md': '' }), args);
  expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(expectedMessage), '']]);
});

test('--help prints examples, and explain prints the rule', async () => {
  const directory = createTemporaryDirectory();
  expect((await runBuiltCli(directory, ['--help'])).stdout).toContain('skill-lint --base main');
  expect((await runBuiltCli(directory, ['explain', 'name-format'])).stdout).toMatch(
    /Fails\n[^]*name: CSV Tidy[^]*Passes\n[^]*Source: https:/,
  );
  expect(await runBuiltCli(directory)).toMatchObject({ status: 2, stderr: expect.stringContaining('No skill found') });
});

test('colour is disabled in a pipe, and NO_COLOR overrides FORCE_COLOR', async () => {
  const repo = createRepository(BROKEN);
  const isColoured = async (env) => (await runBuiltCli(repo, [], env)).stdout.includes('\u001B[');
  expect([
    await isColoured({}),
    await isColoured({ FORCE_COLOR: '1' }),
    await isColoured({ FORCE_COLOR: '1', NO_COLOR: '1' }),
  ]).toEqual([false, true, false]);
});

describe('discovery', () => {
  test('enters dot-directories, skips ignored paths and node_modules, and counts a symlinked skill once', async () => {
    const repo = createRepository({
      ...createSkill({ directory: 'skills/.curated/csv-tidy' }),
      ...createSkill({ directory: 'node_modules/a' }),
      '.gitignore': 'out/\n',
      [CLAUDE_SKILL_DIRECTORY]: { link: '../../skills/.curated/csv-tidy' },
    });
    repo.write({ ...createSkill({ directory: 'out/a' }), 'untracked/skill.md': VALID_SKILL_TEXT });
    expect(await getSkillPaths(repo)).toEqual(['skills/.curated/csv-tidy', 'untracked']);
  });

  test('a path may be a skill, a file in one or a parent directory, from any working directory', async () => {
    const repo = createRepository({ ...createSkill({ files: { 'refs/a.md': '' } }), ...OTHER });
    for (const path of ['skills/csv-tidy/', SKILL_FILE_PATH, join('skills', 'csv-tidy', 'refs', 'a.md')])
      expect(await getSkillPaths(repo, [path])).toEqual(['skills/csv-tidy']);
    expect(await getSkillPaths(join(repo.root, 'skills/csv-tidy/refs'))).toEqual(['skills/csv-tidy']);
    expect(await getSkillPaths(createTemporaryDirectory(), [join(repo.root, 'skills')])).toHaveLength(2);
  });

  test('outside a repository, git is not required and paths are relative to the working directory', async () => {
    const root = createTemporaryDirectory();
    writeFiles(root, { ...BROKEN, 'elsewhere/a.md': '' });
    expect((await runBuiltCli(root, [], { PATH: '' })).status).toBe(1);
    expect((await runBuiltCliJson(join(root, 'elsewhere'), ['../skills'])).findings).toMatchObject([
      { file: `../${SKILL_FILE_PATH}` },
    ]);
    expect((await runBuiltCli(root, ['--base', 'main'])).stderr).toContain('require a git repository');
  });

  testOnPosix('accepts names with spaces, quotes, newlines, a leading dash and non-Latin characters', async () => {
    const directories = ['-rf/csv-tidy', 'a "b"\nc/csv-tidy', '表 格/csv-tidy'];
    const repo = createRepository({ 'README.md': '' });
    repo.write(Object.assign({}, ...directories.map((directory) => createSkill({ directory }))));
    expect(await getSkillPaths(repo, ['--base', 'HEAD'])).toEqual(directories);
    repo.commit();
    expect(await getSkillPaths(repo, ['--base', 'HEAD~1', '--head', 'HEAD'])).toEqual(directories);
  });

  test('does not follow a symbolic link out of the repository', async () => {
    const outside = createTemporaryDirectory();
    writeFiles(outside, { 'a.md': '[leak](leak.md)' });
    const repo = createRepository(createSkill({ body: '[a](refs/a.md)', files: { 'refs/a.md': '' } }));
    repo.write({ 'skills/csv-tidy/refs': { link: outside } });
    expect((await runBuiltCliJson(repo)).findings.map(({ rule, subject }) => `${rule} ${subject}`)).toEqual([
      'skill-file bad-link',
    ]);
  });

  test('a submodule is not entered, and a link into it is not reported', async () => {
    const repo = createRepository(createSkill({ body: '[a](vendor/a.md)' }));
    repo.git(
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      createRepository(BROKEN).root,
      'skills/csv-tidy/vendor',
    );
    expect(await runBuiltCliJson(repo)).toMatchObject({ skills: [{ name: 'csv-tidy' }], findings: [] });
  });

  (isRoot ? test.skip : testOnPosix)('an unreadable file is a finding', async () => {
    const repo = createRepository(createSkill());
    chmodSync(join(repo.root, SKILL_FILE_PATH), 0);
    expect((await runBuiltCliJson(repo)).findings).toMatchObject([{ rule: 'skill-file', subject: 'unreadable' }]);
  });

  (isRoot ? test : test.skip)(
    "a clone owned by another user prints git's safe.directory hint on one line",
    async () => {
      const repo = createRepository(createSkill());
      chownSync(repo.root, 12345, 12345);
      expect(await runBuiltCli(repo)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^[^\n]*safe\.directory[^\n]*\n$/),
      });
    },
  );
});

describe('--base', () => {
  test.each(['sha1', 'sha256'])('compares the work tree with the merge base (%s)', async (format) => {
    const repo = createRepository({ ...createSkill(), ...OTHER }, `--object-format=${format}`);
    repo.git('branch', 'topic');
    repo.commit({ 'skills/pdf-merge/a.md': '' });
    repo.git('checkout', '-q', 'topic');
    repo.write(BROKEN);
    expect(await runBuiltCliJson(repo, ['--base', 'main'])).toMatchObject({
      skills: [{ path: 'skills/csv-tidy', status: 'modified', base: { l2: 5 }, head: { l2: 8 } }],
      totals: { head: { skills: 2 }, base: { skills: 2 } },
      findings: [{ rule: 'missing-file', new: true }],
    });
    expect((await runBuiltCli(repo, ['--base', 'main', '--head', 'topic'])).stdout).toBe('✓ No skill changed\n');
  });

  test('line ending conversion on checkout is not a change', async () => {
    const repo = createRepository(createSkill());
    repo.git('config', 'core.autocrlf', 'true');
    repo.write({ [SKILL_FILE_PATH]: null }).git('checkout', '.');
    expect(readFileSync(join(repo.root, SKILL_FILE_PATH), 'utf8')).toContain('\r\n');
    expect(await getSkillPaths(repo, ['--base', 'HEAD'])).toEqual([]);
  });

  test('a sparse partial clone gives the full report, and a shallow clone gives an error with the fix', async () => {
    const origin = createRepository(createSkill());
    origin.git('config', 'uploadpack.allowFilter', 'true');
    origin.git('branch', 'old');
    origin.commit(BROKEN);
    const createClone = (...options) => {
      const root = createTemporaryDirectory();
      origin.git('clone', '-q', ...options, pathToFileURL(origin.root).href, root);
      return root;
    };
    expect(await runBuiltCliJson(createClone('--sparse', '--filter=blob:none'), ['--base', 'origin/old'])).toEqual(
      await runBuiltCliJson(origin, ['--base', 'old']),
    );
    expect(
      (await runBuiltCli(createClone('--depth=1', '--no-single-branch'), ['--base', 'origin/old'])).stderr,
    ).toContain('git fetch --unshallow');
  });

  test('reports that git is not installed', async () => {
    expect(await runBuiltCli(createRepository(createSkill()), ['--base', 'main'], { PATH: '' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('git could not be started'),
    });
  });
});

test("tokens --client gives the cost in that client's listing, of the skills that it lists", async () => {
  const repo = createRepository({
    ...createSkill(),
    ...createSkill({ directory: 'skills/deploy', name: 'deploy', fields: 'disable-model-invocation: true' }),
  });
  const { listings, skills } = await runBuiltCliJson(repo, ['tokens', '--client', 'copilot', '--client', 'gemini']);
  expect(listings).toMatchObject([
    { client: 'copilot', room: 15_000, skills: [{ path: 'skills/csv-tidy' }] },
    { client: 'gemini', room: null, skills: [{}, {}] },
  ]);
  expect(listings[0].tokens).toBeGreaterThan(skills[0].head.l1);
  expect((await runBuiltCli(repo, ['tokens', '--client', 'copilot'])).stdout).toMatch(
    /^copilot +1 +\d+ +\d+ of 15,000 characters$/m,
  );
  expect(await runBuiltCli(repo, ['tokens', '--client', 'cursor'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('listing format of Cursor is unknown'),
  });
});

test.each([
  ['true', false, []],
  ['true', true, []],
  ['false', false, ['script-line-endings']],
  ['false', true, ['script-line-endings']],
])(
  'CRLF in a script is checked as git would commit it: autocrlf %s, committed %s',
  async (autocrlf, isCommitted, rules) => {
    const repo = createRepository(createSkill({ body: 'Run `bash a.sh`.' }));
    repo.git('config', 'core.autocrlf', autocrlf);
    repo.git('config', 'core.safecrlf', 'false');
    repo[isCommitted ? 'commit' : 'write']({ 'skills/csv-tidy/a.sh': 'ls\r\n' });
    expect((await runBuiltCliJson(repo)).findings.map(({ rule }) => rule)).toEqual(rules);
  },
);

test('--fix fixes a manifest, which is also accepted as a path argument', async () => {
  const path = '.claude-plugin/plugin.json';
  const repo = createRepository({ ...createSkill(), [path]: '{ "skills": "skills" }\n' });
  expect((await runBuiltCli(repo, [path])).status).toBe(1);
  expect((await runBuiltCli(repo, ['--fix'])).status).toBe(0);
  expect(repo.git('diff')).toContain('+{ "skills": "./skills" }');
});

test('tokens shows sections and the reference tree for one skill, and deltas with --base', async () => {
  const files = { 'a.md': 'See 表.md.', '表.md': 'Pad.', 'b.md': 'Pad.' };
  const repo = createRepository(createSkill({ body: '## Steps\n\n[a](a.md)\n\n## 例子\n\nPad.', files }));
  const { stdout } = await runBuiltCli(repo, ['tokens']);
  expect(stdout).toContain('Steps     8  ████████░░░░░░░░\n例子      7  ███████░░░░░░░░░');
  expect(stdout).toContain('SKILL.md\n└─ a.md                 4\n   └─ 表.md             2\nb.md (not referenced)   2');
  expect((await runBuiltCli(repo.write(OTHER), ['--base', 'HEAD', 'tokens'])).stdout).toMatch(
    /skills\/pdf-merge \(added\) +\+\d+ +\+2 /,
  );
});

test('a repository large enough for a worker thread gets the same report, for every grammar', async () => {
  const scripts = {
    'a.py': 'import requests\nrequests.get(u)',
    'a.sh': 'curl "$1"',
    'a.js': 'fetch(u)',
    'a.ts': 'fetch(u!)',
    'a.tsx': 'fetch(<a />)',
    'a.ps1': 'iwr $u',
  };
  const files = Object.assign(
    {},
    ...Array.from({ length: 25 }, (_, index) =>
      createSkill({ directory: `skills/task-${index}`, name: `task-${index}`, files: scripts }),
    ),
  );
  const report = await runBuiltCliJson(createRepository(files));
  expect(report.summary.warnings).toBe(25 * 6);
  expect(report).toEqual(toJsonReport(await lintFiles(files, { tokens: 'always' })));
});

test('a closed pipe does not affect the exit status', async () => {
  const child = spawn(process.execPath, [getBuiltFilePath('cli.js')], {
    cwd: createRepository(BROKEN).root,
    env: GIT_ENV,
  });
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [1, null]]);
});

test("with core.fileMode off, a script's mode comes from the index", async () => {
  const repo = new Repository();
  repo.commit(createSkill({ body: 'Run `./tidy.sh a.csv`.', files: { 'tidy.sh': '#!/bin/sh\n' } }));
  expect((await runBuiltCli(repo)).stdout).toContain('script-not-executable');
  repo.git('config', 'core.fileMode', 'false');
  repo.git('update-index', '--chmod=+x', 'skills/csv-tidy/tidy.sh');
  expect((await runBuiltCli(repo)).stdout).not.toContain('script-not-executable');
});
