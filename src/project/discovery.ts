import type { ResolvedConfig } from '../config/resolved-config.js';
import { groupBy, memoize } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import {
  compareStrings,
  getAncestorPaths,
  getBasename,
  getDirname,
  getRelativePath,
  isWithin,
  joinPath,
} from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import type { FileEntry } from '../fs/file-system.js';
import { readText } from '../fs/read-text.js';
import type { Manifest, ManifestLocation } from './manifests.js';

export const SKILL_FILE_NAME = 'SKILL.md';

/** The properties of a skill that depend only on paths. */
export interface SkillDirectory {
  readonly directory: string;
  /** The path of `SKILL.md`, in its actual letter case. */
  readonly skillFilePath: string;
  /** `directory`, followed by each alias of it through a symlink. */
  readonly directoryPaths: readonly string[];
  /** The directory of the innermost skill that contains this one. */
  readonly parentSkillDirectory: string | undefined;
  /** The skills inside this one, at any depth. */
  readonly nestedSkills: readonly SkillDirectory[];
  /**
   * Keyed by path relative to `directory`. Symlinks are followed, as installers do; an unresolved one stays a `link`.
   */
  readonly entries: ReadonlyMap<string, FileEntry>;
  /** The files in `node_modules`, which `entries` excludes. */
  readonly vendoredEntries: ReadonlyMap<string, FileEntry>;
}

/** The files of one revision, and the config to lint them with. */
export interface ProjectSource {
  readonly fileIndex: FileIndex;
  readonly config: ResolvedConfig;
}

/** A symlink to a skill or a skills directory whose target is missing, outside the repository or in a submodule. */
export interface UnresolvedSymlink {
  readonly path: string;
  /** True if `path` resolved to a skill, or to an ancestor of one, in the base. */
  readonly isSkillInBase: boolean;
}

/** A Markdown file that is probably intended as a skill, but that no client loads. */
export interface MisplacedSkillFile {
  readonly path: string;
  /** A `loose` file is directly in a skills directory; a `misnamed` file is in its own directory. */
  readonly kind: 'loose' | 'misnamed';
}

/** The skills and manifests of one revision. */
export interface Project extends ProjectSource {
  /** All skills that the config does not ignore. */
  readonly skills: readonly SkillDirectory[];
  /** The skills that match the selected paths. */
  readonly selectedSkills: ReadonlySet<SkillDirectory>;
  /** Returns true if `path` is a selected path, or is inside one. */
  readonly isPathSelected: (path: string) => boolean;
  /** The paths that the user passed explicitly. */
  readonly explicitPaths: readonly string[];
  readonly unresolvedSymlinks: readonly UnresolvedSymlink[];
  /** Only those in the selected paths. */
  readonly misplacedSkillFiles: readonly MisplacedSkillFile[];
  readonly loadManifests: () => Promise<readonly Manifest[]>;
  /** The paths of the manifests that are selected, or whose plugin may contain a selected skill. */
  readonly selectedManifestPaths: ReadonlySet<string>;
  /** The hook files of the plugins in `selectedManifestPaths`. */
  readonly hookFiles: readonly ManifestLocation[];
}

/** Returns the innermost skill that contains `path`. */
export function findContainingSkill({ skills }: Project, path: string): SkillDirectory | undefined {
  const [innermost] = skills
    .filter(({ directory }) => isWithin(directory, path))
    .sort((a, b) => getAncestorPaths(b.directory).length - getAncestorPaths(a.directory).length);
  return innermost;
}

export const isDiscoverablePath = (path: string): boolean => !/(?:^|\/)(?:node_modules|\.git)(?:\/|$)/.test(path);

export const isUnderSkillsDirectory = (directory: string): boolean => /(?:^|\/)skills?\/./.test(directory);

const REQUIRED_FIELD_PATTERNS = [/^name ?[:：]/m, /^description ?[:：]/m];

/** A `skill.md` outside any skills directory, and without the required fields, is documentation about skills. */
async function isDocumentationPage(fileIndex: FileIndex, path: string): Promise<boolean> {
  if (getBasename(path) === SKILL_FILE_NAME || isUnderSkillsDirectory(getDirname(path))) return false;
  return !(await hasSkillFields(fileIndex, path));
}

export async function hasSkillFields(fileIndex: FileIndex, path: string): Promise<boolean> {
  const frontmatter = await readFrontmatterText(fileIndex, path);
  return REQUIRED_FIELD_PATTERNS.every((pattern) => pattern.test(frontmatter));
}

