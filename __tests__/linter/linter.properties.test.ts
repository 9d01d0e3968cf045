import * as fc from 'fast-check';
import { SourceFile } from '../../src/core/source-file.js';
import { toJsonReport } from '../../src/formatters/json.js';
import { getTotalDelta } from '../../src/formatters/metrics.js';
import { runInWorkspace } from '../../src/frontends/workspace.js';
import { Linter } from '../../src/linter/linter.js';
import { getPropertyParameters, markdownArbitrary, repositoryArbitrary } from '../support/arbitraries.js';
import { createMemoryFileSystem, createSkill, lintFiles } from '../support/lint.js';
import { GIT_ENV, Repository } from '../support/repository.js';

const assertProperty = (count, ...property) => fc.assert(fc.property(...property), getPropertyParameters(count));

test('no input crashes the engine, and every range lies inside its file', () =>
  assertProperty(200, repositoryArbitrary, async (files) => {
    for (const { file, line, column, endLine, endColumn } of (
      await lintFiles(files, { tokens: 'always', isBreakdownEnabled: true })
    ).findings) {
      const text = typeof files[file] === 'string' ? files[file] : undefined;
      if (text === undefined) continue;
      const lineLengths = new SourceFile(file, text).text.split('\n').map((lineText) => [...lineText].length);
      expect(Math.min(line, column, endColumn)).toBeGreaterThanOrEqual(1);
      expect(endLine > line || (endLine === line && endColumn >= column)).toBe(true);
      expect(column).toBeLessThanOrEqual(lineLengths[line - 1] + 1);
      expect(endColumn).toBeLessThanOrEqual(lineLengths[endLine - 1] + 1);
    }
  }));

test('the work tree and the same commit give the same report', () =>
  assertProperty(10, repositoryArbitrary, async (files) => {
    const repo = new Repository().write(files);
    const createReport = (head) =>
      runInWorkspace({ cwd: repo.root, env: GIT_ENV, head }, async ({ options }) =>
        toJsonReport(await new Linter().check(options)),
      );
    const untrackedReport = await createReport();
    repo.commit();
    expect(await createReport()).toEqual(untrackedReport);
    expect(await createReport('HEAD')).toEqual(untrackedReport);
  }));

test('a project compared with itself has no new findings and no deltas', () =>
  assertProperty(50, repositoryArbitrary, async (files) => {
    const report = await lintFiles(files, { base: files, scope: 'all', tokens: 'always' });
    expect([report.findings.filter((finding) => finding.new), report.fixed]).toEqual([[], []]);
    expect(report.skills.map(({ head }) => head)).toEqual(report.skills.map(({ base }) => base));
    expect(report.totals.head).toEqual(report.totals.base);
  }));

test('swapping base and head negates the deltas', () =>
  assertProperty(50, repositoryArbitrary, repositoryArbitrary, async (a, b) => {
    const [forwardReport, reverseReport] = [
      await lintFiles(a, { base: b, tokens: 'always' }),
      await lintFiles(b, { base: a, tokens: 'always' }),
    ];
    for (const level of ['l1', 'l2', 'l3', 'lines'])
      expect(getTotalDelta(forwardReport, level) + getTotalDelta(reverseReport, level)).toBe(0);
    expect(getTotalDelta(forwardReport, 'l1')).toBe(forwardReport.totals.head.l1 - forwardReport.totals.base.l1);
  }));

test('unrelated lines added above a finding never make it new', () =>
  assertProperty(100, markdownArbitrary, fc.integer({ min: 1, max: 5 }), async (text, count) => {
    const createSkillWithPrefix = (prefix) =>
      createSkill({ body: `${prefix}Start.\n\n${text}`, files: { 'a.md': `${prefix}Start.\n\n${text}` } });
    const report = await lintFiles(createSkillWithPrefix('Trim each cell.\n\n'.repeat(count)), {
      base: createSkillWithPrefix(''),
    });
    expect(report.findings.filter((finding) => finding.new)).toEqual([]);
  }));

test('a second round of fixes changes nothing', () =>
  assertProperty(100, repositoryArbitrary, async (files) => {
    const fileFixes = await new Linter().planFixes({ head: createMemoryFileSystem(files) });
    const fixedFiles = { ...files, ...Object.fromEntries(fileFixes.map(({ path, after }) => [path, after])) };
    expect(await new Linter().planFixes({ head: createMemoryFileSystem(fixedFiles) })).toEqual([]);
  }));

test('CRLF gives the same findings and counts as LF', () =>
  assertProperty(50, repositoryArbitrary, async (files) => {
    const convertLineEndings = (lineEnding) =>
      Object.fromEntries(
        Object.entries(files).map(([path, file]) => [
          path,
          typeof file === 'string' ? file.replaceAll('\r', '').replaceAll('\n', lineEnding) : file,
        ]),
      );
    const isRuleSelected = ({ meta }) => meta.id !== 'script-line-endings';
    const createReport = async (lineEnding) =>
      toJsonReport(await lintFiles(convertLineEndings(lineEnding), { tokens: 'always', isRuleSelected }));
    expect(await createReport('\r\n')).toEqual(await createReport('\n'));
  }));
