import picomatch from 'picomatch';
import { getOrCompute, groupBy, memoize } from '../../core/collections.js';
import {
  getAncestorPaths,
  getBasename,
  getDirname,
  getExtension,
  getRelativePath,
  isOutsideRoot,
  isWithin,
  joinPath,
  normalizeCase,
} from '../../core/paths.js';
import { isPluginLocation } from '../../project/install-locations.js';
import type { SkillContext } from '../../project/skill-context.js';

/**
 * The result of resolving a reference. Paths are relative to the repository root. `isExact` is true if the whole
 * specifier resolves from its own file, the skill, the plugin or, for a project skill, the project root.
 */
export type Resolution =
  /** Files of the skill: the one that is named, or those that a directory or pattern matches. */
  | {
      readonly kind: 'internal';
      readonly paths: readonly string[];
      readonly matchedBy: 'path' | 'name' | 'directory' | 'pattern';
      readonly isExact?: boolean;
    }
  | { readonly kind: 'external'; readonly path: string; readonly isExact?: boolean }
  /** A placeholder, an absolute path, or a location that cannot be inspected. */
  | { readonly kind: 'unknown' }
  /**
   * `path` is the specifier without its leading variable. `baseDirectories` are the directories that were searched.
   * `baseVariable` is set if the specifier explicitly starts at the skill directory or the plugin root.
   */
  | {
      readonly kind: 'missing';
      readonly path: string;
      readonly baseDirectories: readonly string[];
      readonly baseVariable: false | 'skill' | 'plugin';
    };

export const getResolvedPaths = (resolution: Resolution): readonly string[] =>
  resolution.kind === 'internal' ? resolution.paths : resolution.kind === 'external' ? [resolution.path] : [];

