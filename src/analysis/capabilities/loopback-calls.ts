import { getFileRole } from '../../classify/file-role.js';
import { joinPatterns } from '../../core/patterns.js';
import type { NetworkCall } from '../../parsers/scripts/analyze-script.js';
import type { Script } from '../types.js';

const STARTS_SERVER = joinPatterns([
  // Python: http.server, socketserver, wsgiref, asyncio, aiohttp and pytest-httpserver
  /(?:HTTP|TCP|Test)Server\(|\b(?:make_server|start_server|serve_forever)\b|\bhttpserver\.url_for\(/,
  // Sockets, Node.js, Bun and Deno
  /\.listen\(|\b(?:Bun|Deno)\.serve\(|\bnew WebSocketServer\(/,
  // Shell
  /-m http\.server\b/,
]);

/** Reads an argument, an environment variable or standard input, any of which can hold a remote address. */
const READS_INPUT = /\b(?:argv|argparse|environ|getenv|stdin|(?:process|Bun|Deno)\.(?:env|args))\b|\binput\(/;

/**
 * Removes from `calls` the requests of a test to a server that it starts. The address of such a server is assigned at
 * run time, so these are the calls with a dynamic address, no known host and no external input. If the skill runs the
 * test, the whole file must be free of external input.
 */
export function removeLoopbackCalls(
  { name, code, isInvoked }: Script,
  calls: readonly NetworkCall[],
): readonly NetworkCall[] {
  if (!code || calls.length === 0 || getFileRole(name) !== 'test' || !STARTS_SERVER.test(code.text)) return calls;
  if (isInvoked && READS_INPUT.test(code.text)) return calls;
  return calls.filter(
    (call) => call.host !== undefined || !call.hasDynamicAddress || READS_INPUT.test(code.slice(call)),
  );
}
