import { createConfigFile, createSkill } from '../support/lint.js';
import { Repository } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';
import { createNamedSkill, createSkills, runEvent, startFakeGitHub } from '../support/scenario.js';

const NETWORK_CALL_OPTIONS = { body: 'Run `a.sh`.', files: { 'a.sh': 'curl https://a.example.org\n' } };
const FILES_WITH_FINDINGS = {
  ...createNamedSkill('a-broken', { body: 'See [a](gone.md).' }),
  ...createSkills(10, NETWORK_CALL_OPTIONS),
};

test('errors are printed last, and long output ends with suggested commands', async () => {
  const { stdout } = await runBuiltCli(new Repository().write(FILES_WITH_FINDINGS));
  expect(stdout.indexOf('error missing-file')).toBeGreaterThan(stdout.lastIndexOf('network-call'));
  expect(stdout).toMatch(/Next\n {2}skill-lint --quiet /);
});

test('--quiet and --rule filter the output and do not affect the exit status', async () => {
  const repo = new Repository().write(FILES_WITH_FINDINGS);
  expect(await runBuiltCli(repo, ['--quiet', '--format', 'line'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^skills\/a-broken\/SKILL\.md:6:9: error missing-file: [^\n]+\n$/),
  });
  const { status, stdout } = await runBuiltCli(repo, ['--rule', 'network-call']);
  expect([status, stdout.includes('missing-file'), stdout.includes('1 not shown.')]).toEqual([1, false, true]);
  expect(await runBuiltCli(repo, ['--rule', 'network-cal'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean network-call?'),
  });
});

test('explain includes house rules', async () => {
  const repo = new Repository().write({
    ...createSkill(),
    ...createConfigFile('house-rules: { done: { text: SKILL.md, forbid: TODO } }'),
  });
  expect((await runBuiltCli(repo, ['explain', 'house/done'])).stdout).toContain('The rule forbids a match of `TODO`.');
  expect((await runBuiltCli(repo, ['explain'])).stdout).toContain('house/done');
});

describe('--format summary', () => {
  const PLUGIN_FILES = {
    ...createNamedSkill('plain'),
    ...createNamedSkill('online', NETWORK_CALL_OPTIONS),
    '.claude-plugin/plugin.json': '{"name":"tables"}',
  };

  test('has a row for each skill and each listing', async () => {
    const { stdout } = await runBuiltCli(new Repository().write(PLUGIN_FILES), ['--format', 'summary']);
    expect(stdout).toMatch(/skills\/plain .*\nskills\/online .* 1 +network, programs\n/);
    expect(stdout).toMatch(/tables +Claude Code +2 .* 23,650 characters/);
  });

  test('is the job summary of a run with no base', async () => {
    const { summary } = await runEvent(await startFakeGitHub(PLUGIN_FILES), 'workflow_dispatch', {});
    expect(summary).toMatch(/\| `skills\/online` \|.*\| 1 \| network, programs \|/);
    expect(summary).toContain('| `tables` | Claude Code | 2 |');
  });
});