export const UNKNOWN_RESOLUTION: Resolution = { kind: 'unknown' };
const VARIABLE = /^(?:\$\{?\w+\}?|\{\{?[\w.-]+\}\}?|<[\w.-]+>|%\w+%|[A-Z]+(?:_[A-Z]+)+)\//;
/** In plain text, `SCRIPTS/tidy.py` starts with a variable that the reader substitutes. */
const UPPER_CASE_VARIABLE = /^[A-Z]{3,}\/[^A-Z]+$/;
const DIRECTORY_KEYWORD = '(?:base[-_]?)?(?:dir|directory|root|path|home|folder)';
const SKILL_KEYWORD = `(?:path[-_]to[-_](?:this[-_])?)?skill(?:[-_]?${DIRECTORY_KEYWORD})?`;
/** Such as `${CLAUDE_SKILL_DIR}`, `<path-to-skill>` or `{baseDir}`. */
const SKILL_VARIABLE = new RegExp(String.raw`^\W*(?:(?:claude|this)[-_]?)?(?:${SKILL_KEYWORD}|basedir)\W*$`, 'i');
const PLUGIN_VARIABLE = /^\W*(?:\w*plugin_root|extensionPath)\W*$/i;
const HOME_VARIABLE = /^[$%]\{?(?:HOME|USERPROFILE)\W/;
const PLACEHOLDER_PATTERN =
  /\$\{?\w+\}?|\{\{?[^{},]*\}\}?|<[^<>]*>|\[[^[\]]*\]|\.\.\.|…|(?<![A-Z])(?:N{1,3}|X{2,})(?=[-_.])|(?<![a-z])x{3,}(?![a-z])/g;

const stripExtension = (path: string): string => path.replace(/\.\w+$/, '');

/** Resolves the path specifiers in one skill's files. */
export class ReferenceResolver {
  readonly #context: SkillContext;
  readonly #paths: readonly string[];
  /** The skill directory and, for a document of another skill, that skill's. */
  readonly #skillRoots: readonly string[];
  readonly #isProjectSkill: boolean;
  readonly #resolutionCache = new Map<string, Resolution>();
  readonly #getPathsByBasename: () => Map<string, string[]>;
  readonly #getJoinedNames: () => string;
  readonly #getPathsByStem: () => Map<string, string[]>;
  readonly #getPathsByDirectory: () => Map<string, string[]>;

  constructor(context: SkillContext) {
    const { skill } = context;
    this.#context = context;
    this.#skillRoots =
      skill.kind === 'document' ? [skill.directory, skill.parentSkillDirectory ?? '.'] : [skill.directory];
    this.#isProjectSkill = !skill.installLocations.every(isPluginLocation);
    this.#paths = Array.from(skill.entries.keys(), (name) => joinPath(skill.directory, name));
    this.#getPathsByBasename = memoize(() => groupBy(this.#paths, (path) => normalizeCase(getBasename(path))));
    this.#getJoinedNames = memoize(() => [...skill.entries.keys()].join('\n'));
    this.#getPathsByStem = memoize(() => groupBy(this.#paths, stripExtension));
    this.#getPathsByDirectory = memoize(() => {
      const directories = new Map<string, string[]>();
      for (const path of this.#paths) {
        for (const directory of getAncestorPaths(getDirname(path)))
          getOrCompute(directories, directory, (): string[] => []).push(path);
      }
      return directories;
    });
  }

  /** Returns the skill's files whose basename is `name`, ignoring case. */
  findFilesByBasename(name: string): readonly string[] {
    return this.#getPathsByBasename().get(normalizeCase(name)) ?? [];
  }

  /** Returns the skill's files that an unresolved `path` would match on a case-insensitive file system. */
  findCaseInsensitiveMatches({ path, baseDirectories }: Resolution & { kind: 'missing' }): string[] {
    return this.findFilesByBasename(getBasename(path)).filter((actualPath) =>
      baseDirectories.some((base) => normalizeCase(joinPath(base, path)) === normalizeCase(actualPath)),
    );
  }

  /** Returns the skill's files that match `path`, ignoring the extension. */
  findFilesWithAnyExtension(path: string): readonly string[] {
    return this.#getPathsByStem().get(stripExtension(path)) ?? [];
  }

  /** Returns the directory of `file` and, if `file` is a symbolic link, the directory of its target. */
  getSourceDirectories(file: string): string[] {
    const actualPath =
      this.#context.skill.entries.get(getRelativePath(this.#context.skill.directory, file))?.path ?? file;
    return [getDirname(file), getDirname(actualPath)];
  }

  /** Returns true if an agent resolves a path in `file` from the directory `base` without guessing. */
  isExactBase(base: string, file: string): boolean {
    return (
      [...this.getSourceDirectories(file), ...this.#skillRoots].includes(base) ||
      this.#context.skill.installLocations.some(({ root }) => root === base) ||
      (base === '.' && this.#isProjectSkill)
    );
  }

  /** Resolves a link target relative to `file`, then to the skill directory and the repository root, as agents do. */
  resolveLink(specifier: string, file: string): Resolution {
    return getOrCompute(this.#resolutionCache, `link ${file}\0${specifier}`, () => {
      if (specifier.startsWith('/')) {
        const resolution = this.resolveExactPath(joinPath('.', specifier.slice(1)));
        return resolution?.kind === 'internal' || resolution?.kind === 'external'
          ? { ...resolution, isExact: true }
          : UNKNOWN_RESOLUTION;
      }
      const baseDirectories = specifier.startsWith('../')
        ? this.getSourceDirectories(file)
        : [...this.getSourceDirectories(file), ...this.#skillRoots, '.'];
      const resolution = this.#resolveSpecifier(specifier, file, baseDirectories);
      // In a vendored document, a README link refers to the original project's, not to one in an ancestor directory.
      const existsInSourceDirectory = this.getSourceDirectories(file).some((directory) =>
        this.resolveExactPath(joinPath(directory, specifier)),
      );
      return resolution.kind === 'internal' && /^readme\./i.test(specifier) && !existsInSourceDirectory
        ? UNKNOWN_RESOLUTION
        : resolution;
    });
  }

  /** Resolves a path in prose or code, which may be relative to any of several base directories. */
  resolveTextPath(specifier: string, file: string): Resolution {
    return getOrCompute(this.#resolutionCache, `text ${file}\0${specifier}`, () => {
      const { directory, installLocations } = this.#context.skill;
      const path = specifier.replaceAll('\\_', '_').replaceAll('\\', '/');
      // The parent of a `skills` directory is a package root, even if it has no known manifest.
      const packageRoots = getAncestorPaths(directory)
        .filter((ancestor) => getBasename(ancestor) === 'skills')
        .map(getDirname);
      const roots = [getDirname(directory), ...installLocations.map(({ root }) => root), ...packageRoots, '.'];
      const resolution = this.#resolveSpecifier(path, file, [
        ...this.getSourceDirectories(file),
        ...this.#skillRoots,
        ...roots,
      ]);
      if (resolution.kind === 'internal') return resolution;
      const installedPath = this.#parseInstalledPath(path);
      if (installedPath !== undefined && resolution.kind !== 'external') {
        const internalResolution = this.#resolveSpecifier(installedPath.rest, file, [directory], true);
        return internalResolution.kind === 'internal'
          ? { ...internalResolution, isExact: installedPath.isUnderSkills }
          : internalResolution;
      }
      if (resolution.kind === 'missing' && resolution.baseVariable) return resolution;
      if (resolution.kind === 'missing' && UPPER_CASE_VARIABLE.test(path))
        return this.resolveBySuffix(path.slice(path.indexOf('/') + 1)) ?? UNKNOWN_RESOLUTION;
      return this.resolveBySuffix(path.replace(VARIABLE, '').replace(/^\.?\//, '')) ?? resolution;
    });
  }

  /**
   * Resolves a module to the first of `candidatePaths` that is a file. The last of `modulePaths` ends with `/` if a
   * directory without an index file also satisfies the import.
   */
  resolveModule(candidatePaths: readonly string[], modulePaths: readonly string[]): Resolution | undefined {
    const file = candidatePaths.find(
      (candidatePath) =>
        !['missing', 'directory', 'outside'].includes(this.#context.fileIndex.resolvePath(candidatePath).kind),
    );
    if (file !== undefined) return this.resolveExactPath(file);
    const extension = getExtension(modulePaths[0] ?? '');
    const isPackage = (candidatePath: string): boolean =>
      this.#getPathsByDirectory()
        .get(candidatePath)
        ?.some((path) => path.endsWith(extension)) === true;
    return modulePaths.at(-1)?.endsWith('/') && candidatePaths.some(isPackage)
      ? { kind: 'internal', paths: [], matchedBy: 'directory' }
      : undefined;
  }

  #resolveSpecifier(
    specifier: string,
    file: string,
    defaultBases: readonly string[],
    isSkillRelative = false,
  ): Resolution {
    const { directory, installLocations } = this.#context.skill;
    const variable = VARIABLE.exec(specifier)?.[0] ?? '';
    const path = specifier.slice(variable.length);
    if (/^[/~]/.test(path) || HOME_VARIABLE.test(variable)) return UNKNOWN_RESOLUTION;
    const pluginRoots = installLocations.filter(isPluginLocation).map(({ root }) => root);
    const isPluginRoot = PLUGIN_VARIABLE.test(variable) && pluginRoots.length > 0;
    const baseVariable = isPluginRoot ? 'plugin' : (isSkillRelative || SKILL_VARIABLE.test(variable)) && 'skill';
    const baseDirectories = [
      ...new Set(
        !variable
          ? defaultBases
          : isPluginRoot
            ? [...pluginRoots, directory]
            : [...this.#skillRoots, ...pluginRoots, '.'],
      ),
    ];

    for (const base of baseDirectories) {
      const resolution = this.resolveExactPath(joinPath(base, path));
      if (!resolution) continue;
      // An unknown variable can be any directory, so a bare file name after it may be a spurious match.
      const isBaseKnown = !variable || baseVariable !== false;
      if (resolution.kind === 'internal') return { ...resolution, isExact: isBaseKnown || path.includes('/') };
      if (resolution.kind !== 'external') return resolution;
      const isFromProject = this.#isProjectSkill && path.includes('/');
      return { ...resolution, isExact: this.isExactBase(base, file) && (isBaseKnown || isFromProject) };
    }
    const pattern = path.replace(PLACEHOLDER_PATTERN, '*');
    if (/[*{]/.test(pattern)) return this.#resolveGlob(pattern, baseDirectories) ?? UNKNOWN_RESOLUTION;
    if (/[$<>|]/.test(path) || (variable && !baseVariable)) return UNKNOWN_RESOLUTION;
    return { kind: 'missing', path, baseDirectories, baseVariable };
  }

  /** Resolves `path`, relative to the repository root, with no fallback. Returns undefined if it does not exist. */
  resolveExactPath(path: string): Resolution | undefined {
    const {
      skill: { directory, entries },
      fileIndex,
    } = this.#context;
    if (isOutsideRoot(path)) return undefined;
    if (isWithin(directory, path)) {
      if (entries.has(getRelativePath(directory, path))) return { kind: 'internal', paths: [path], matchedBy: 'path' };
      const paths = this.#getPathsByDirectory().get(path);
      if (paths) return { kind: 'internal', paths: path === directory ? [] : paths, matchedBy: 'directory' };
    }
    const { kind } = fileIndex.resolvePath(path);
    if (kind === 'missing') return undefined;
    return kind === 'file' || kind === 'directory' ? { kind: 'external', path } : UNKNOWN_RESOLUTION;
  }

  /** `~/.claude/skills/<this skill>/rest` is the installed form of `rest`. */
  #parseInstalledPath(path: string): { rest: string; isUnderSkills: boolean } | undefined {
    const marker = `/${getBasename(this.#context.skill.directory)}/`;
    const markerIndex = `/${path}`.lastIndexOf(marker);
    if (markerIndex < 0) return undefined;
    const rest = `/${path}`.slice(markerIndex + marker.length);
    const isUnderSkills = /(?:^|\/)skills\/$/.test(path.slice(0, markerIndex));
    return isUnderSkills || this.resolveExactPath(joinPath(this.#context.skill.directory, rest))
      ? { rest, isUnderSkills }
      : undefined;
  }

  /** Returns the skill's files, or its single directory, whose path ends with `path`. */
  resolveBySuffix(path: string): Resolution | undefined {
    if (path.endsWith('/')) {
      const directories = [...this.#getPathsByDirectory()].filter(
        ([directory]) =>
          directory.endsWith(`/${path.slice(0, -1)}`) && isWithin(this.#context.skill.directory, getDirname(directory)),
      );
      return directories.length === 1
        ? { kind: 'internal', paths: directories[0]?.[1] ?? [], matchedBy: 'directory' }
        : undefined;
    }
    const paths = this.findFilesByBasename(getBasename(path)).filter((candidatePath) =>
      candidatePath.endsWith(`/${path}`),
    );
    return paths.length > 0 ? { kind: 'internal', paths, matchedBy: 'name' } : undefined;
  }

  #resolveGlob(pattern: string, baseDirectories: readonly string[]): Resolution | undefined {
    // `*.md` alone refers to the user's files, and many wildcards make matching slow.
    if (!/^[^.]*[\p{L}\d]/u.test(pattern.replace(/^[./]+/, '')) || pattern.split(/\*+|\{/).length > 5) return undefined;
    const literals = pattern
      .replace(/\{[^}]*\}/g, '*')
      .split(/[*/]+/)
      .filter((literal) => !/^\.*$/.test(literal));
    if (!literals.every((literal) => this.#getJoinedNames().includes(literal))) return undefined;
    const isMatch = picomatch(
      [pattern, `${pattern.replace(/\/$/, '')}/**`].map((glob) => joinPath('**', glob)),
      { dot: true, noextglob: true, windows: false },
    );
    const { directory } = this.#context.skill;
    const paths = baseDirectories.some((base) => isWithin(directory, base))
      ? this.#paths.filter((path) => isMatch(getRelativePath(directory, path)))
      : [];
    return paths.length > 0 ? { kind: 'internal', paths, matchedBy: 'pattern' } : undefined;
  }
}
