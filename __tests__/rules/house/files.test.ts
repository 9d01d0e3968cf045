import {
  createCodeBlock,
  createConfigFile,
  createSkill,
  getFindingSummaries,
  getRuleFindings,
} from '../../support/lint.js';

const createHouseRule = (spec) => createConfigFile(`house-rules:\n  own: { ${spec} }`);
const getSubjects = async (spec, files) =>
  (await getRuleFindings('house/own', { ...files, ...createHouseRule(spec) })).map(({ subject }) => subject);
const FILES = createSkill({
  body: `# Tidy\r\n\r\n${createCodeBlock('md', '## Usage')}`,
  files: { 'a.md': 'é😀 TODO\r\nTODO\r\n', 'run.sh': '' },
});

describe('valid', () => {
  test.each(['file: "*.sh", require: true', 'file: "*.py", require: true, paths: [other]'])('%s', async (spec) => {
    expect(await getSubjects(spec, FILES)).toEqual([]);
  });

  test('a pattern that would cause catastrophic backtracking', async () => {
    expect(await getSubjects('text: SKILL.md, forbid: "(a+)+b"', createSkill({ body: 'a'.repeat(20_000) }))).toEqual(
      [],
    );
  });
});

describe('invalid', () => {
  test.each([
    [String.raw`text: a.md, forbid: 'TODO\nTODO'`, ['TODO\nTODO']],
    ['text: "*.md", require: Tidy', ['required']],
    ['text: notes.md, require: Tidy', ['notes.md']],
    ['heading: SKILL.md, require: Usage', ['required']],
    ['heading: SKILL.md, forbid: "(?i)^tidy$"', ['Tidy']],
    ['file: "*", forbid: "[.]sh$"', ['run.sh']],
    ['file: "*", require: "[.]md$"', ['run.sh']],
  ])('%s', async (spec, expected) => {
    expect(await getSubjects(spec, FILES)).toEqual(expected);
  });

  test('a match has the correct range in a file with CRLF line endings', async () => {
    expect(
      await getFindingSummaries('house/own', { ...FILES, ...createHouseRule('text: "*.md", forbid: TODO$') }),
    ).toEqual(['error a.md:1:4-1:8 TODO', 'error a.md:2:1-2:5 TODO']);
  });

  test('a change that only adds a forbidden nested skill is new', async () => {
    const base = { ...createSkill(), ...createHouseRule('file: "*/SKILL.md", forbid: true') };
    const head = { ...base, ...createSkill({ directory: 'skills/csv-tidy/inner', name: 'inner' }) };
    expect(await getRuleFindings('house/own', head, { base })).toMatchObject([
      { subject: 'inner/SKILL.md', new: true },
    ]);
  });
});
