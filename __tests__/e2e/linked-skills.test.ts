import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE_SKILL_DIRECTORY, createSkill } from '../support/lint.js';
import { createRepository, createTemporaryDirectory, writeFiles } from '../support/repository.js';
import { runBuiltCli, runBuiltCliJson } from '../support/run.js';

const TARGET = '.agents/skills/csv-tidy';
const BROKEN = createSkill({ directory: TARGET, body: 'See [the rules](references/rules.md).' });
const OTHER = createSkill({
  directory: '.claude/skills/other',
  name: 'other',
  description: 'Use when sorting columns.',
});
const listErrorsAndWarnings = ({ findings }) =>
  findings
    .filter(({ severity }) => severity !== 'notice')
    .map(({ severity, rule, file }) => `${severity} ${rule} ${file}`);

function createHome(getLinks, files = BROKEN) {
  const home = createTemporaryDirectory();
  writeFiles(home, { ...files, ...getLinks(home) });
  return home;
}

describe('outside a repository', () => {
  describe.each([
    ['a relative link to a skill', () => ({ [CLAUDE_SKILL_DIRECTORY]: { link: `../../${TARGET}` } })],
    ['an absolute link to a skill', (home) => ({ [CLAUDE_SKILL_DIRECTORY]: { link: join(home, TARGET) } })],
  ])('%s', (_, getLinks) => {
    test.each([
      ['.claude/skills', [], 'csv-tidy'],
      ['.', ['.claude/skills'], CLAUDE_SKILL_DIRECTORY],
      ['.', [], TARGET],
    ])('is checked once from %s with %j', async (cwd, args, expectedPath) => {
      const report = await runBuiltCliJson(join(createHome(getLinks), cwd), args);
      expect(report.skills.map(({ path }) => path)).toEqual([expectedPath]);
      expect(listErrorsAndWarnings(report)).toEqual([`error missing-file ${expectedPath}/SKILL.md`]);
    });
  });

  test('a symlinked skills directory is followed, and a cycle terminates', async () => {
    const home = createHome(() => ({
      '.claude/skills': { link: '../.agents/skills' },
      '.agents/skills/loop': { link: '../../.claude/skills' },
    }));
    expect((await runBuiltCliJson(join(home, '.claude'))).skills.map(({ path }) => path)).toEqual(['skills/csv-tidy']);
  });

  test('a dangling link is reported', async () => {
    const home = createHome(() => ({ [CLAUDE_SKILL_DIRECTORY]: { link: '../../.agents/skills/deleted' } }), OTHER);
    expect(listErrorsAndWarnings(await runBuiltCliJson(join(home, '.claude/skills')))).toEqual([
      'warning skill-file csv-tidy',
    ]);
  });

  test('--fix does not write through the link', async () => {
    const files = createSkill({ directory: TARGET, description: 'Use for: rows' });
    const home = createHome(() => ({ [CLAUDE_SKILL_DIRECTORY]: { link: `../../${TARGET}` } }), files);
    expect((await runBuiltCli(join(home, '.claude/skills'), ['--fix'])).stderr).toContain(
      'resolves through a symbolic link',
    );
    expect(readFileSync(join(home, TARGET, 'SKILL.md'), 'utf8')).toBe(files[`${TARGET}/SKILL.md`]);
  });
});

describe('inside a repository', () => {
  const createLink = () => ({
    [CLAUDE_SKILL_DIRECTORY]: {
      link: join(
        createHome(() => ({})),
        TARGET,
      ),
    },
  });

  test('an external skill is reported and not read', async () => {
    const repo = createRepository(OTHER).write(createLink());
    for (const args of [[], ['--base', 'HEAD']])
      expect(listErrorsAndWarnings(await runBuiltCliJson(repo, args))).toEqual([
        `warning skill-file ${CLAUDE_SKILL_DIRECTORY}`,
      ]);
  });

  test.each([[[]], [['.claude/skills']]])('the error names the link if there is no other skill (%j)', async (args) => {
    expect(await runBuiltCli(createRepository(createLink()), args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(CLAUDE_SKILL_DIRECTORY),
    });
  });
});
