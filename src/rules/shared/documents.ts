import type { MarkdownReference } from '../../analysis/references/markdown-references.js';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { getFileRole, isSampleRole } from '../../classify/file-role.js';
import { getRelativePath } from '../../core/paths.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import type { Skill } from '../../project/skill.js';

/** Returns true if `document` is `SKILL.md` or is reachable from it. */
export function isDocumentReachable(
  { skill: { directory }, skillDocument, referenceGraph }: SkillAnalysis,
  document: MarkdownDocument,
): boolean {
  if (document === skillDocument) return true;
  const { path } = document.source;
  const target = referenceGraph.getReachabilityEntries().get(path)?.parentEdge.resolution;
  // The bare name of a skill's output file also matches the outputs that its evals saved.
  const isTestFileMatchedByName =
    target?.kind === 'internal' &&
    target.matchedBy === 'name' &&
    getFileRole(getRelativePath(directory, path)) === 'test';
  return target !== undefined && !isTestFileMatchedByName;
}

/** Returns true if the reference is in a test or a template, whose paths are relative to the generated output. */
export const isInSampleDocument = ({ directory }: Skill, { source }: MarkdownReference): boolean =>
  isSampleRole(getFileRole(getRelativePath(directory, source.path)));

/** Returns true if `offset` is in a code block with no language, which may contain output that resembles commands. */
export const isInUnlabelledCodeBlock = (document: MarkdownDocument, offset: number): boolean =>
  document.findElement('codeBlock', offset)?.language === '';
