import { pathToFileURL } from 'node:url';
import { FakeGitHub, TOKEN } from './fake-github.js';
import { createSkill } from './lint.js';
import { Repository } from './repository.js';
import { runBuiltAction } from './run.js';

const servers = [];
afterEach(() => {
  const violations = servers.splice(0).flatMap((github) => (github.stop(), github.violations));
  expect(violations).toEqual([]);
});

export const PDF_SKILL = {
  directory: 'skills/pdf-merge',
  name: 'pdf-merge',
  description: 'Merges PDF files. Use when pages are scattered.',
  body: 'Join the pages in order.',
};
export const BROKEN_SKILL = createSkill({ body: 'See [the rules](rules.md).' });

export const createNamedSkill = (name, options) =>
  createSkill({
    directory: `skills/${name}`,
    name,
    description: `Tidies ${name} files. Use when ${name} rows are ragged.`,
    ...options,
  });

export const createSkills = (count, options) =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => createNamedSkill(`s${index}`, options)));

export async function startFakeGitHub(files = createSkill(), ...initArguments) {
  servers.push(await FakeGitHub.start(files, ...initArguments));
  return servers.at(-1);
}

/**
 * Creates a clone like that of actions/checkout, with depth 1. With `sparse`, it has no files below the root directory.
 */
export function createCheckout(github, sha, { sparse = false } = {}) {
  const clone = new Repository(`--object-format=${sha.length === 64 ? 'sha256' : 'sha1'}`);
  clone.git('remote', 'add', 'origin', pathToFileURL(github.origin.root).href);
  clone.git(
    'fetch',
    '-q',
    '--depth=1',
    ...(sparse ? ['--filter=blob:none'] : []),
    'origin',
    `+${sha}:refs/remotes/pull/7/merge`,
  );
  if (sparse) clone.git('sparse-checkout', 'set', 'docs');
  clone.git('checkout', '-q', sha);
  return clone;
}

export function runEvent(github, event, payload, { sha = github.resolveRef('main'), inputs, ...rest } = {}) {
  const repository = { default_branch: 'main' };
  return runBuiltAction({
    event,
    payload: { repository, ...payload },
    sha,
    url: github.url,
    inputs: { 'github-token': TOKEN, ...inputs },
    ...rest,
  });
}

/** Runs the Action for a `pull_request` event, after a default checkout. */
export function runPullRequest(github, options = {}) {
  const sha = options.sha ?? github.resolveRef('refs/pull/7/merge');
  return runEvent(
    github,
    'pull_request',
    { pull_request: github.pull },
    { sha, workspace: 'workspace' in options ? undefined : createCheckout(github, sha).root, ...options },
  );
}

/** Returns a copy of `fault` that applies to every matching request. */
export const repeatForever = (fault) => ({ ...fault, times: Infinity });

/** Runs the Action on a pull request that adds `files`, with `faults` injected into the server. */
export async function runWithFaults(faults, files = BROKEN_SKILL, options = {}) {
  const github = await startFakeGitHub();
  github.pushPullRequest(files);
  github.faults = faults;
  return { github, run: await runPullRequest(github, options) };
}
