import type { MarkdownReference } from '../../analysis/references/markdown-references.js';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { CLIENTS } from '../../clients/registry.js';
import { getBasename, getDirname, getRelativePath, joinPath } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { getLineWithHeading } from '../../parsers/markdown/paragraphs.js';
import { findEnclosingSkillDirectory } from '../../project/enclosing-skill.js';

/** Captures the skills directory, skill name and subpath of a path such as `~/.claude/skills/csv-tidy/tidy.py`. */
const INSTALLED_FILE_PATH = /^((?:(?:~|\$\{?HOME\}?|\.)\/)?\.(?:config\/)?[\w-]+\/skills?)\/([\w.-]+)\/(.*[^/])$/;

/** The condition under which a path resolves, and the `file` that it refers to. */
export interface PathDependency {
  readonly kind: 'install-location' | 'checkout' | 'working-directory';
  readonly file: string;
}

export function findPathDependency(
  context: SkillAnalysis,
  reference: MarkdownReference,
  isInAutoCommand: boolean,
): PathDependency | undefined {
  const isDistributed = !context.skill.installLocations.some(({ kind }) => kind === 'project');
  const locationDependency = isDistributed
    ? (findInstallLocationDependency(context, reference) ?? findCheckoutDependency(context, reference))
    : undefined;
  return locationDependency ?? (isInAutoCommand ? findWorkingDirectoryDependency(context, reference) : undefined);
}

function findInstallLocationDependency(
  { skill: { directory }, fileIndex, referenceGraph }: SkillAnalysis,
  reference: MarkdownReference,
): PathDependency | undefined {
  const { specifier, document } = reference;
  const [, skillsDirectory, name = '', subpath = ''] = INSTALLED_FILE_PATH.exec(specifier) ?? [];
  if (skillsDirectory === undefined || isClientSpecificReference(skillsDirectory, reference)) return undefined;
  const file = joinPath(name === getBasename(directory) ? directory : joinPath(getDirname(directory), name), subpath);
  const hasAlternativeLocations = (): boolean =>
    document.source.getDerived(countSkillsDirectories) > 2 ||
    referenceGraph
      .getMarkdownReferences()
      .some(
        (other) =>
          other.document === document &&
          other.specifier.includes(`skills/${name}`) &&
          !other.specifier.startsWith(skillsDirectory),
      );
  return fileIndex.resolvePath(file).kind === 'file' && !hasAlternativeLocations()
    ? { kind: 'install-location', file }
    : undefined;
}

/** A document that lists the skills directories of several clients uses one of them as an example in its commands. */
const countSkillsDirectories = ({ text }: SourceFile): number => new Set(text.match(/\.[\w-]{1,30}\/skills\b/g)).size;

/** Returns true if the line or heading names the client that owns `skillsDirectory`, such as "Codex" for `~/.codex`. */
function isClientSpecificReference(
  skillsDirectory: string,
  { document, start, specifier }: MarkdownReference,
): boolean {
  const client = CLIENTS.find(({ id }) => skillsDirectory.includes(id));
  const getContextText = (): string => getLineWithHeading(document, start).replaceAll(specifier, '').toLowerCase();
  return client !== undefined && getContextText().includes(client.id);
}

function findCheckoutDependency(
  { skill: { directory }, fileIndex }: SkillAnalysis,
  { specifier, resolution, source }: MarkdownReference,
): PathDependency | undefined {
  const path = specifier.replace(/^\.\//, '');
  if (directory === '.' || !path.includes('/') || !/^\w[\w./-]*$/.test(path)) return undefined;
  const [file] =
    resolution.kind === 'internal' && resolution.matchedBy === 'path'
      ? resolution.paths
      : resolution.kind === 'external'
        ? [resolution.path]
        : [];
  if (file === undefined || !`/${path}`.endsWith(`/${file}`) || fileIndex.resolvePath(file).kind !== 'file')
    return undefined;
  if ([directory, getDirname(source.path)].some((baseDirectory) => joinPath(baseDirectory, path) === file))
    return undefined;
  const owningDirectory = findEnclosingSkillDirectory(fileIndex, file);
  if (owningDirectory === undefined) return undefined;
  // A generated copy of a skill that refers to its source directory has its own copy of the file.
  const ownFile = joinPath(directory, getRelativePath(owningDirectory, file));
  const isCopy =
    getBasename(owningDirectory) === getBasename(directory) && fileIndex.resolvePath(ownFile).kind === 'file';
  return { kind: 'checkout', file: isCopy ? ownFile : file };
}

function findWorkingDirectoryDependency(
  { skill: { directory, installLocations }, fileIndex }: SkillAnalysis,
  { specifier }: MarkdownReference,
): PathDependency | undefined {
  const file = joinPath(directory, specifier);
  const existsInProject = installLocations.some(
    ({ kind, root }) => kind === 'project' && fileIndex.resolvePath(joinPath(root, specifier)).kind !== 'missing',
  );
  return /^[\w.]/.test(specifier) && fileIndex.resolvePath(file).kind === 'file' && !existsInProject
    ? { kind: 'working-directory', file }
    : undefined;
}
