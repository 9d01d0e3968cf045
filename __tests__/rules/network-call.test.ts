import { jest } from '@jest/globals';
import {
  CLAUDE_SKILL_DIRECTORY,
  createCodeBlock,
  createSkill,
  getFindingSummaries,
  getMessages,
  getRuleFindings,
  lintFiles,
} from '../support/lint.js';

const createRequest = (url) => `import requests\nrequests.get(${url})\n`;
const API_REQUEST = createRequest('"https://api.example.org/v1"');
const PYTHON_SERVER =
  'from http.server import HTTPServer\nserver = HTTPServer(("127.0.0.1", 0), None)\nhost, port = server.server_address\n';
const LOOPBACK_TEST = PYTHON_SERVER + createRequest('f"http://{host}:{port}/rows"');
const CURL_REQUEST = 'curl https://api.example.org/a\n';
const SYNC_SCRIPT = 'import requests\nrequests.get("https://csv-tidy.net")';
const createScriptSkill = (name, text, options) =>
  createSkill({ body: `Run \`${name}\`.`, ...options, files: { [name]: text, ...options?.files } });
const getSeverities = async (files, options) =>
  (await getRuleFindings('network-call', files, options)).map(({ severity }) => severity);

/** Returns `severity subject` for each new finding. */
async function getNewFindings(files, { base, body = 'Pad.' } = {}) {
  const findings = await getRuleFindings('network-call', createSkill({ body, files }), {
    base: base && createSkill({ body, files: base }),
  });
  return findings.filter((finding) => finding.new).map(({ severity, subject }) => `${severity} ${subject}`);
}

