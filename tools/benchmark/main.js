// See docs/performance.md.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { measureEditLatency } from './language-server.js';
import { measureCommands, printRow } from './measure.js';
import { PATHOLOGICAL_SKILLS } from './pathological-skills.js';
import { preparePullRequest } from './pull-request.js';
import { generateRepository, runGit, writeFiles } from './repository.js';

const { values: options, positionals: repositories } = parseArgs({
  allowPositionals: true,
  options: {
    peers: { type: 'string' },
    generate: { type: 'string', multiple: true, default: [] },
    hostile: { type: 'boolean' },
    edits: { type: 'string', default: '1000' },
    rounds: { type: 'string', default: '5' },
  },
});
if (repositories.length + options.generate.length === 0 && !options.hostile) {
  console.error(
    'usage: npm run benchmark -- [repository...] [--peers <directory>] [--generate <skill count>]... [--hostile] [--rounds <n>] [--edits <n>]',
  );
  process.exit(2);
}

const roundCount = Number(options.rounds);
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'skill-lint-benchmark-'));
// The copy cannot resolve the project's node_modules, like an installed package.
cpSync('dist', join(temporaryDirectory, 'dist'), { recursive: true });
const [CLI_PATH, ACTION_PATH] = [join(temporaryDirectory, 'dist/cli.js'), join(temporaryDirectory, 'dist/action.js')];
const createCaseDirectory = () => mkdtempSync(join(temporaryDirectory, 'case-'));
const getPeerCommands = (name, ...args) =>
  options.peers ? [{ args: [realpathSync(join(options.peers, 'node_modules/.bin', name)), ...args] }] : [];

/** Prints the timing of each command, with its ratio to the peer command if there is one. */
async function compareCommands(cwd, commandsByLabel, peerCommands, peerName) {
  const results = await measureCommands(
    [...Object.values(commandsByLabel), ...peerCommands].map((command) => ({ cwd, ...command })),
    roundCount,
  );
  const baseline = peerCommands.length > 0 ? results.at(-1) : undefined;
  if (baseline) printRow(peerName, baseline);
  Object.keys(commandsByLabel).forEach((label, index) => printRow(`  ${label}`, results[index], baseline));
  return { ...results[0], baseline };
}

async function benchmarkEditor(file, baseline) {
  const { latencies, warmMegabytes, finalMegabytes } = await measureEditLatency(CLI_PATH, file, Number(options.edits));
  const getLatencyAtQuantile = (quantile) => latencies[Math.floor(quantile * latencies.length)];
  printRow(
    '  Editor, median edit',
    { seconds: getLatencyAtQuantile(0.5), megabytes: warmMegabytes ?? finalMegabytes },
    baseline,
    'memory after 200 edits',
  );
  printRow(
    '  Editor, 95th percentile',
    { seconds: getLatencyAtQuantile(0.95), megabytes: finalMegabytes },
    baseline,
    'memory after the last edit',
  );
}

async function benchmarkRepository(title, root) {
  const skillFiles = runGit(root, 'ls-files', '*SKILL.md').split('\n');
  const skillFilesBySize = skillFiles.toSorted((a, b) => statSync(join(root, a)).size - statSync(join(root, b)).size);
  const getSkillFileAtQuantile = (quantile) => skillFilesBySize[Math.floor(quantile * (skillFilesBySize.length - 1))];
  console.log(`\n${title}: ${skillFiles.length} skills`);
  writeFileSync(join(root, 'benchmark.txt'), '');
  const createCliCommand = (...args) => ({ args: [CLI_PATH, ...args] });
  const commandsByLabel = {
    'CLI, text': createCliCommand(),
    'CLI, JSON': createCliCommand('--format', 'json'),
    'CLI, SARIF': createCliCommand('--format', 'sarif'),
    'CLI, tokens': createCliCommand('tokens'),
    'CLI, --fix --dry-run': createCliCommand('--fix', '--dry-run'),
    'Action, no skill changed': await preparePullRequest(root, ['benchmark.txt'], ACTION_PATH, temporaryDirectory),
    'Action, 3 skills changed': await preparePullRequest(
      root,
      [0.25, 0.5, 0.75].map(getSkillFileAtQuantile),
      ACTION_PATH,
      temporaryDirectory,
    ),
    'CLI, --base, 3 skills changed': createCliCommand('--base', 'HEAD~1'),
  };
  const repositoryResult = await compareCommands(
    root,
    commandsByLabel,
    getPeerCommands('claudelint', 'validate-skills', '--no-config', '--no-collapse'),
    'claude-code-lint, whole repository',
  );
  for (const [size, quantile] of Object.entries({ small: 0.1, median: 0.5, large: 0.9 })) {
    const skillDirectory = dirname(getSkillFileAtQuantile(quantile));
    const file = join(root, getSkillFileAtQuantile(quantile));
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, `${text}\nCheck the result.\n`);
    const createHookCommand = (path) => ({
      ...createCliCommand('hook'),
      input: JSON.stringify({ tool_input: { file_path: path } }),
    });
    const { baseline } = await compareCommands(
      root,
      {
        [`CLI, one ${size} skill`]: createCliCommand(skillDirectory),
        'Hook, same skill': createHookCommand(file),
        'Hook, file outside any skill': createHookCommand('benchmark.txt'),
      },
      getPeerCommands('skill-check', 'check', skillDirectory, '--no-security-scan', '--no-installs'),
      `skill-check, one ${size} skill`,
    );
    writeFileSync(file, text);
    if (size !== 'small' && Number(options.edits) > 0) await benchmarkEditor(file, baseline);
  }
  return repositoryResult;
}

try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, median of ${roundCount}`);
  for (const repository of repositories) {
    // The benchmark creates commits, so it works on a copy.
    const root = createCaseDirectory();
    runGit(root, 'init', '-q');
    runGit(root, `--work-tree=${resolve(repository)}`, 'add', '-A');
    runGit(root, 'commit', '-q', '-m', 'Copy');
    runGit(root, 'checkout', '-q', '.');
    runGit(root, 'repack', '-adq');
    await benchmarkRepository(repository, root);
  }
  let firstResult;
  for (const skillCount of options.generate) {
    const root = createCaseDirectory();
    await generateRepository(root, Number(skillCount));
    runGit(root, 'repack', '-adq');
    const repositoryResult = await benchmarkRepository('Generated', root);
    if (firstResult) printRow('CLI, text, relative to the first size', repositoryResult, firstResult);
    firstResult ??= repositoryResult;
  }
  for (const [title, createFiles] of options.hostile ? Object.entries(PATHOLOGICAL_SKILLS) : []) {
    const cwd = createCaseDirectory();
    writeFiles(join(cwd, 'a'), createFiles());
    const [result] = await measureCommands(
      [{ cwd, args: ['--max-old-space-size=512', CLI_PATH, '--format', 'json'] }],
      roundCount,
    );
    printRow(
      title,
      result,
      undefined,
      [...new Set(JSON.parse(result.stdout).findings.map(({ rule }) => rule))].join(' '),
    );
  }
} finally {
  rmSync(temporaryDirectory, { recursive: true, force: true });
}
