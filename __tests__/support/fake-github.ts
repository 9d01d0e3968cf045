import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { getOperation } from './openapi.js';
import { Repository } from './repository.js';
import { serveGit } from './serve-git.js';

export const TOKEN = 'ghs_fake-token-for-tests';
export const BOT_LOGIN = 'github-actions[bot]';
const REPO = '/repos/{owner}/{repo}';

class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * A server on loopback for the private repository `org/skills`, with at most one pull request. It rejects the requests
 * that GitHub rejects.
 */
export class FakeGitHub {
  comments = [];
  reviewComments = [];
  reviews = [];
  /** The route of each request received, such as `POST /issues/{issue_number}/comments` or `git fetch`. */
  requests = [];
  /** Requests and responses that do not match the OpenAPI description. */
  violations = [];
  /** Failures to inject: `{ request, status, headers, message, afterSaving, stall, before, times }`. */
  faults = [];
  login = BOT_LOGIN;
  readOnly = false;
  fetchedBytes = 0;
  #nextId = 100;

  static async start(files, ...initArguments) {
    const github = new FakeGitHub();
    github.origin = new Repository(...initArguments);
    for (const setting of ['allowAnySHA1InWant', 'allowFilter'])
      github.origin.git('config', `uploadpack.${setting}`, 'true');
    github.origin.commit(files);
    github.server = createServer((request, response) => github.#handleRequest(request, response)).listen(
      0,
      '127.0.0.1',
    );
    await once(github.server, 'listening');
    github.url = `http://127.0.0.1:${github.server.address().port}`;
    return github;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  resolveRef(ref) {
    return this.origin.git('rev-parse', ref);
  }

  /** Commits `files` to `branch`, which is created from main if it does not exist. */
  push(branch, files) {
    const exists = this.origin.git('branch', '--list', branch) !== '';
    this.origin.git('checkout', '-q', ...(exists ? [branch] : ['-b', branch, 'main']));
    return this.origin.commit(files);
  }

  /** Opens the pull request or pushes `files` to it. `base.sha` keeps its initial value, as it can on GitHub. */
  pushPullRequest(files, { fork = false } = {}) {
    const createRepositoryRecord = (owner, id) => ({ id, full_name: `${owner}/skills`, owner: { login: owner } });
    this.pull ??= {
      number: 7,
      state: 'open',
      base: { ref: 'main', sha: this.resolveRef('main'), repo: createRepositoryRecord('org', 1) },
      head: { ref: 'topic', repo: fork ? createRepositoryRecord('fork', 2) : createRepositoryRecord('org', 1) },
    };
    this.readOnly ||= fork;
    this.pull.head.sha = this.push('topic', files);
    this.updateTestMerge();
  }

  updateTestMerge() {
    this.origin.git('checkout', '-q', '--detach', 'main');
    this.origin.git('merge', '-q', '--no-ff', '-m', 'Test merge', 'topic');
    this.origin.git('update-ref', 'refs/pull/7/merge', 'HEAD');
  }

  addRecord(list, fields) {
    list.push({ id: this.#nextId++, user: { login: this.login }, ...fields });
    return list.at(-1);
  }

  get writes() {
    return this.requests.filter((request) => /^(?:POST|PATCH|DELETE) \/(?!graphql)/.test(request));
  }

  #routes = {
    'GET /issues/{issue_number}/comments': () => this.comments,
    'POST /issues/{issue_number}/comments': ({ body }) =>
      this.addRecord(this.comments, { body: this.#validateBody(body.body) }),
    'PATCH /issues/comments/{comment_id}': ({ id, body }) =>
      Object.assign(this.#getRecord(this.comments, id), { body: this.#validateBody(body.body) }),
    'DELETE /issues/comments/{comment_id}': ({ id }) =>
      this.comments.splice(this.comments.indexOf(this.#getRecord(this.comments, id)), 1),
    'GET /pulls': ({ query }) =>
      [this.pull].filter((pull) => pull && query.get('head') === `${pull.head.repo.owner.login}:${pull.head.ref}`),
    'GET /pulls/{pull_number}': () => this.pull,
    'GET /pulls/{pull_number}/files': () => this.#listChangedFiles(),
    'GET /pulls/{pull_number}/comments': () => this.reviewComments,
    'DELETE /pulls/comments/{comment_id}': ({ id }) =>
      this.reviewComments.splice(this.reviewComments.indexOf(this.#getRecord(this.reviewComments, id)), 1),
    'POST /pulls/{pull_number}/reviews': ({ body }) => this.#createReview(body),
    'GET /compare/{basehead}': ({ id }) => {
      const [base, head] = id.split('...');
      try {
        return {
          base_commit: { sha: this.resolveRef(base) },
          merge_base_commit: { sha: this.origin.git('merge-base', base, head) },
        };
      } catch {
        throw new HttpError(404, 'Not Found');
      }
    },
  };

  #getRecord(list, id) {
    const record = list.find((item) => item.id === Number(id));
    if (!record) throw new HttpError(404, 'Not Found');
    return record;
  }

  #validateBody(body) {
    if (body.length > 65_536) throw new HttpError(422, 'Body is too long (maximum is 65536 characters)');
    return body;
  }

  #listChangedFiles() {
    const diff = this.origin.git('-c', 'core.quotePath=false', 'diff', '--no-renames', `main...${this.pull.head.sha}`);
    return diff.split(/^diff --git .*\n/m).flatMap((part) => {
      const filename = /^\+\+\+ b\/([^\t\n]*)/m.exec(part)?.[1];
      return filename ? { filename, patch: part.slice(part.indexOf('@@')) } : [];
    });
  }

  #createReview({ event, body, commit_id, comments }) {
    if (event !== 'COMMENT' || !body) throw new HttpError(422, 'The review would stay pending or block the merge');
    if (commit_id !== this.pull.head.sha) throw new HttpError(422, 'commit_id is not part of the pull request');
    const files = this.#listChangedFiles();
    for (const { path, line, start_line, side: createRepositoryRecord, body: text } of comments) {
      const hunks = [
        ...(files.find(({ filename }) => filename === path)?.patch ?? '').matchAll(/^@@ \S+ \+(\d+),?(\d*)/gm),
      ];
      const isInHunk = hunks.some(
        ([, start, count]) => (start_line ?? line) >= Number(start) && line < Number(start) + Number(count || 1),
      );
      if (!isInHunk || createRepositoryRecord !== 'RIGHT' || start_line >= line)
        throw new HttpError(422, 'Line could not be resolved');
      this.#validateBody(text);
    }
    for (const comment of comments) this.addRecord(this.reviewComments, comment);
    return this.addRecord(this.reviews, { body, commit_id });
  }

  async #handleRequest(request, response) {
    const url = new URL(request.url, this.url);
    const rawBody = await buffer(request);
    const send = (status, data, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
    const isGit = url.pathname.startsWith('/org/skills/');
    const [name, id] = isGit ? ['git fetch'] : this.#matchRoute(request.method, url.pathname);
    this.requests.push(name);
    const fault = this.faults.find((candidate) => name.startsWith(candidate.request) && (candidate.times ??= 1) > 0);
    if (fault) fault.times--;
    fault?.before?.();
    if (fault?.stall && !fault.afterSaving) return;
    const sendFault = () =>
      fault.stall || send(fault.status, { message: fault.message ?? 'Server Error' }, fault.headers);
    if (fault?.status && !fault.afterSaving) return sendFault();

    const credentials = isGit ? `basic ${btoa(`x-access-token:${TOKEN}`)}` : `token ${TOKEN}`;
    if (request.headers.authorization !== credentials) return send(401, { message: 'Bad credentials' });
    if (isGit)
      return serveGit(this.origin.root, request, rawBody, response).then((bytes) => (this.fetchedBytes += bytes));
    if (name === 'POST /graphql') return send(200, { data: { viewer: { login: this.login } } });
    if (!this.#routes[name] || (this.readOnly && request.method !== 'GET'))
      return send(403, { message: 'Resource not accessible by integration' });
    try {
      const { status, validateRequest, createResponse } = getOperation(name.replace(' ', ` ${REPO}`));
      const body = rawBody.length > 0 ? JSON.parse(rawBody) : undefined;
      validateRequest(url.searchParams, body);
      const result = this.#routes[name]({ id, body, query: url.searchParams });
      if (fault?.afterSaving) return sendFault();
      const { page, headers } = Array.isArray(result) ? paginate(result, url) : { page: result };
      send(status, createResponse(page), headers);
    } catch (error) {
      if (!(error instanceof HttpError)) this.violations.push(error.message);
      send(error.status ?? 400, { message: error.message });
    }
  }

  #matchRoute(method, pathname) {
    if (pathname.endsWith('/graphql')) return ['POST /graphql'];
    const requestLine = `${method} ${pathname.replace(/^(?:\/api\/v3)?\/repos\/org\/skills/, '')}`;
    for (const name of Object.keys(this.#routes)) {
      const match = new RegExp(`^${name.replace('{basehead}', '(.+)').replace(/\{\w+\}/, '(\\d+)')}$`).exec(
        requestLine,
      );
      if (match) return [name, decodeURIComponent(match[1] ?? '')];
    }
    return [requestLine];
  }
}

function paginate(items, url) {
  const pageSize = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const pageNumber = Number(url.searchParams.get('page') ?? 1);
  const nextUrl = new URL(url);
  nextUrl.searchParams.set('page', pageNumber + 1);
  return {
    page: items.slice((pageNumber - 1) * pageSize, pageNumber * pageSize),
    headers: pageNumber * pageSize < items.length ? { link: `<${nextUrl}>; rel="next"` } : {},
  };
}
