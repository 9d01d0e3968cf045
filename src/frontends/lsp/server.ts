import { fileURLToPath } from 'node:url';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Connection,
  createConnection,
  DidChangeWatchedFilesNotification,
  type ServerCapabilities,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { uniqueBy } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import { isMarkdown } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { isDiscoverablePath } from '../../project/discovery.js';
import { VERSION } from '../../version.js';
import type { ProcessContext } from '../cli/console.js';
import { resolveRealPath } from '../disk-paths.js';
import { createFixActions, createSuppressionActions } from './code-actions.js';
import { findDefinitionPaths, getPathCompletions } from './file-references.js';
import { getFieldCompletions, getFieldHover, isInFrontmatter } from './frontmatter-fields.js';
import { getInlayHints } from './inlay-hints.js';
import { toSourceOffset } from './positions.js';
import { LspSession } from './session.js';

const SERVER_CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  completionProvider: { triggerCharacters: ['(', '/', '`'] },
  definitionProvider: true,
  hoverProvider: true,
  inlayHintProvider: true,
};
const FILE_START_RANGE = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

const toFilePaths = (uris: readonly string[]): string[] =>
  uris.filter((uri) => uri.startsWith('file:')).map((uri) => resolveRealPath(fileURLToPath(uri)));

/** Runs the server until the client sends `exit` or closes standard input. */
export function startLanguageServer(processContext: ProcessContext): void {
  const connection = createConnection(processContext.getStdin(), processContext.stdout);
  const session = new LspSession(
    processContext.env,
    (uri, diagnostics) => void connection.sendDiagnostics({ uri, diagnostics }),
  );
  connection.onInitialize(({ workspaceFolders, capabilities }) => {
    session.workspaceDirectories = toFilePaths(workspaceFolders?.map(({ uri }) => uri) ?? []);
    session.linter.preloadModules();
    if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      connection.onInitialized(() => {
        // If the client rejects the registration, `DirectoryWatcher` still reports changes.
        connection.client
          .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
          .catch(() => undefined);
      });
    }
    return { capabilities: SERVER_CAPABILITIES, serverInfo: { name: 'skill-lint', version: VERSION } };
  });
  registerDocumentHandlers(connection, session);
  registerRequestHandlers(connection, session);
  connection.listen();
}

function registerDocumentHandlers(connection: Connection, session: LspSession): void {
  const handleDiskChanges = (uris: readonly string[]): void => {
    for (const file of toFilePaths(uris)) session.handleDiskChange(file);
  };
  const documents = new TextDocuments(TextDocument);
  documents.onDidOpen(({ document }) => {
    session.handleOpen(document.uri);
  });
  documents.onDidChangeContent(({ document }) => {
    session.handleEdit(document.uri, document.getText());
  });
  documents.onDidSave(({ document }) => {
    handleDiskChanges([document.uri]);
  });
  documents.onDidClose(({ document }) => session.handleClose(document.uri));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    handleDiskChanges(changes.map(({ uri }) => uri).filter(isDiscoverablePath));
  });
  documents.listen(connection);
}

function registerRequestHandlers(connection: Connection, session: LspSession): void {
  /** Calls `handler` with the skill that contains the document. Returns undefined if it is outside any skill. */
  async function runInSkill<Result>(
    { textDocument: { uri } }: { textDocument: { uri: string } },
    handler: (analysis: SkillAnalysis, source: SourceFile, root: string) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    const file = session.getOpenFile(uri);
    return file?.diagnosticsManager.workspace.runExclusive(async (snapshot) => {
      const { workspace } = file.diagnosticsManager;
      const source = workspace.getSourceFile(file.path);
      const analysis = await session.linter.loadContainingSkill(file.path, snapshot);
      return analysis && handler(analysis, source, workspace.root);
    });
  }

  connection.languages.inlayHint.on(async (request) => (await runInSkill(request, getInlayHints)) ?? []);
  connection.onHover((request) =>
    runInSkill(request, (analysis, source) => {
      const offset = toSourceOffset(source, request.position);
      return isInFrontmatter(analysis.skill, source, offset)
        ? getFieldHover(analysis.skill, source, offset)
        : undefined;
    }),
  );
  connection.onCompletion((request) =>
    runInSkill(request, (analysis, source) => {
      const offset = toSourceOffset(source, request.position);
      if (isInFrontmatter(analysis.skill, source, offset)) return getFieldCompletions(analysis, source, offset);
      return isMarkdown(source.path) ? getPathCompletions(analysis.skill, source, offset) : [];
    }),
  );
  connection.onDefinition((request) =>
    runInSkill(request, async (analysis, source, root) => {
      const paths = await findDefinitionPaths(analysis, source, toSourceOffset(source, request.position));
      return paths.map((path) => ({ uri: session.getUri(root, path), range: FILE_START_RANGE }));
    }),
  );
  connection.onCodeAction((request) => getCodeActions(request, session));
}

async function getCodeActions(
  { textDocument: { uri }, range }: CodeActionParams,
  session: LspSession,
): Promise<CodeAction[]> {
  const file = session.getOpenFile(uri);
  if (!file) return [];
  const { diagnosticsManager, path } = file;
  const isInRange = (finding: Finding): boolean =>
    finding.file === path && finding.line - 1 <= range.end.line && range.start.line <= finding.endLine - 1;
  // Editors send this request on every cursor move, so the cached findings are checked first.
  const findings = diagnosticsManager.getFileFindings(path).filter(isInRange);
  if (findings.length === 0) return [];
  return diagnosticsManager.workspace.runExclusive(async (snapshot) => {
    const source = diagnosticsManager.workspace.getSourceFile(path);
    const analysis = await session.linter.loadContainingSkill(path, snapshot);
    const hasFix = findings.some(({ fix }) => fix);
    const options = {
      ...snapshot,
      paths: [path],
      focusPaths: [path],
      allowUnmatched: true,
      tokens: 'never',
      isFixVerificationEnabled: true,
    } as const;
    const verifiedFindings = hasFix ? (await session.linter.check(options)).findings.filter(isInRange) : [];
    return [
      ...verifiedFindings.flatMap((finding) => createFixActions(uri, finding, source)),
      ...uniqueBy(findings, ({ rule, line }) => `${line} ${rule}`).flatMap((finding) =>
        createSuppressionActions(uri, finding, source, analysis),
      ),
    ];
  });
}
