// A rule only proposes a fix. The fix is kept if linting its result shows that the finding is gone and none is added.
import { type FindingDiff, getNewFindings, getUnsuppressedFindings } from '../baseline/diff-findings.js';
import { groupBy, mapConcurrently } from '../core/collections.js';
import { applyEditsPreservingLineEndings, removeOverlappingFixes } from '../core/edits.js';
import type { Finding } from '../core/finding.js';
import { LIMITS } from '../core/limits.js';
import { FileIndex } from '../fs/file-index.js';
import { createOverlayFileSystem } from '../fs/overlay.js';
import { readText } from '../fs/read-text.js';
import type { Project } from '../project/discovery.js';
import { lintAndDiff } from './lint-and-diff.js';
import { createLintPlan } from './lint-plan.js';
import type { LintDependencies } from './lint-project.js';

/** A fix is `inconclusive` if its own line is clean, but its skill has a new finding on a line that no fix edited. */
type FixOutcome = 'verified' | 'rejected' | 'inconclusive';

/** A skill's fixes are evaluated as one batch. Later rounds bisect the inconclusive ones. */
const MAX_ROUND_COUNT = 16;

/** Returns `diff` without the fixes that fail verification. With `onlyNew`, preexisting findings also lose theirs. */
export async function verifyFixes(
  diff: FindingDiff,
  head: Project,
  onlyNew: boolean,
  dependencies: LintDependencies,
): Promise<FindingDiff> {
  const fixableFindings = (onlyNew ? getNewFindings(diff) : getUnsuppressedFindings(diff)).filter(({ fix }) => fix);
  const verifiedFindings = new Set<Finding>();
  // Each round evaluates one batch per queue. Each skill has its own queue, except that all findings in symlinked
  // files share one, because an edit to such a file can affect several skills.
  let queues = Array.from(
    groupBy(fixableFindings, ({ skill, logicalPath }) => (logicalPath === undefined ? skill : '')).values(),
    (batch): Finding[][] => [batch],
  );
  for (let round = 0; round < MAX_ROUND_COUNT && queues.length > 0; round++) {
    const findings = queues.flatMap(([batch = []]) => batch);
    const outcomes = classifyFixes(findings, await lintWithFixes(findings, head, dependencies));
    for (const queue of queues) {
      const batch = queue.shift() ?? [];
      for (const finding of batch) if (outcomes.get(finding) === 'verified') verifiedFindings.add(finding);
      if (batch.length > 1)
        queue.push(...splitInHalf(batch.filter((finding) => outcomes.get(finding) === 'inconclusive')));
    }
    queues = queues.filter((queue) => queue.length > 0);
  }
  const comparableFindings = diff.comparableFindings.map((comparable) => {
    const { finding } = comparable;
    return finding.fix && !verifiedFindings.has(finding)
      ? { ...comparable, finding: { ...finding, fix: undefined } }
      : comparable;
  });
  return { ...diff, comparableFindings };
}

function splitInHalf(findings: readonly Finding[]): Finding[][] {
  const middleIndex = Math.ceil(findings.length / 2);
  return [findings.slice(0, middleIndex), findings.slice(middleIndex)].filter((half) => half.length > 0);
}

/** Applies the fixes of `findings` in memory, runs every rule on their skills, and compares the result with `head`. */
async function lintWithFixes(
  findings: readonly Finding[],
  head: Project,
  dependencies: LintDependencies,
): Promise<FindingDiff> {
  const { fileIndex, config } = head;
  const fixedTexts = await mapConcurrently([...groupBy(findings, ({ file }) => file)], async ([path, fileFindings]) => {
    const entry = fileIndex.getEntry(path);
    const { source } = entry ? await readText(fileIndex.fileSystem, entry, LIMITS.otherFileBytes) : {};
    const edits = removeOverlappingFixes(fileFindings.map(({ fix }) => fix?.edits ?? [])).flat();
    return source ? [[path, applyEditsPreservingLineEndings(source.text, edits)] as const] : [];
  });
  const fixedIndex = await FileIndex.create(createOverlayFileSystem(fileIndex.fileSystem, new Map(fixedTexts.flat())));
  const skillFilePaths = new Map(head.skills.map(({ directory, skillFilePath }) => [directory, skillFilePath]));
  // For a finding that belongs to no skill, `skill` is already the path to select.
  const paths = Array.from(new Set(findings.map(({ skill }) => skill)), (skill) => skillFilePaths.get(skill) ?? skill);
  const plan = await createLintPlan({ fileIndex: fixedIndex, config }, head, { paths, scope: 'all' });
  return (await lintAndDiff(plan, { tokens: 'never' }, dependencies)).diff;
}

/** Returns the outcome of the fix of each of `findings`. `fixedDiff` is the result of applying them all. */
function classifyFixes(findings: readonly Finding[], fixedDiff: FindingDiff): Map<Finding, FixOutcome> {
  const getLineKey = ({ file, line }: Finding): string => `${line} ${file}`;
  const regressions = getNewFindings(fixedDiff).filter(({ severity }) => severity !== 'notice');
  const fixedLines = new Set(findings.map(getLineKey));
  const regressedLines = new Set(regressions.map(getLineKey));
  const regressedSkills = new Set(
    regressions.filter((regression) => !fixedLines.has(getLineKey(regression))).map(({ skill }) => skill),
  );
  const remainingByLine = groupBy(getUnsuppressedFindings(fixedDiff), getLineKey);
  const getOutcome = (finding: Finding): FixOutcome => {
    const { skill, rule, subject } = finding;
    const lineKey = getLineKey(finding);
    // A syntax fix also fails if its line then has an error from another rule.
    const isStillReported = remainingByLine
      .get(lineKey)
      ?.some((remaining) =>
        remaining.rule === rule
          ? remaining.subject === subject
          : rule === 'frontmatter-syntax' && remaining.severity === 'error',
      );
    if (isStillReported || regressedLines.has(lineKey)) return 'rejected';
    return regressedSkills.has(skill) ? 'inconclusive' : 'verified';
  };
  return new Map(findings.map((finding) => [finding, getOutcome(finding)]));
}
