import { createSkill, SKILL_DIRECTORY, SKILL_FILE_PATH } from '../support/lint.js';
import { createRepository } from '../support/repository.js';
import { runBuiltCli } from '../support/run.js';
import { FAKE_GITHUB_TOKEN } from '../support/secrets.js';

describe('--trace', () => {
  const body = 'Read [the rules](rules.md), `references/a.md` and `src/app.ts`.\n\nSave to `assets/out.csv`.';

  test('prints the kind of the skill, and the decision on each reference', async () => {
    const repository = createRepository(
      createSkill({ body, files: { 'rules.md': 'Pad.\n', 'references/a.md': 'Trim.\n' } }),
    );
    repository.write({ [`${SKILL_DIRECTORY}/references`]: null });
    const { status, stdout } = await runBuiltCli(repository, ['--trace', SKILL_FILE_PATH, '--base', 'HEAD']);
    expect(status).toBe(0);
    expect(stdout).toBe(`Skill: skills/csv-tidy
Kind: loaded (a skill below a skills directory)
File: skills/csv-tidy/SKILL.md
Role: content, reachable from SKILL.md

6:18 link rules.md
  resolution: skills/csv-tidy/rules.md

6:30 text references/a.md
  resolution: unresolved; searched in skills/csv-tidy, skills, .
  severity: error (proof: Removed)

6:52 text src/app.ts
  resolution: unresolved; searched in skills/csv-tidy, skills, .
  severity: silent (no evidence that it refers to a file of the skill)

8:10 text assets/out.csv
  resolution: unresolved; searched in skills/csv-tidy, skills, .
  severity: silent (case: described as an output, an example, optional or external)
`);
  });

  test('shows the kind that a fixture has in a check of the repository', async () => {
    const repository = createRepository({
      ...createSkill(),
      ...createSkill({ directory: 'tests/skills/csv-tidy', body: '[a](a.md)' }),
    });
    const { stdout } = await runBuiltCli(repository, ['--trace', 'tests/skills/csv-tidy/SKILL.md']);
    expect(stdout).toMatch(/Kind: unloaded \(a fixture[^]*severity: notice \(proof: Link; changed from error/);
  });

  test('redacts secrets', async () => {
    const { stdout } = await runBuiltCli(
      createRepository(createSkill({ body: `[a](references/${FAKE_GITHUB_TOKEN}.md)` })),
      ['--trace', SKILL_FILE_PATH],
    );
    expect(stdout).toContain('proof: Link');
    expect(stdout).not.toContain(FAKE_GITHUB_TOKEN);
  });

  test.each([['README.md'], [SKILL_DIRECTORY], [`${SKILL_DIRECTORY}/gone.md`]])('rejects %s', async (path) => {
    const { status, stderr } = await runBuiltCli(createRepository({ ...createSkill(), 'README.md': '' }), [
      '--trace',
      path,
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(path)]);
  });
});
