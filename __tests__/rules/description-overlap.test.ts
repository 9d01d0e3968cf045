import { createSkill, getRuleFindings } from '../support/lint.js';

const lintDescriptions = (first, second) =>
  getRuleFindings('description-overlap', {
    ...createSkill({ directory: 'one', name: 'one', description: first }),
    ...createSkill({ directory: 'two', name: 'two', description: second }),
  });

describe('valid', () => {
  test.each([
    [
      'Generates a complete server project with tools, tests and docs in Go.',
      'Generates a complete server project with tools, tests and docs in Rust.',
    ],
    ['Merges PDF files. Use when pages are scattered.', 'Tidies CSV files. Use when rows are ragged.'],
  ])('%s', async (first, second) => {
    expect(await lintDescriptions(first, second)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    [
      'Reviews pull requests for bugs and style problems. Use before merging.',
      'Review a pull request for style problems and bugs; use before merging code.',
    ],
    [
      '整理表格文件，补齐缺失的行和表头。当表格格式混乱时使用。',
      '整理表格文件，补齐缺失的行和表头。当表格格式不齐时使用。',
    ],
  ])('%s', async (first, second) => {
    expect(await lintDescriptions(first, second)).toHaveLength(1);
  });
});