/** Returns the unparsed frontmatter of the file at `path`, or '' if it has none. */
export async function readFrontmatterText(fileIndex: FileIndex, path: string): Promise<string> {
  const resolved = fileIndex.resolvePath(path);
  const { source } =
    resolved.kind === 'file' ? await readText(fileIndex.fileSystem, resolved.entry, LIMITS.markdownBytes) : {};
  const [frontmatter = ''] = /^\s*---[^]*?\n---/.exec(source?.text.slice(0, LIMITS.frontmatterCharacters) ?? '') ?? [];
  return frontmatter;
}

export async function discoverSkills(fileIndex: FileIndex): Promise<SkillDirectory[]> {
  const skillFilePaths = fileIndex.fileSystem.entries
    .filter(({ path, kind }) => kind !== 'opaque' && /(?:^|\/)skill\.md$/i.test(path) && isDiscoverablePath(path))
    .map(({ path }) => path);
  const isPageByIndex = await Promise.all(skillFilePaths.map((path) => isDocumentationPage(fileIndex, path)));
  const skillFilesByDirectory = groupBy(
    skillFilePaths.filter((_, index) => !isPageByIndex[index]).sort(compareStrings),
    getDirname,
  );
  const getVendoredEntriesBySkill = memoize(() =>
    groupBy(
      fileIndex.fileSystem.entries.filter(
        ({ path, kind }) => kind === 'file' && path.includes('node_modules/') && !isDiscoverablePath(path),
      ),
      ({ path }) => getAncestorPaths(path).find((directory) => skillFilesByDirectory.has(directory)),
    ),
  );
  const linksByTarget = groupBy(fileIndex.symlinkTargets.keys(), (link) => {
    const resolved = fileIndex.resolvePath(link);
    return resolved.kind === 'directory' && !isWithin(resolved.path, link) && isDiscoverablePath(link)
      ? resolved.path
      : undefined;
  });
  const skills = [...skillFilesByDirectory]
    .map(([directory, paths]) => {
      const ancestors = getAncestorPaths(directory);
      const aliases = ancestors.flatMap((target) =>
        (linksByTarget.get(target) ?? []).map((link) => joinPath(link, getRelativePath(target, directory))),
      );
      // Computed lazily, because most runs need the files of only a few skills.
      const listOwnEntries = memoize(() =>
        listEntries(fileIndex, directory, (path) => skillFilesByDirectory.has(path)),
      );
      return {
        directory,
        skillFilePath: paths.find((path) => getBasename(path) === SKILL_FILE_NAME) ?? paths[0],
        directoryPaths: [directory, ...aliases.sort(compareStrings)],
        parentSkillDirectory: ancestors.slice(1).find((path) => skillFilesByDirectory.has(path)),
        nestedSkills: new Array<SkillDirectory>(),
        get entries() {
          return listOwnEntries();
        },
        get vendoredEntries() {
          return new Map(
            getVendoredEntriesBySkill()
              .get(directory)
              ?.map((entry) => [getRelativePath(directory, entry.path), entry]),
          );
        },
      };
    })
    .sort((a, b) => compareStrings(a.directory, b.directory));
  const skillsByDirectory = new Map(skills.map((skill) => [skill.directory, skill]));
  for (const skill of skills)
    for (const directory of getAncestorPaths(skill.directory).slice(1))
      skillsByDirectory.get(directory)?.nestedSkills.push(skill);
  return skills;
}

function listEntries(
  fileIndex: FileIndex,
  directory: string,
  isSkillDirectory: (directory: string) => boolean,
): Map<string, FileEntry> {
  const entries: [string, FileEntry][] = [];
  const queue = [{ realPath: directory, name: '.' }];
  const visitedTargets = new Set<string>();
  // The loop also visits the items that it appends to `queue`.
  for (const { realPath, name: parentName } of queue) {
    for (const path of fileIndex.getChildPaths(realPath).filter(isDiscoverablePath)) {
      const name = joinPath(parentName, getBasename(path));
      const entry = fileIndex.getEntry(path);
      const resolved = entry?.kind === 'link' ? fileIndex.resolvePath(path) : undefined;
      if (!entry) {
        if (!isSkillDirectory(path)) queue.push({ realPath: path, name });
      } else if (resolved?.kind === 'directory') {
        const isCyclicOrVisited =
          isWithin(resolved.path, path) || isWithin(resolved.path, directory) || visitedTargets.has(resolved.path);
        if (!isCyclicOrVisited && !isSkillDirectory(resolved.path) && entries.length <= LIMITS.filesInSkill)
          queue.push({ realPath: resolved.path, name });
        visitedTargets.add(resolved.path);
      } else entries.push([name, resolved?.kind === 'file' ? resolved.entry : entry]);
    }
  }
  return new Map(entries.sort(([a], [b]) => compareStrings(a, b)));
}
