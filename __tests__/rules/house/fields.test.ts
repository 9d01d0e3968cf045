import { createConfigFile, createSkill, getRuleFindings } from '../../support/lint.js';

const createHouseRule = (spec) => createConfigFile(`house-rules:\n  own: { ${spec} }`);
const getSubjects = async (spec, files) =>
  (await getRuleFindings('house/own', { ...files, ...createHouseRule(spec) })).map(({ subject }) => subject);

describe('valid', () => {
  test.each([
    ['field: owner, require: true', 'owner: false'],
    [String.raw`field: version, require: '^\d\.\d$'`, 'version: 1.0'],
    ['field: metadata.a.b, require: true', 'metadata:\n  a.b: x'],
    ['field: allowed-tools, forbid: Bash', 'allowed-tools: Read'],
    ['field: owner, require: true', 'a: ['],
  ])('%s, on %j', async (spec, fields) => {
    expect(await getSubjects(spec, createSkill({ fields }))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['field: owner, require: true', '', ['owner']],
    ['field: owner, require: true', 'owner: ""', ['owner']],
    ['field: tags, require: "^[a-z]+$"', 'tags: [rows, CSV]', ['CSV']],
    ['field: model, forbid: true', 'model:', ['model']],
    ['field: allowed-tools, forbid: Bash', 'allowed-tools:\n  - Read\n  - Bash(rm)', ['Bash(rm)']],
  ])('%s, on %j', async (spec, fields, expected) => {
    expect(await getSubjects(spec, createSkill({ fields }))).toEqual(expected);
  });
});
