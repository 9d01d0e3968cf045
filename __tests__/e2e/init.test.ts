import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createConfigFile } from '../support/lint.js';
import { Repository } from '../support/repository.js';
import { runBuiltCli, runBuiltCliJson } from '../support/run.js';
import { createNamedSkill, createSkills } from '../support/scenario.js';

const WORKFLOW_PATH = '.github/workflows/skill-lint.yml';

describe('init', () => {
  const readText = (repo, path) => readFileSync(join(repo.root, path), 'utf8');

  test("writes the README's workflow and no config, and prints the current findings", async () => {
    const repo = new Repository().write(createNamedSkill('a-broken', { body: 'See [a](gone.md).' }));
    const { status, stdout } = await runBuiltCli(repo, ['init']);
    expect([status, existsSync(join(repo.root, '.skill-lint.yml'))]).toEqual([0, false]);
    expect(stdout).toContain('1 error in 1 skill');
    expect(readFileSync('README.md', 'utf8')).toContain(`# ${WORKFLOW_PATH}\n${readText(repo, WORKFLOW_PATH)}\`\`\``);
  });

  test('overwrites nothing', async () => {
    const repo = new Repository().write({
      ...createSkills(3, { fields: 'owner: a' }),
      [WORKFLOW_PATH]: 'mine',
      ...createConfigFile('# mine'),
    });
    await runBuiltCli(repo, ['init']);
    expect([readText(repo, WORKFLOW_PATH), readText(repo, '.skill-lint.yml')]).toEqual(['mine', '# mine\n']);
  });

  test('adds no second workflow', async () => {
    const repo = new Repository().write({ '.github/workflows/ci.yml': 'steps:\n  - uses: org/skill-lint@v1\n' });
    expect((await runBuiltCli(repo, ['init'])).stdout).toContain('ci.yml already runs skill-lint.');
    expect(existsSync(join(repo.root, WORKFLOW_PATH))).toBe(false);
  });

  test('proposes a config that resolves every finding when uncommented', async () => {
    const options = {
      fields: 'owner: a',
      body: 'See [tone](../../shared/tone.md) and [the index](index.md).',
      files: { 'index.md': 'See [rows](rows.md).', 'rows.md': 'Pad.' },
    };
    const repo = new Repository().write({ ...createSkills(3, options), 'shared/tone.md': '', 'README.md': 's0 s1 s2' });
    const getReportedRules = async () => new Set((await runBuiltCliJson(repo)).findings.map(({ rule }) => rule));
    await runBuiltCli(repo, ['init']);
    expect(await getReportedRules()).toEqual(new Set(['unknown-field', 'reference-outside-skill', 'reference-depth']));
    const proposed = readText(repo, '.skill-lint.yml');
    expect(proposed).toMatch(/has-owner:[^]*listed-in: README\.md/);
    repo.write({ '.skill-lint.yml': proposed.replace(/^# /gm, '') });
    expect(await getReportedRules()).toEqual(new Set());
  });
});
