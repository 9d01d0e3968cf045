import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

/**
 * Serves one smart-HTTP request for `/org/skills` from the repository at `root`, and returns the number of bytes sent.
 */
export async function serveGit(root, request, body, response) {
  const [path, query = ''] = request.url.split('?');
  const backend = spawn('git', ['http-backend'], {
    env: {
      ...process.env,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      REQUEST_METHOD: request.method,
      PATH_INFO: path.replace('/org/skills', '/.git'),
      QUERY_STRING: query,
      CONTENT_TYPE: request.headers['content-type'],
    },
  });
  backend.stdin.on('error', () => {}).end(request.headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body);
  const output = await buffer(backend.stdout);
  const headerEnd = output.indexOf('\r\n\r\n');
  const contentType = /^Content-Type: (.*)/m.exec(output.toString('latin1', 0, headerEnd))?.[1] ?? '';
  response.writeHead(200, { 'content-type': contentType }).end(output.subarray(headerEnd + 4));
  return output.length;
}
