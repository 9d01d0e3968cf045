import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { getBuiltFilePath, GIT_ENV } from './repository.js';

const activeClients = [];
afterEach(() => Promise.all(activeClients.splice(0).map((client) => client.shutDown())));

/** A client of the built language server. Paths are relative to `root`. */
export class LspClient {
  diagnostics = new Map();
  #emitter = new EventEmitter();
  #texts = new Map();
  #version = 0;

  static async start(root) {
    const client = new LspClient(root);
    activeClients.push(client);
    const workspaceFolders = [{ uri: client.getUri('.'), name: 'root' }];
    await client.connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      capabilities: {},
      workspaceFolders,
    });
    await client.connection.sendNotification('initialized', {});
    return client;
  }

  constructor(root) {
    this.root = root;
    this.server = spawn(process.execPath, [getBuiltFilePath('cli.js'), 'lsp', '--stdio'], {
      env: GIT_ENV,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.connection = createMessageConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
      this.diagnostics.set(uri, diagnostics);
      this.#emitter.emit('published', uri, diagnostics);
    });
    this.connection.listen();
  }

  getUri = (path) => pathToFileURL(join(this.root, path)).href;

  open(path, text = readFileSync(join(this.root, path), 'utf8').replace(/^\uFEFF/, '')) {
    this.#texts.set(path, text);
    const textDocument = { uri: this.getUri(path), languageId: 'markdown', version: ++this.#version, text };
    return this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  edit(path, text) {
    this.#texts.set(path, text);
    const textDocument = { uri: this.getUri(path), version: ++this.#version };
    return this.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  }

  close(path) {
    return this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.getUri(path) } });
  }

  onPublished(listener) {
    this.#emitter.on('published', listener);
  }

  /** Waits until the diagnostics of `path` have exactly `codes`, and returns them. */
  async waitForDiagnostics(path, ...codes) {
    const getDiagnostics = () => this.diagnostics.get(this.getUri(path));
    const signal = AbortSignal.timeout(20_000);
    while (
      getDiagnostics()
        ?.map(({ code }) => code ?? 'failure')
        .join() !== codes.join()
    ) {
      await once(this.#emitter, 'published', { signal }).catch(() => {
        throw new Error(`Expected the codes [${codes}] in ${path}, but received ${JSON.stringify(getDiagnostics())}`);
      });
    }
    return getDiagnostics();
  }

  /** Sends `textDocument/<method>` for the position after the first occurrence of `text` in `path`. */
  sendRequest(method, path, text = '') {
    const documentText = this.#texts.get(path);
    const position = TextDocument.create('', '', 0, documentText).positionAt(documentText.indexOf(text) + text.length);
    const range = { start: position, end: position };
    return this.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.getUri(path) },
      position,
      range,
      context: { diagnostics: [] },
    });
  }

  /** Applies a code action's `edit` to `path`, and returns the new text. */
  async applyCodeAction(path, { edit }) {
    const text = TextDocument.applyEdits(
      TextDocument.create('', '', 0, this.#texts.get(path)),
      edit.changes[this.getUri(path)],
    );
    await this.edit(path, text);
    return text;
  }

  async shutDown() {
    const exitPromise = once(this.server, 'exit');
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    expect((await exitPromise)[0]).toBe(0);
    this.connection.dispose();
  }
}
