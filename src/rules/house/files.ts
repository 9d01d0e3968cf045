// House rules whose target is a glob relative to the skill directory.
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { createPathMatcher, isGlob } from '../../config/globs.js';
import { msg } from '../../core/message.js';
import { getBasename, getRelativePath, joinPath } from '../../core/paths.js';
import type { Project, SkillDirectory } from '../../project/discovery.js';
import type { Skill } from '../../project/skill.js';
import type { ReportDescriptor } from '../rule.js';
import type { HouseRuleConstraints } from './pattern.js';

/** Returns the location for a finding about the whole skill. */
const getSkillFileLocation = ({ skillFile, readResult }: Skill): Pick<ReportDescriptor, 'file' | 'span'> => ({
  file: skillFile,
  span: readResult.source?.getLineSpan(1),
});

const listSkillFileNames = (skill: SkillDirectory): string[] => [...skill.entries.keys()];

export function* checkFiles(
  { skill }: SkillAnalysis,
  glob: string,
  { required, forbidden }: HouseRuleConstraints,
): Iterable<ReportDescriptor> {
  const names = listSkillFileNames(skill).filter(createPathMatcher([glob]));
  if (required?.isWildcard && names.length === 0)
    yield {
      ...getSkillFileLocation(skill),
      subject: glob,
      message: msg`The skill must contain a file that matches ${glob}.`,
    };
  for (const name of names) {
    const file = joinPath(skill.directory, name);
    const descriptor = {
      file,
      isPathFinding: true,
      subject: name,
      matchKeys: [{ path: file }],
      groupKey: skill.directory,
    } as const;
    if (required && !required.test(name))
      yield { ...descriptor, message: msg`File path ${name} must match ${String(required.rawPattern)}.` };
    if (forbidden?.test(name)) yield { ...descriptor, message: msg`The skill must not contain ${name}.` };
  }
}

/**
 * Applies `forbidden` to the `SKILL.md` of nested skills. `checkFiles` cannot: that file is not among the parent's
 * entries, and a change that adds it does not select the parent.
 */
export function* checkNestedSkills(
  parents: readonly SkillDirectory[],
  { selectedSkills }: Project,
  glob: string,
  { forbidden }: HouseRuleConstraints,
): Iterable<ReportDescriptor> {
  const matchesGlob = createPathMatcher([glob]);
  for (const { directory, nestedSkills } of parents) {
    for (const { skillFilePath } of nestedSkills.filter((skill) => selectedSkills.has(skill))) {
      const name = getRelativePath(directory, skillFilePath);
      if (matchesGlob(name) && forbidden?.test(name))
        yield {
          file: skillFilePath,
          subject: name,
          message: msg`The skill ${getBasename(directory)} must not contain ${name}.`,
        };
    }
  }
}

export function* checkText(
  context: SkillAnalysis,
  glob: string,
  constraints: HouseRuleConstraints,
): Iterable<ReportDescriptor> {
  const { required, forbidden } = constraints;
  yield* checkRequiredFileExists(context.skill, glob, constraints);
  const matchesGlob = createPathMatcher([glob]);
  for (const { name, source } of context.files) {
    if (!source || !matchesGlob(name)) continue;
    if (required && !required.test(source.text))
      yield {
        file: source,
        span: source.getLineSpan(1),
        subject: 'required',
        message: msg`${name} must contain text${required.matchDescription}.`,
      };
    for (const span of forbidden?.findMatches(source.text) ?? [])
      yield {
        file: source,
        span,
        subject: source.slice(span),
        message: msg`The text ${source.slice(span)} is not allowed.`,
      };
  }
}

export function* checkHeadings(
  context: SkillAnalysis,
  glob: string,
  constraints: HouseRuleConstraints,
): Iterable<ReportDescriptor> {
  const { required, forbidden } = constraints;
  yield* checkRequiredFileExists(context.skill, glob, constraints);
  const matchesGlob = createPathMatcher([glob]);
  for (const document of context.documents) {
    const { source } = document;
    const name = getRelativePath(context.skill.directory, source.path);
    if (!matchesGlob(name)) continue;
    const headings = document.getHeadings();
    if (required && !headings.some(({ title }) => required.test(title)))
      yield {
        file: source,
        span: source.getLineSpan(1),
        subject: 'required',
        message: msg`${name} must contain a heading${required.matchDescription}.`,
      };
    for (const { title, start } of headings.filter((heading) => forbidden?.test(heading.title)))
      yield {
        file: source,
        span: source.getEnclosingLineSpan(start),
        subject: title,
        message: msg`The heading ${title} is not allowed.`,
      };
  }
}

/** Reports a missing file if `glob` is a literal path, so that deleting the file does not satisfy `required`. */
function checkRequiredFileExists(skill: Skill, glob: string, { required }: HouseRuleConstraints): ReportDescriptor[] {
  const isMissing = required && !isGlob(glob) && !listSkillFileNames(skill).some(createPathMatcher([glob]));
  return isMissing
    ? [
        {
          ...getSkillFileLocation(skill),
          subject: glob,
          message: msg`The skill must contain a file that matches ${glob}.`,
        },
      ]
    : [];
}
