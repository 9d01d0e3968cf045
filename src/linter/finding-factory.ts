import type { ComparableFinding } from '../baseline/finding-matching.js';
import type { Settings } from '../config/resolved-config.js';
import { CheckError, getErrorMessage } from '../core/check-error.js';
import { getOrCompute } from '../core/collections.js';
import { applyEdits } from '../core/edits.js';
import { type Finding, type Fix, type Severity } from '../core/finding.js';
import { msg } from '../core/message.js';
import { redactCredentials } from '../core/redact-credentials.js';
import type { SourceFile, Span } from '../core/source-file.js';
import type { FileIndex } from '../fs/file-index.js';
import { createRedactor } from '../parsers/secrets/redact-secrets.js';
import type { ProjectSource } from '../project/discovery.js';
import type { Skill } from '../project/skill.js';
import { IGNORE_ADVICE, isCheckedInFull } from '../project/skill-kind.js';
import type { MaybeAsyncIterable, ReportDescriptor, Rule } from '../rules/rule.js';

const MAX_EXCERPT_PREFIX_LENGTH = 160;
const MAX_EXCERPT_LENGTH = 400;
const MAX_SUGGESTION_LENGTH = 8000;

type FindingLocation = Pick<Finding, 'line' | 'column' | 'endLine' | 'endColumn' | 'excerpt' | 'fix'>;

const WHOLE_FILE_LOCATION: FindingLocation = {
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 1,
  excerpt: { text: '', column: 1 },
};

/** Collects the results of one rule on `targetName`. If the rule throws, the check fails instead of passing. */
export async function runRule<Item>(
  rule: Rule,
  targetName: string,
  run: () => MaybeAsyncIterable<Item> | undefined,
): Promise<Item[]> {
  try {
    const items = run() ?? [];
    if (Symbol.iterator in items) return [...items];
    const collected: Item[] = [];
    for await (const item of items) collected.push(item);
    return collected;
  } catch (error) {
    if (error instanceof CheckError) throw error;
    throw new CheckError(
      `The rule ${rule.meta.id} failed on ${targetName}: ${getErrorMessage(error)}. This is a bug in skill-lint. Please report it.`,
      {
        cause: error,
      },
    );
  }
}

/** Returns a function that converts a `ReportDescriptor` to a finding, or to none if the config disables it. */
export function createFindingFactory(
  { config, fileIndex }: ProjectSource,
  secrets: readonly string[],
): (
  rule: Rule,
  skill: Pick<Skill, 'directory' | 'skillFilePath' | 'kind'>,
  descriptor: ReportDescriptor,
) => ComparableFinding[] {
  const redact = createRedactor(secrets);
  const redactedTexts = new Map<SourceFile, string>();
  const getLocation = ({ file, span = { start: 0, end: 0 }, fix }: ReportDescriptor): FindingLocation => {
    if (typeof file === 'string') return WHOLE_FILE_LOCATION;
    const redactedText = getOrCompute(redactedTexts, file, () => redact(file.text));
    const end = file.getPosition(span.end);
    const range = { ...file.getPosition(span.start), endLine: end.line, endColumn: end.column };
    return {
      ...range,
      excerpt: createExcerpt(file, redactedText, span),
      fix: fix && addReplacementLines(fix, file, redactedText),
    };
  };
  return (rule, { directory, skillFilePath, kind }, descriptor) => {
    const {
      file,
      subject,
      digest,
      groupKey,
      actualValue,
      limit,
      related,
      evidence,
      matchKeys = [{ name: subject }],
    } = descriptor;
    const path = typeof file === 'string' ? file : file.path;
    const configured = config.getSettings(path).rules[rule.meta.id];
    if (configured === 'off' || config.isIgnored(path)) return [];
    const isDowngraded =
      !isCheckedInFull({ kind }) && rule.meta.extendsTo !== 'unloaded' && rule.meta.extendsTo !== kind;
    const severity = isDowngraded
      ? 'notice'
      : resolveSeverity(descriptor.severity ?? rule.meta.severity, rule.meta.severity, configured);
    const needsIgnoreAdvice = kind === 'sample' && severity === 'error' && rule.meta.extendsTo !== 'unloaded';
    const message = needsIgnoreAdvice ? msg`${descriptor.message} ${IGNORE_ADVICE}` : descriptor.message;
    const finding: Finding = {
      rule: rule.meta.id,
      severity,
      skill: directory,
      ...(descriptor.isPathFinding ? { file: path } : resolveFindingPaths(fileIndex, path)),
      // A fixture may be invalid on purpose, so it gets no fix.
      ...getLocation(isDowngraded ? { ...descriptor, fix: undefined } : descriptor),
      ...{ subject, digest, groupKey, message, actualValue, referenceChain: descriptor.chain, related },
      new: true,
    };
    const budget =
      limit === undefined
        ? undefined
        : { limit, tolerance: computeTolerance(limit, config.getSettings(skillFilePath)) };
    return [{ finding, skill: directory, file: path, matchKeys, budget, evidence }];
  };
}

export function resolveFindingPaths(fileIndex: FileIndex, path: string): Pick<Finding, 'file' | 'logicalPath'> {
  const file = fileIndex.getRealPath(path);
  return file === path ? { file } : { file, logicalPath: path };
}

/** Returns the `configured` severity. A notice from a rule with a higher `ruleDefault` stays a notice. */
function resolveSeverity(reported: Severity, ruleDefault: Severity, configured = reported): Severity {
  return reported === 'notice' && ruleDefault !== 'notice' ? reported : configured;
}

const computeTolerance = (limit: number, { budgets }: Settings): number =>
  Math.floor((limit * parseFloat(String(budgets.tolerance))) / 100);

function createExcerpt(file: SourceFile, redactedText: string, span: Span): Finding['excerpt'] {
  const line = file.getEnclosingLineSpan(span.start);
  const start = Math.max(line.start, span.start - MAX_EXCERPT_PREFIX_LENGTH);
  // Redacts a wider range than the excerpt, so that a credential is detected even if the excerpt truncates it.
  const rangeStart = Math.max(line.start, start - MAX_EXCERPT_LENGTH);
  const text = redactCredentials(redactedText.slice(rangeStart, Math.min(line.end, start + 2 * MAX_EXCERPT_LENGTH)))
    .slice(start - rangeStart, start - rangeStart + MAX_EXCERPT_LENGTH)
    .replace(/^[\uFEFF\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, '');
  return { text, column: file.getPosition(start).column };
}

function addReplacementLines(fix: Fix, file: SourceFile, redactedText: string): Fix {
  const [editsStart, editsEnd] = [fix.edits[0]?.start ?? 0, fix.edits.at(-1)?.end ?? 0];
  const lineSpan = { start: file.getEnclosingLineSpan(editsStart).start, end: file.getEnclosingLineSpan(editsEnd).end };
  const before = file.slice(lineSpan);
  if (
    before.length > MAX_SUGGESTION_LENGTH ||
    before !== redactCredentials(redactedText.slice(lineSpan.start, lineSpan.end))
  )
    return fix;
  return {
    ...fix,
    lines: {
      first: file.getPosition(editsStart).line,
      last: file.getPosition(editsEnd).line,
      after: applyEdits(before, fix.edits, lineSpan.start),
    },
  };
}
