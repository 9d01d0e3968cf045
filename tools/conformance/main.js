// npm run conformance: installs the clients and runs the probes. Fails if the results contradict the recorded
// observations or the rules.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, chownSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createPatch } from 'diff';
import { CLIENTS } from './clients.js';
import { NOBODY, runInSandbox } from './namespace.js';

const OBSERVATIONS_PATH = join(import.meta.dirname, 'observations.json');
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { latest: { type: 'boolean' }, record: { type: 'boolean' } },
});
const clientIds = positionals.length > 0 ? positionals : Object.keys(CLIENTS);

function exitWithError(reason) {
  console.error(`${reason} No client was installed or run.`);
  process.exit(2);
}

/** Returns a lookup of the installed versions. Install scripts are disabled, so no client code runs outside the sandbox. */
function installClients(workDirectory) {
  const packageSpecifiers = Object.values(CLIENTS).map(
    (client) => `${client.package}@${options.latest ? 'latest' : client.version}`,
  );
  writeFileSync(join(workDirectory, 'package.json'), '{ "type": "module" }\n');
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', ...packageSpecifiers], {
    cwd: workDirectory,
    stdio: 'inherit',
  });
  return (id) =>
    JSON.parse(readFileSync(join(workDirectory, 'node_modules', CLIENTS[id].package, 'package.json'))).version;
}

async function observeClients(workDirectory) {
  const getVersion = installClients(workDirectory);
  // The unprivileged user may not be able to read the checkout.
  cpSync(import.meta.dirname, join(workDirectory, 'suite'), { recursive: true });
  mkdirSync(join(workDirectory, 'scratch'));
  chownSync(join(workDirectory, 'scratch'), NOBODY, NOBODY);
  chmodSync(workDirectory, 0o755);
  const observations = {};
  for (const id of clientIds) {
    console.log(`Running ${id} ${getVersion(id)}`);
    const output = await runInSandbox([
      process.execPath,
      join(workDirectory, 'suite', 'observe.js'),
      workDirectory,
      id,
    ]);
    observations[id] = { version: getVersion(id), ...JSON.parse(output) };
  }
  return observations;
}

/** Returns true if a finding reaches Claude Code's next request with `skill-lint hook`, and not without it. */
async function verifyHook(workDirectory) {
  cpSync('dist', join(workDirectory, 'dist'), { recursive: true });
  cpSync('docs/editors.md', join(workDirectory, 'editors.md'));
  const { withHook, withoutHook } = JSON.parse(
    await runInSandbox([process.execPath, join(workDirectory, 'suite', 'verify-hook.js'), workDirectory]),
  );
  console.log(
    `Finding in the prompt with the hook: ${withHook} (expected true). Without it: ${withoutHook} (expected false).`,
  );
  return withHook && !withoutHook;
}

const toJson = (observations) => `${JSON.stringify(observations, null, 2)}\n`;
const stripVersions = (text) => text.replace(/^ *"version": .*\n/gm, '');

const unknownId = clientIds.find((id) => !Object.hasOwn(CLIENTS, id));
if (unknownId) exitWithError(`Unknown client id "${unknownId}". Expected one of: ${Object.keys(CLIENTS).join(', ')}.`);
if (parseInt(process.versions.node) < 26)
  exitWithError(`The suite requires Node 26 or later, but this is ${process.version}.`);
await runInSandbox([process.execPath, '--version']).catch(({ message }) =>
  exitWithError(`${message} The suite requires Linux, root, unshare, ip, setpriv and a world-executable Node binary.`),
);

const workDirectory = mkdtempSync(join(tmpdir(), 'skill-lint-clients-'));
try {
  const recordedJson = readFileSync(OBSERVATIONS_PATH, 'utf8');
  const observedJson = toJson({ ...JSON.parse(recordedJson), ...(await observeClients(workDirectory)) });
  const isHookVerified = !clientIds.includes('claude-code') || (await verifyHook(workDirectory));
  const hasDrifted = stripVersions(observedJson) !== stripVersions(recordedJson);
  console.log(
    hasDrifted ? createPatch('observations.json', recordedJson, observedJson) : 'The results match observations.json.',
  );
  const outputPath = options.record ? OBSERVATIONS_PATH : join(workDirectory, 'observations.json');
  writeFileSync(outputPath, observedJson);
  const { status } = spawnSync('npm', ['test', '--', 'clients/observed'], {
    env: { ...process.env, OBSERVATIONS: outputPath },
    stdio: 'inherit',
  });
  process.exitCode = status === 0 && isHookVerified && (options.record || !hasDrifted) ? 0 : 1;
} finally {
  rmSync(workDirectory, { recursive: true, force: true });
}