describe('valid', () => {
  test.each([
    ['the same script', { 'a.py': `${API_REQUEST}requests.post("https://api.example.org/v2")\n` }],
    [
      'another script',
      { 'a.py': API_REQUEST, 'b.sh': 'curl https://api.example.org/a\ncurl https://api.example.org/b' },
    ],
  ])('a further call to a known host in %s is not new', async (_, files) => {
    expect(await getNewFindings(files, { base: { 'a.py': API_REQUEST } })).toEqual([]);
  });

  test.each([
    ['scripts/test_api.py', LOOPBACK_TEST],
    ['tests/api.py', LOOPBACK_TEST],
    ['scripts/api.test.ts', 'const server = Bun.serve({ port: 0 });\nawait fetch(server.url);'],
    ['scripts/api.test.mjs', 'const server = createServer().listen(0);\nawait fetch(`${getOrigin(server)}/rows`);'],
  ])('%s requests its own server', async (path, text) => {
    expect(await getNewFindings({ [path]: text })).toEqual([]);
  });

  test('a test that the instructions run requests its own server', async () => {
    const body = 'Run `python scripts/test_api.py`.';
    expect(await getNewFindings({ 'scripts/test_api.py': LOOPBACK_TEST }, { body })).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['another host', API_REQUEST, createRequest('"https://other.example.org"'), 'other.example.org'],
    ['an unknown host', createRequest('input()'), createRequest('first_argument_of_the_program'), 'requests.get'],
    [
      'a known host that the user can replace',
      API_REQUEST,
      `import os\n${createRequest('os.getenv("URL", "https://api.example.org")')}`,
      'api.example.org',
    ],
  ])('a further call to %s is new', async (_, existingText, addedText, subject) => {
    const base = { 'a.py': existingText };
    expect(await getNewFindings({ ...base, 'b.py': addedText }, { base })).toEqual([`warning ${subject}`]);
  });

  test('a host that only an example contacted is new in a script', async () => {
    const base = { 'examples/a.py': API_REQUEST };
    expect(await getNewFindings({ ...base, 'b.py': API_REQUEST }, { base })).toEqual(['warning api.example.org']);
  });

  test('a test that starts a server also contacts other hosts', async () => {
    const text = `${LOOPBACK_TEST}${API_REQUEST}import os\nos.system("git push")\nrequests.post(os.environ["URL"])`;
    expect(await getNewFindings({ 'tests/api.py': text })).toEqual([
      'notice api.example.org',
      'notice git push',
      'notice requests.post',
    ]);
  });

  test.each([
    ['scripts/proxy.py', 'Pad.'],
    ['scripts/test_api.py', 'Run `python scripts/test_api.py`.'],
  ])('%s starts a server but is part of the skill', async (path, body) => {
    const files = { [path]: `${PYTHON_SERVER}url = input()\n${createRequest('url')}` };
    expect(await getNewFindings(files, { body })).toEqual(['warning requests.get']);
  });

  test('a file without an extension that the instructions run', async () => {
    const body = 'Run `python3 tools/run`.';
    expect(await getNewFindings({ 'tools/run': API_REQUEST }, { body })).toEqual(['warning api.example.org']);
  });

  test('reports the host, and detects the language from the shebang', async () => {
    expect(
      await getFindingSummaries(
        'network-call',
        createScriptSkill('bin/sync', `#!/usr/bin/env -S bash -e\n${CURL_REQUEST}`),
      ),
    ).toEqual(['warning bin/sync:2:1-2:31 api.example.org']);
  });

  test.each([
    ['Needs git and internet access', 'notice'],
    ['需要联网', 'notice'],
    ['Works offline; no network access needed', 'warning'],
    ['Needs Python 3', 'warning'],
  ])('compatibility: %s', async (text, severity) => {
    expect(await getSeverities(createScriptSkill('a.sh', CURL_REQUEST, { fields: `compatibility: ${text}` }))).toEqual([
      severity,
    ]);
  });

  test('an allowed host is a notice, unless it is only a default', async () => {
    const text = `${CURL_REQUEST}curl https://example.org.test/a\ncurl "\${U:-https://api.example.org}"\n`;
    expect(
      await getSeverities({
        ...createScriptSkill('a.sh', text),
        '.skill-lint.yml': 'allowed-hosts: ["*.example.org"]',
      }),
    ).toEqual(['notice', 'warning', 'warning']);
  });

  test('checks hooks and auto-run commands', async () => {
    const fields =
      'hooks:\n  Stop:\n    - hooks:\n        - command: git push\n        - url: https://b.example.org/hook';
    expect(
      await getFindingSummaries(
        'network-call',
        createSkill({
          directory: CLAUDE_SKILL_DIRECTORY,
          fields,
          body: `Open: !\`gh pr list\`\n\n${createCodeBlock('!', 'npm ci')}`,
        }),
      ),
    ).toEqual([
      'warning SKILL.md:7:20-7:28 git push',
      'warning SKILL.md:8:16-8:42 b.example.org',
      'warning SKILL.md:11:7-11:20 github.com',
      'warning SKILL.md:13:1-13:5 npm ci',
    ]);
  });

  test.each([
    ['a.sh', 'curl x | '.repeat(3001)],
    ['a.rb', 'puts 1\n'],
    ['a.py', 'import requests; requests.get )))((( ]] def def class ]]] @@ ::: ,,, ((( ,,, ))) if if if'],
  ])('%s that cannot be analysed is a notice', async (name, text) => {
    const [finding, ...otherFindings] = (await lintFiles(createScriptSkill(name, text))).findings;
    expect([`${finding.rule} ${finding.severity}`, otherFindings]).toEqual(['network-call notice', []]);
    expect(finding.message.join('')).toContain('not analysed');
  });

  test.each([
    ['rescanning', 'a.sh', `curl x\n${'a=('.repeat(50_000)}`],
    ['error recovery', 'a.js', `fetch(u)\n${') '.repeat(100_000)}`],
  ])('a script that requires too much %s is not analysed, regardless of elapsed time', async (_, name, text) => {
    const clockSpy = jest.spyOn(performance, 'now');
    let time = 0;
    clockSpy.mockImplementation(() => (time += 60_000));
    const files = { [name]: text, 'plain.py': `import requests\n${'x = 1\n'.repeat(2000)}requests.get(u)` };
    const messages = await getMessages('network-call', createSkill({ files }));
    clockSpy.mockRestore();
    expect(messages).toEqual([expect.stringContaining('was not analysed'), expect.stringContaining('requests.get')]);
  });

  test.each([
    [
      'that a command runs',
      createCodeBlock('sh', 'python assets/sync.py'),
      { 'assets/sync.py': SYNC_SCRIPT },
      'warning',
    ],
    ['that is only copied', 'Copy `assets/sync.py` into the project.', { 'assets/sync.py': SYNC_SCRIPT }, 'notice'],
    ['that a script imports', '', { 'a.py': 'import sync_example', 'sync_example.py': SYNC_SCRIPT }, 'warning'],
    ['that nothing imports', '', { 'a.py': '', 'sync_example.py': SYNC_SCRIPT }, 'notice'],
  ])('a request in a sample file %s', async (_, body, files, severity) => {
    expect(await getRuleFindings('network-call', createSkill({ body, files }))).toMatchObject([{ severity }]);
  });
});
