// Explains the verdict on each reference in one file.
import { hasLinkSyntax, type MarkdownReference } from '../analysis/references/markdown-references.js';
import type { Resolution } from '../analysis/references/resolver.js';
import type { ScriptReference } from '../analysis/references/script-references.js';
import type { FileRole } from '../classify/file-role.js';
import { CheckError } from '../core/check-error.js';
import type { Finding, Severity } from '../core/finding.js';
import { getRelativePath } from '../core/paths.js';
import { collectSecretValues, redactSecrets } from '../parsers/secrets/redact-secrets.js';
import { findContainingSkill } from '../project/discovery.js';
import type { SkillClassification } from '../project/skill-kind.js';
import { decideReferences, type Decision } from '../rules/missing-file/decision.js';
import { missingFile } from '../rules/missing-file/missing-file.js';
import { findExclusion } from '../rules/missing-file/proofs.js';
import type { ContentCache } from './content-cache.js';
import type { LintPlan } from './lint-plan.js';
import { loadSkillPair } from './lint-skill.js';
import { loadSkillContext } from './load-containing-skill.js';

export interface ReferenceTrace {
  readonly line: number;
  readonly column: number;
  /** The specifier, as in a finding. */
  readonly subject: string;
  readonly form: (MarkdownReference | ScriptReference)['form'];
  readonly resolution: string;
  /** The reported severity, after the skill's kind, the config and suppressions are applied. */
  readonly severity: Severity | 'silent';
  /** The proof or the heuristic case that decided. Absent for a reference that resolves. */
  readonly reason?: string;
}

export interface FileTrace extends SkillClassification {
  readonly file: string;
  readonly skill: string;
  readonly role: FileRole;
  readonly isReachable: boolean;
  /** False for a file that is neither Markdown nor a script, is over a limit, or is not part of a root skill. */
  readonly isParsed: boolean;
  readonly references: readonly ReferenceTrace[];
}

/** `findings` are the result of checking `plan`. Throws a `CheckError` if `path` is not a file of a skill. */
export async function traceFile(
  path: string,
  plan: LintPlan,
  findings: readonly Finding[],
  cache: ContentCache,
): Promise<FileTrace> {
  const directory = findContainingSkill(plan.head, path)?.directory;
  const pair = plan.pairs.find(({ head }) => head !== undefined && head === directory);
  const read = cache.createReader();
  const { head, base, change } = await loadSkillPair(
    {
      head: await loadSkillContext(plan.head, pair?.head, read),
      base: plan.base && (await loadSkillContext(plan.base, pair?.base, read)),
    },
    { read, readShared: read, linkCache: cache.links },
    plan.base?.fileIndex,
  );
  if (!head?.skill.entries.has(getRelativePath(head.skill.directory, path)))
    throw new CheckError(`${path} is not a file in a skill. Pass --trace a skill's file, such as its SKILL.md.`);

  const { skill, referenceGraph } = head;
  const decisions = await decideReferences(head, change);
  const decisionsByReference = new Map(decisions.map((decision) => [decision.features.reference, decision]));
  const severitiesByPosition = new Map(
    findings
      .filter(({ rule, file, logicalPath }) => rule === missingFile.meta.id && (logicalPath ?? file) === path)
      .map(({ line, column, severity }) => [`${line}:${column}`, severity]),
  );
  const references = [...new Set([...(await referenceGraph.getAllReferences()), ...decisionsByReference.keys()])]
    .filter(({ source, specifier }) => source.path === path && specifier !== '')
    .sort((a, b) => a.start - b.start)
    .map((reference) => traceReference(reference, decisionsByReference.get(reference), severitiesByPosition));
  const trace: FileTrace = {
    file: path,
    skill: skill.directory,
    kind: skill.kind,
    kindReason: skill.kindReason,
    role: await head.getFileRole(path),
    isReachable: (await referenceGraph.getReachablePaths()).has(path),
    isParsed: [...head.documents, ...head.scripts].some(({ source }) => source?.path === path),
    references,
  };
  return redactSecrets(trace, await collectSecretValues([...head.sourceFiles, ...(base?.sourceFiles ?? [])]));
}

function traceReference(
  reference: MarkdownReference | ScriptReference,
  decision: Decision | undefined,
  severitiesByPosition: ReadonlyMap<string, Severity>,
): ReferenceTrace {
  const { source, start, specifier, form, resolution } = reference;
  const { line, column } = source.getPosition(start);
  const severity = severitiesByPosition.get(`${line}:${column}`) ?? 'silent';
  const defaultReason = resolution.kind === 'missing' ? 'no evidence that it refers to a file of the skill' : undefined;
  return {
    line,
    column,
    subject: specifier,
    form: 'document' in reference && hasLinkSyntax(reference) ? 'link' : form,
    resolution: describeResolution(resolution),
    severity,
    reason: decision ? describeDecision(decision, severity) : defaultReason,
  };
}

function describeResolution(resolution: Resolution): string {
  if (resolution.kind === 'unknown')
    return 'not checked: a package name, an absolute path, or a glob or variable that matches no file';
  if (resolution.kind === 'missing') return `unresolved; searched in ${resolution.baseDirectories.join(', ')}`;
  if (resolution.kind === 'external') return `${resolution.path}, outside the skill`;
  const [path = 'the skill directory', ...otherPaths] = resolution.paths;
  const method = {
    path: '',
    name: ', matched by path suffix',
    directory: ', matched as a directory',
    pattern: ', matched as a pattern',
  }[resolution.matchedBy];
  return `${path}${otherPaths.length > 0 ? ` and ${otherPaths.length} more` : ''}${method}`;
}

function describeDecision(
  { features, severity, proof, caseName }: Decision,
  reportedSeverity: Severity | 'silent',
): string {
  const exclusion = findExclusion(features);
  return [
    proof ? `proof: ${proof}` : `case: ${caseName ?? 'no heuristic matches'}`,
    exclusion !== undefined && `no proof, since ${exclusion}`,
    severity !== reportedSeverity && `changed from ${severity} by the skill's kind, the config or a suppression`,
  ]
    .filter(Boolean)
    .join('; ');
}
