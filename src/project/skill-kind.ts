// Classifies a SKILL.md by whether a client loads it, which determines the rules that apply to it.
import {
  isArchiveDirectoryName,
  isConventionalDirectoryName,
  isInTranslationDirectory,
  isLanguageTag,
  isStandardTestDirectoryName,
  isTemplateDirectoryName,
  isTestDirectoryName,
} from '../classify/directory-role.js';
import { isPlaceholderSkillName } from '../classify/placeholder.js';
import { msg } from '../core/message.js';
import {
  getAncestorPaths,
  getBasename,
  getDirname,
  getRelativePath,
  isMarkdown,
  isWithin,
  joinPath,
} from '../core/paths.js';
import type { Frontmatter } from '../parsers/frontmatter/frontmatter.js';
import { isUnderSkillsDirectory, type Project, SKILL_FILE_NAME, type SkillDirectory } from './discovery.js';
import type { InstallLocation } from './install-locations.js';

/**
 * A `loaded` skill is in a client's directory, a manifest's path or a `skills` directory. A `standalone` skill is in
 * none, so only its frontmatter shows that it is one; a `sample` is such a skill in a directory of examples. All three
 * are checked in full. A `document` is a file of the skill that it is nested in. Nothing loads an `unloaded` one.
 */
export type SkillKind = 'loaded' | 'standalone' | 'sample' | 'document' | 'unloaded';

export interface SkillClassification {
  readonly kind: SkillKind;
  /** A noun phrase that completes "It is …". It contains none of the skill's text. */
  readonly kindReason: string;
}

export const isCheckedInFull = ({ kind }: { readonly kind: SkillKind }): boolean =>
  kind !== 'document' && kind !== 'unloaded';

export const IGNORE_ADVICE = msg`If this is not a skill, add its directory to ${'ignore'} in the config.`;

interface SkillClassifierInput {
  readonly installLocations: readonly InstallLocation[];
  readonly frontmatter: Frontmatter | undefined;
  /** Reads the file at `name`, which is relative to the directory of `skill`. */
  readonly readFile: (skill: SkillDirectory, name: string) => Promise<string>;
}

type SkillClassifier = (skill: SkillDirectory, input: SkillClassifierInput) => Promise<SkillClassification>;

export function createSkillClassifier({ skills, explicitPaths }: Project): SkillClassifier {
  const skillsByDirectory = new Map(skills.map((skill) => [skill.directory, skill]));
  const collectNames = (predicate: (directory: string) => boolean): Set<string> =>
    new Set(skills.flatMap(({ directory }) => (predicate(directory) ? getBasename(directory) : [])));
  const loadedNames = collectNames(isUnderSkillsDirectory);
  const originalNames = collectNames((directory) => !isInTranslationDirectory(directory));

  return async (skill, { installLocations, frontmatter, readFile }) => {
    const { directory, parentSkillDirectory } = skill;
    const classify = (kind: SkillKind, kindReason: string): SkillClassification => ({ kind, kindReason });
    // Only a `skills` directory between a skill and the one that encloses it makes the inner one load.
    const isNested =
      parentSkillDirectory !== undefined &&
      parentSkillDirectory !== '.' &&
      !isUnderSkillsDirectory(getRelativePath(parentSkillDirectory, directory));
    const isInSkillsDirectory = isUnderSkillsDirectory(directory);
    const fixtureRoot = findFixtureRoot(directory, isNested ? parentSkillDirectory : undefined);

    if (explicitPaths.some((path) => isWithin(fixtureRoot ?? directory, path)))
      return classify('loaded', 'a skill that was named by its path');
    // A manifest inside the fixtures is a fixture too. A skill directly inside a listed one is not itself listed.
    const maxDepth = parentSkillDirectory === getDirname(directory) ? 0 : 1;
    const location = installLocations.find(
      ({ root, depth }) => depth <= maxDepth && (fixtureRoot === undefined || !isWithin(fixtureRoot, getDirname(root))),
    );
    if (location && (fixtureRoot === undefined || location.kind === 'plugin' || !isWithin(fixtureRoot, location.root)))
      return classify(
        'loaded',
        location.kind === 'project' ? "a skill in a client's directory" : 'a skill of a plugin',
      );
    if (
      (isInTranslationDirectory(directory) && originalNames.has(getBasename(directory))) ||
      isTranslation(skill, frontmatter)
    )
      return classify('unloaded', 'a translated copy');

    const enclosingSkills = getAncestorPaths(directory)
      .slice(1)
      .flatMap((ancestor) => skillsByDirectory.get(ancestor) ?? [])
      .filter((enclosingSkill) => mayBeDocumentOf(enclosingSkill, skill, frontmatter));
    if (await isLinkedFrom(enclosingSkills, skill, readFile)) return classify('document', 'a document of its parent');
    if (fixtureRoot !== undefined) return classify('unloaded', 'a fixture, a sample or an archived copy');
    if (isNested && isBundledFile(skill, frontmatter)) return classify('document', 'a document of its parent');
    if (isInSkillsDirectory || installLocations.length > 0)
      return classify('loaded', 'a skill below a skills directory');

    if (hasNoFrontmatter(frontmatter) && loadedNames.has(getBasename(directory)))
      return classify('unloaded', 'a build fragment of another skill');
    if (!directory.split('/').some(isTemplateDirectoryName))
      return classify('standalone', 'a skill outside any skills directory');
    return /^_?template$/i.test(getBasename(directory)) ||
      isPlaceholderSkillName(frontmatter?.fields?.get('name')?.value)
      ? classify('unloaded', 'a template for new skills')
      : classify('sample', 'a skill in a directory of examples');
  };
}

