// Measures the language server's latency while one skill is edited.
import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';

const WARM_UP_EDIT_COUNT = 200;
/** Every tenth edit is followed by one of these pauses, so that some edits overlap the server's debounced wider check. */
const PAUSES_MS = [260, 280, 300, 330, 360, 400, 500];

/** Returns the sorted seconds from each edit to its diagnostics, and the server's memory after warm-up and at the end. */
export async function measureEditLatency(cliPath, file, editCount) {
  const server = spawn(process.execPath, [cliPath, 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const diagnosticsEmitter = new EventEmitter();
  connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) =>
    diagnosticsEmitter.emit('diagnostics', diagnostics),
  );
  connection.listen();
  const getMemoryMegabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024;

  const [uri, text] = [pathToFileURL(file).href, readFileSync(file, 'utf8')];
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'markdown', version: 0, text },
  });
  await sleep(3000);
  const latencies = [];
  let warmMegabytes;
  for (let version = 1; version <= editCount; version++) {
    const fileName = `draft-${version}.md`;
    const notifications = on(diagnosticsEmitter, 'diagnostics');
    const start = performance.now();
    const contentChanges = [{ text: `${text}\nSee [the draft](references/${fileName}).\n` }];
    await connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
    for await (const [diagnostics] of notifications)
      if (diagnostics.some(({ message }) => message.includes(fileName))) break;
    latencies.push((performance.now() - start) / 1000);
    if (version % 10 === 0) await sleep(PAUSES_MS[(version / 10) % PAUSES_MS.length]);
    if (version === WARM_UP_EDIT_COUNT) warmMegabytes = getMemoryMegabytes();
  }
  const finalMegabytes = getMemoryMegabytes();
  connection.dispose();
  server.kill();
  return { latencies: latencies.sort((a, b) => a - b), warmMegabytes, finalMegabytes };
}
