// Runs one client in a new project directory and a new home directory.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { RIPGREP_DIRECTORY } from './clients.js';
import { startMockModel } from './mock-model.js';
import { findLeak } from './namespace.js';

const TIMEOUT_MS = 120_000;

function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content.linkTo) symlinkSync(relative(dirname(path), join(root, content.linkTo)), path);
    else writeFileSync(path, content);
  }
}

/** Returns the output regardless of the exit status, because the mock's HTTP 400 makes most clients fail. */
const captureOutput = (executable, args, options) =>
  new Promise((resolve) => {
    execFile(executable, args, { ...options, timeout: TIMEOUT_MS }, (error, stdout, stderr) =>
      resolve(`${error?.message ?? ''}${stdout}${stderr}`),
    ).stdin.end();
  });

/** Returns the prompt that `client` sent to the model, with the project directory replaced by `/project`. */
export async function capturePrompt(
  workDirectory,
  client,
  files,
  getCommands,
  { mayExitEarly = false, createToolCall } = {},
) {
  const sandboxViolation = findLeak();
  if (sandboxViolation)
    throw new Error(`Cannot start a client, because this process is not sandboxed: ${sandboxViolation}.`);
  const runDirectory = mkdtempSync(join(workDirectory, 'scratch', 'run-'));
  const [homeDirectory, projectDirectory] = [join(runDirectory, 'home'), join(runDirectory, 'project')];
  const model = await startMockModel(createToolCall?.(projectDirectory));
  try {
    const clientContext = { modelUrl: model.url, projectDirectory };
    writeFiles(homeDirectory, { '.keep': '', ...client.getHomeFiles(clientContext) });
    writeFiles(projectDirectory, { '.keep': '', ...files });
    const modulesDirectory = join(workDirectory, 'node_modules');
    const PATH = [dirname(process.execPath), join(modulesDirectory, RIPGREP_DIRECTORY), '/usr/bin', '/bin'].join(':');
    const baseEnv = {
      PATH,
      HOME: homeDirectory,
      TMPDIR: runDirectory,
      PWD: projectDirectory,
      DO_NOT_TRACK: '1',
      DISABLE_TELEMETRY: '1',
    };
    const options = { cwd: projectDirectory, env: { ...baseEnv, ...client.getEnv(clientContext) } };
    execFileSync('git', ['init', '--quiet'], options);
    let output = '';
    for (const args of getCommands(projectDirectory))
      output += await captureOutput(join(modulesDirectory, client.executable), args, options);
    const prompt = model.getPrompt();
    // If a skill's inline command is not permitted, Claude Code exits before it sends a request.
    if (prompt === undefined && !mayExitEarly)
      throw new Error(`${client.package} sent no request to the mock model. Output:\n${output}`);
    return prompt?.replaceAll(projectDirectory, '/project').replaceAll(homeDirectory, '/home');
  } finally {
    model.close();
    rmSync(runDirectory, { recursive: true, force: true });
  }
}