/**
 * Returns the outermost directory whose name shows that nothing loads the skill in `directory`. Above a `skills`
 * directory only the standard test names count, and below it none does, except inside the skill `parent`.
 */
function findFixtureRoot(directory: string, parent: string | undefined): string | undefined {
  const ancestors = getAncestorPaths(directory).slice(1, -1);
  const skillsDirectory = ancestors.find((path) => /^skills?$/.test(getBasename(path)));
  return ancestors.findLast((path) => {
    const name = getBasename(path);
    const isFixtureName = isTestDirectoryName(name) || isArchiveDirectoryName(name);
    if (parent !== undefined && isWithin(parent, path))
      return path !== parent && (isFixtureName || isTemplateDirectoryName(name));
    if (skillsDirectory === undefined) return isFixtureName && getBasename(getDirname(path)) !== 'plugins';
    return isWithin(path, skillsDirectory) && isStandardTestDirectoryName(name);
  });
}

/** Returns true if the file at `path`, such as a manifest, belongs to a fixture or an example. */
export const isInFixture = (path: string): boolean =>
  findFixtureRoot(path, undefined) !== undefined ||
  getDirname(path)
    .split('/')
    .some((name) => /^_?(?:templates?|examples?|samples?|assets)$/i.test(name));

/** Matches a nested `skill.md`, one with no frontmatter, and `templates/SKILL.md`. */
function isBundledFile({ directory, skillFilePath }: SkillDirectory, frontmatter: Frontmatter | undefined): boolean {
  const name = getBasename(directory);
  return (
    getBasename(skillFilePath) !== SKILL_FILE_NAME ||
    hasNoFrontmatter(frontmatter) ||
    isConventionalDirectoryName(name) ||
    /^_?(?:template|examples?|samples?)$/i.test(name)
  );
}

/** Matches `csv-tidy/de/SKILL.md`, whose directory is a language tag and not its name. */
function isTranslation(
  { directory, parentSkillDirectory }: SkillDirectory,
  frontmatter: Frontmatter | undefined,
): boolean {
  const name = frontmatter?.fields?.get('name')?.value;
  return (
    parentSkillDirectory === getDirname(directory) &&
    parentSkillDirectory !== '.' &&
    isLanguageTag(getBasename(directory)) &&
    name !== getBasename(directory)
  );
}

/** A skill at the repository root is often only an index of the others. */
function mayBeDocumentOf(
  enclosingSkill: SkillDirectory,
  { directory }: SkillDirectory,
  frontmatter: Frontmatter | undefined,
): boolean {
  const innerPath = getRelativePath(enclosingSkill.directory, directory);
  if (isUnderSkillsDirectory(innerPath)) return false;
  return (
    enclosingSkill.directory !== '.' ||
    hasNoFrontmatter(frontmatter) ||
    isConventionalDirectoryName(innerPath.split('/')[0] ?? '')
  );
}

async function isLinkedFrom(
  enclosingSkills: readonly SkillDirectory[],
  { directory, skillFilePath }: SkillDirectory,
  readFile: SkillClassifierInput['readFile'],
): Promise<boolean> {
  for (const enclosingSkill of enclosingSkills) {
    const specifiers = [
      joinPath(getBasename(directory), getBasename(skillFilePath)),
      ...['', './'].map((prefix) => `](${prefix}${getRelativePath(enclosingSkill.directory, directory)}/)`),
    ];
    // The Markdown of a whole repository is not read on behalf of the skill at its root.
    const isDocument = (name: string): boolean =>
      isMarkdown(name) &&
      !/^readme\./i.test(name) &&
      (enclosingSkill.directory !== '.' ||
        name === enclosingSkill.skillFilePath ||
        isConventionalDirectoryName(name.split('/')[0] ?? ''));
    for (const name of enclosingSkill.entries.keys().filter(isDocument)) {
      const text = await readFile(enclosingSkill, name);
      if (specifiers.some((specifier) => text.includes(specifier))) return true;
    }
  }
  return false;
}

const hasNoFrontmatter = (frontmatter: Frontmatter | undefined): boolean =>
  frontmatter?.parseErrors.some(({ kind }) => kind === 'absent') === true;
