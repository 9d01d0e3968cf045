import { once } from 'node:events';
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { serveGit } from '../../__tests__/support/serve-git.js';
import { runGit } from './repository.js';

/** Commits a line to each of `files` in `origin`, and returns the command that runs the Action on a depth-1 checkout. */
export async function preparePullRequest(origin, files, actionPath, temporaryDirectory) {
  const base = runGit(origin, 'rev-parse', 'HEAD');
  runGit(origin, 'checkout', '-q', '--detach');
  for (const file of files) appendFileSync(join(origin, file), '\nCheck the result before you answer.\n');
  runGit(origin, 'add', '--', ...files);
  runGit(origin, 'commit', '-q', '-m', 'Change');
  const head = runGit(origin, 'rev-parse', 'HEAD');
  const merge = runGit(origin, 'commit-tree', '-p', base, '-p', head, '-m', 'Test merge', 'HEAD^{tree}');
  runGit(origin, 'update-ref', 'refs/pull/1/merge', merge);

  const [workspace, runnerTemp] = ['workspace-', 'temp-'].map((prefix) =>
    mkdtempSync(join(temporaryDirectory, prefix)),
  );
  runGit(workspace, 'init', '-q');
  runGit(
    workspace,
    'fetch',
    '-q',
    '--depth=1',
    pathToFileURL(origin).href,
    '+refs/pull/1/merge:refs/remotes/pull/1/merge',
  );
  const pullRequest = { number: 1, head: { sha: head }, base: { sha: base } };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (request.url.startsWith('/org/')) return serveGit(origin, request, body, response);
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify(request.url.endsWith('/pulls/1') ? pullRequest : []));
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const writeRunnerFile = (name, text = '') => (writeFileSync(join(runnerTemp, name), text), join(runnerTemp, name));
  const env = {
    'INPUT_GITHUB-TOKEN': 'benchmark',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: writeRunnerFile('event.json', JSON.stringify({ pull_request: pullRequest })),
    GITHUB_OUTPUT: writeRunnerFile('output'),
    GITHUB_STEP_SUMMARY: writeRunnerFile('summary'),
    GITHUB_SHA: merge,
    GITHUB_REPOSITORY: 'org/skills',
    GITHUB_SERVER_URL: url,
    GITHUB_API_URL: url,
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: runnerTemp,
  };
  return { args: [actionPath], cwd: workspace, env };
}
