// The sandbox that every client runs in: loopback networking only, no privileges and no inherited environment.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

export const NOBODY = 65534;

const UNSHARE_OPTIONS = ['--net', '--pid', '--ipc', '--fork', '--kill-child', '--mount-proc'];
const DROP_PRIVILEGES_COMMAND = `setpriv --reuid ${NOBODY} --regid ${NOBODY} --clear-groups --no-new-privs`;
const SETUP_SCRIPT = `ip link set lo up && exec ${DROP_PRIVILEGES_COMMAND} env -i "$@"`;

/** Runs `command` in new namespaces and returns its stdout. If they cannot be created, `command` does not run. */
export async function runInSandbox(command) {
  const child = spawn('unshare', [...UNSHARE_OPTIONS, 'sh', '-c', SETUP_SCRIPT, 'sh', ...command], {
    cwd: '/',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  if (status !== 0) throw new Error(`The sandboxed command exited with status ${status}.`);
  return output;
}

/** Returns the reason why the process is not sandboxed, or undefined if it may start a client. */
export function findLeak({ devices, uid, env } = getProcessState()) {
  const externalDevices = devices.filter((name) => name !== 'lo');
  if (externalDevices.length > 0) return `it has the network devices ${externalDevices.join(', ')}`;
  if (uid !== NOBODY) return `it runs as user ${uid}`;
  return Object.keys(env).length > 0 ? 'it has environment variables' : undefined;
}

function getProcessState() {
  const devices = readFileSync('/proc/self/net/dev', 'utf8').match(/[^\s:]+(?=:)/g) ?? [];
  return { devices, uid: process.getuid(), env: process.env };
}
