import { sum } from '../../core/collections.js';
import { getRelativePath } from '../../core/paths.js';
import type { Measures, RequiredFile } from '../../core/report.js';
import type { SourceFile } from '../../core/source-file.js';
import { getFieldText, getFrontmatter } from '../../parsers/frontmatter/frontmatter.js';
import type { WorkerApi } from '../../parsers/worker-api.js';
import type { Skill } from '../../project/skill.js';
import type { SkillContext } from '../../project/skill-context.js';
import type { SkillAnalysis } from '../skill-analysis.js';

export interface BodySection {
  /** Empty for the text before the first heading. */
  readonly title: string;
  readonly start: number;
  readonly text: string;
}

export function getBodyText({ readResult, frontmatter }: Skill): string {
  return (frontmatter && readResult.source?.slice(frontmatter.body)) ?? '';
}

export function countLines(text: string): number {
  return text ? text.split('\n').length : 0;
}

function countMetadataTokens(skillFile: SourceFile, workerApi: WorkerApi): Promise<number> | number {
  const [name, description] = ['name', 'description'].map((key) =>
    getFieldText(getFrontmatter(skillFile).fields?.get(key)),
  );
  return (name ?? description) === undefined ? 0 : workerApi.countTokens(`${name ?? ''}: ${description ?? ''}`.trim());
}

const countBodyTokens = (skillFile: SourceFile, workerApi: WorkerApi): Promise<number> =>
  workerApi.countTokens(skillFile.slice(getFrontmatter(skillFile).body));
const countFileTokens = ({ text }: SourceFile, workerApi: WorkerApi): Promise<number> =>
  workerApi.countTokens(text.replace(/^\uFEFF/, ''));

export const getMetadataTokenCount = async ({ skill: { readResult }, workerApi }: SkillContext): Promise<number> =>
  readResult.source?.getDerived(countMetadataTokens, workerApi) ?? 0;
export const getBodyTokenCount = async ({ skill: { readResult }, workerApi }: SkillContext): Promise<number> =>
  readResult.source?.getDerived(countBodyTokens, workerApi) ?? 0;
export const getFileTokenCount = ({ workerApi }: SkillContext, source: SourceFile): Promise<number> =>
  source.getDerived(countFileTokens, workerApi);

export async function measureSkill(context: SkillAnalysis): Promise<Measures> {
  const otherDocuments = context.documents.filter(
    (document) => document !== context.skillDocument && !context.rootScope?.unownedPaths.has(document.source.path),
  );
  const [l1, l2, ...l3] = await Promise.all([
    getMetadataTokenCount(context),
    getBodyTokenCount(context),
    ...otherDocuments.map(({ source }) => getFileTokenCount(context, source)),
  ]);
  const requiredReading = sum((await measureRequiredFiles(context)).map(({ tokens }) => tokens));
  return { l1, l2, l3: sum(l3), lines: countLines(getBodyText(context.skill)), requiredReading };
}

export async function measureRequiredFiles(context: SkillAnalysis): Promise<RequiredFile[]> {
  const costs = (await context.getRequiredReading()).map(async ({ source }) => ({
    name: getRelativePath(context.skill.directory, source.path),
    tokens: await getFileTokenCount(context, source),
  }));
  return Promise.all(costs);
}

/** Splits the body at its top-level headings. A level with a single heading is the title, so the next level is used. */
export function splitBodySections({ skill: { frontmatter }, skillDocument }: SkillAnalysis): BodySection[] {
  if (!skillDocument || !frontmatter) return [];
  const headings = skillDocument.getHeadings();
  const depths = headings.map(({ depth }) => depth).sort();
  const mainDepth = depths[1] ?? depths[0] ?? 0;
  const mainHeadings = headings.filter(({ depth }) => depth <= mainDepth);
  return [{ title: '', start: frontmatter.body.start }, ...mainHeadings]
    .map(({ title, start }, index) => ({
      title,
      start,
      text: skillDocument.source.text.slice(start, mainHeadings[index]?.start ?? frontmatter.body.end),
    }))
    .filter(({ text }) => text !== '');
}
