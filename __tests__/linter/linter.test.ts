import { Linter } from '../../src/linter/linter.js';
import { createMemoryFileSystem, createSkill, lintFiles, SKILL_FILE_PATH, VALID_SKILL_TEXT } from '../support/lint.js';

const createNamedSkill = (name, parts) =>
  createSkill({
    directory: `skills/${name}`,
    name,
    description: `Use for ${name} work.`,
    body: `All about ${name}.`,
    ...parts,
  });
const formatFindings = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const getNewFindings = async (base, head) =>
  formatFindings(
    (await lintFiles(head, { base })).findings.filter((finding) => finding.new && finding.severity !== 'notice'),
  );

test('reads only SKILL.md of an unchanged skill, once, and no file if no skill changed', async () => {
  const unchanged = createNamedSkill('other', { files: { 'a.md': '', 'a.py': '' } });
  const getReadPaths = async (head) => {
    const paths = [];
    const createSpyFileSystem = (files) => {
      const fileSystem = createMemoryFileSystem({ ...unchanged, ...files });
      return { ...fileSystem, readFile: (entry, limit) => (paths.push(entry.path), fileSystem.readFile(entry, limit)) };
    };
    await new Linter().check({
      head: createSpyFileSystem(head),
      base: createSpyFileSystem(createSkill()),
      tokens: 'if-changed',
    });
    return paths.sort();
  };
  expect((await getReadPaths(createSkill({ body: 'Pad.' }))).filter((path) => path !== SKILL_FILE_PATH)).toEqual([
    'skills/other/SKILL.md',
  ]);
  expect(await getReadPaths({ ...createSkill(), 'README.md': '' })).toEqual([]);
});

describe('a skill at the root of a large repository', () => {
  const createUnrelatedFiles = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`app/${index}.txt`, '']));
  const skillFiles = {
    'SKILL.md': `${VALID_SKILL_TEXT}Look in \`app/\`, and read [the guide](zz/guide.md).\n`,
    'zz/guide.md': '[a](gone.md)',
    'scripts/sync.sh': 'curl https://example.org',
    'docs/page.md': '[b](gone.md)',
  };

  test('is checked in every file that it uses', async () => {
    const { findings } = await lintFiles({ ...createUnrelatedFiles(5001), ...skillFiles });
    expect(findings.map(({ severity, rule, file }) => `${severity} ${rule} ${file}`)).toEqual([
      'warning network-call scripts/sync.sh',
      'warning missing-file zz/guide.md',
    ]);
  });

  test('gets no new finding when the repository grows or shrinks past the limit', async () => {
    const [small, large] = [4990, 5001].map((count) => ({ ...createUnrelatedFiles(count), ...skillFiles }));
    expect([await getNewFindings(small, large), await getNewFindings(large, small)]).toEqual([[], []]);
  });
});
