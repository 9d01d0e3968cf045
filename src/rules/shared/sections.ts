import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { splitBodySections } from '../../analysis/tokens/token-counts.js';
import { formatList, markTrusted, type Message, msg } from '../../core/message.js';

const MAX_LISTED_SECTIONS = 3;

/** Returns a suggestion that lists the largest body sections, until their sizes add up to `excess`. */
export async function suggestSectionsToExtract(
  context: SkillAnalysis,
  excess: number,
  unit: string,
  measureSize: (text: string) => number | Promise<number>,
): Promise<Message> {
  const pendingSections = splitBodySections(context)
    .filter(({ title }) => title !== '')
    .map(async ({ title, text }) => ({ title, size: await measureSize(text.trim()) }));
  const sections = (await Promise.all(pendingSections)).sort((a, b) => b.size - a.size);
  const sectionLabels: Message[] = [];
  let totalSize = 0;
  for (const { title, size } of sections.length > 1 ? sections : []) {
    if (totalSize >= excess || sectionLabels.length === MAX_LISTED_SECTIONS) break;
    sectionLabels.push(msg`${title} (${size} ${markTrusted(unit)})`);
    totalSize += size;
  }
  return sectionLabels.length === 0
    ? msg`Move details into reference files and link to them.`
    : msg`Move details into reference files, starting with ${formatList(sectionLabels)}.`;
}
