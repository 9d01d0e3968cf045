import { createSkill, getRuleFindings } from '../support/lint.js';

describe('valid', () => {
  test.each(['整理表格。当行不齐时使用。', 'Nettoie les fichiers CSV et complète les lignes.', '表を整理します。'])(
    '%s',
    async (description) => {
      expect(await getRuleFindings('description-quality', createSkill({ description }))).toEqual([]);
    },
  );
});

describe('invalid', () => {
  test.each([
    ['Helps with documents.', 'vague'],
    ['I can tidy CSV files when rows are ragged.', 'first-person'],
    ['Pads the short rows of CSV files.', 'no-trigger'],
    ['整理表格并补齐短行。', 'no-trigger'],
  ])('%s', async (description, subject) => {
    expect(await getRuleFindings('description-quality', createSkill({ description }))).toMatchObject([{ subject }]);
  });
});
