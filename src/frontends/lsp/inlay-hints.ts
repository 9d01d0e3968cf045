import type { InlayHint } from 'vscode-languageserver';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import {
  getBodyTokenCount,
  getFileTokenCount,
  getMetadataTokenCount,
  measureRequiredFiles,
  splitBodySections,
} from '../../analysis/tokens/token-counts.js';
import { sum } from '../../core/collections.js';
import { formatNumber, pluralize } from '../../core/message.js';
import type { SourceFile } from '../../core/source-file.js';
import { getLspPositionAtOffset } from './positions.js';

/** Returns token counts: L1 and L2 on the opening and closing frontmatter delimiters, and one after each heading. */
export async function getInlayHints(analysis: SkillAnalysis, source: SourceFile): Promise<InlayHint[]> {
  const createHint = (offset: number, label: string): InlayHint => ({
    position: getLspPositionAtOffset(source, source.getEnclosingLineSpan(offset).end),
    label,
    paddingLeft: true,
  });
  const {
    skill: { frontmatter, skillFilePath },
    skillDocument,
    documents,
    config,
    workerApi,
  } = analysis;
  if (source.path !== skillFilePath) {
    const document = documents.find((candidate) => candidate.source.path === source.path);
    return document
      ? [createHint(0, `L3: ${pluralize(await getFileTokenCount(analysis, document.source), 'token')}`)]
      : [];
  }
  if (!frontmatter || !skillDocument) return [];
  const [l1, l2, requiredFiles] = await Promise.all([
    getMetadataTokenCount(analysis),
    getBodyTokenCount(analysis),
    measureRequiredFiles(analysis),
  ]);
  const budget = config.getSettings(skillFilePath).budgets['body-tokens'];
  const requiredFilesSuffix =
    requiredFiles.length > 0
      ? `, plus ${formatNumber(sum(requiredFiles.map(({ tokens }) => tokens)))} in files that must be read`
      : '';
  const sectionHints = splitBodySections(analysis)
    .filter(({ title }) => title !== '')
    .map(async ({ start, text }) => createHint(start, pluralize(await workerApi.countTokens(text), 'token')));
  return [
    createHint(0, `L1: ${pluralize(l1, 'token')}`),
    createHint(
      frontmatter.span.end + 1,
      `L2: ${formatNumber(l2)} of ${pluralize(budget, 'token')}${requiredFilesSuffix}`,
    ),
    ...(await Promise.all(sectionHints)),
  ];
}
