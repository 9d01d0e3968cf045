import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { getBodyText, getFileTokenCount, splitBodySections } from '../analysis/tokens/token-counts.js';
import { groupBy, sum } from '../core/collections.js';
import { getRelativePath } from '../core/paths.js';
import type { ReferenceCost, SectionCost, SkillReport } from '../core/report.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import type { Skill } from '../project/skill.js';

async function countTokensBySection(analysis: SkillAnalysis | undefined): Promise<Map<string, number>> {
  if (!analysis) return new Map();
  const tokenCounts = Array.from(
    groupBy(splitBodySections(analysis), ({ title }) => title),
    async ([title, sections]) => {
      return [title, await analysis.workerApi.countTokens(sections.map(({ text }) => text).join(''))] as const;
    },
  );
  return new Map(await Promise.all(tokenCounts));
}

export async function computeSectionCosts(
  head: SkillAnalysis,
  base: SkillAnalysis | undefined,
): Promise<SectionCost[]> {
  const [headCounts, baseCounts] = [await countTokensBySection(head), await countTokensBySection(base)];
  return Array.from(new Set([...headCounts.keys(), ...baseCounts.keys()]), (title) => ({
    title,
    head: headCounts.get(title) ?? 0,
    base: baseCounts.get(title) ?? 0,
  }));
}

/** Returns where most of the text that was removed from the body is in `head`, or null if it left the skill. */
export async function findMovedTextDestination(head: SkillAnalysis, base: Skill): Promise<SkillReport['textMovedTo']> {
  const splitNormalizedLines = (text: string): string[] =>
    text.split('\n').map((line) => line.replace(/^[\s#]+/, '').trimEnd());
  const collectLines = (documents: readonly MarkdownDocument[]): Set<string> =>
    new Set(documents.flatMap(({ source }) => splitNormalizedLines(source.text)));
  const countCharacters = (lines: readonly string[]): number => sum(lines.map(({ length }) => length));
  const headLines = new Set(splitNormalizedLines(getBodyText(head.skill)));
  const removedLines = splitNormalizedLines(getBodyText(base)).filter((line) => !headLines.has(line));
  const containsMostRemovedText = (documents: readonly MarkdownDocument[]): boolean => {
    const lines = collectLines(documents);
    return countCharacters(removedLines.filter((line) => lines.has(line))) > countCharacters(removedLines) / 2;
  };
  if (countCharacters(removedLines) === 0) return null;
  if (containsMostRemovedText(await head.getRequiredReading())) return 'required reading';
  return containsMostRemovedText(head.documents) ? 'other files' : null;
}

export function computeReferenceCosts(analysis: SkillAnalysis): Promise<ReferenceCost[]> {
  const {
    skill: { directory },
    documents,
    skillDocument,
    referenceGraph,
  } = analysis;
  const referenceDocuments = documents.filter((document) => document !== skillDocument);
  return Promise.all(
    referenceDocuments.map(async ({ source }) => {
      const parent = referenceGraph.getReachabilityEntries().get(source.path)?.parentEdge.source.path;
      return {
        name: getRelativePath(directory, source.path),
        tokens: await getFileTokenCount(analysis, source),
        parent: parent === undefined ? null : getRelativePath(directory, parent),
      };
    }),
  );
}
