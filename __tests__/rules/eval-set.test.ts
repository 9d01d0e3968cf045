import { createSkill, getRuleFindings } from '../support/lint.js';

const getSubjects = async (files, options) =>
  (await getRuleFindings('eval-set', files, options)).map(({ subject }) => subject);
const createEvalSet = (content, name = 'evals.json') =>
  createSkill({
    body: 'Pad.',
    files: { [`evals/${name}`]: typeof content === 'string' ? content : JSON.stringify(content) },
  });

describe('valid', () => {
  test.each([
    ['one case expects another skill', createEvalSet([{ expected_skill: 'csv-sort' }, { expected_skill: 'csv-tidy' }])],
    ['a name with a plugin prefix', createEvalSet({ skill_name: 'tables:csv-tidy', evals: [] })],
    ['an unknown structure', createEvalSet({ skill_name: 'other', cases: [] })],
    ['an input file with invalid JSON', createEvalSet('{', 'files/broken.json')],
  ])('%s', async (_, files) => {
    expect(await getSubjects(files)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['a truncated eval set', createEvalSet('{ "evals": ['), ['syntax']],
    ['a truncated trigger set', createEvalSet('[{', 'trigger_eval.json'), ['syntax']],
    ['the name of another skill', createEvalSet({ skill_name: 'csv-clean', evals: [] }), ['csv-clean']],
    [
      'no case expects this skill',
      createEvalSet([{ expected_skill: 'csv-clean' }, { expected_skill: null }]),
      ['csv-clean'],
    ],
  ])('%s', async (_, files, expected) => {
    expect(await getSubjects(files)).toEqual(expected);
  });

  test.each([
    '{ "evals": [{ "prompt": "csv-clean" }],\n"skill_name": "csv-clean" }',
    '[{ "query": "csv-clean",\n"expected_skill": "csv-clean" }]',
  ])('the location is the name, not an equal string before it: %j', async (text) => {
    expect(await getRuleFindings('eval-set', createEvalSet(text))).toMatchObject([{ line: 2 }]);
  });
});
