import { getOrCompute, mapConcurrently, memoize } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { getAncestorPaths, getBasename, getDirname, getRelativePath, isMarkdown, isWithin } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import type { FileEntry } from '../fs/file-system.js';
import type { TextReader } from '../fs/read-text.js';
import { detectScriptLanguage } from '../parsers/scripts/language-registry.js';
import { SKILL_FILE_NAME, type SkillDirectory } from './discovery.js';
import type { Manifest } from './manifests.js';

/** The files of a plugin or a project that may run or read a skill's files. */
const PLUGIN_COMPONENT_PATTERN =
  /(?:^|\/)(?:(?:hooks|commands|agents|workflows)\/[^/]+|\.mcp\.json|plugin\.json|settings\.json|package\.json)$/;
/** Starts at the slash, which is much less frequent than a letter, for speed. */
const DIRECTORY_NAME_PATTERN = /\/(?<=([\w-]+)\/)/g;

const CALLABLE_PATH_PATTERN = /(?:^|\/)(?:SKILL\.md|(?:commands|agents|workflows|output-styles)\/.+)$/;
const DECLARED_NAME = /^name: *["']?(?:[\w-]+:)?([\w-]+)/m;
/** Matches a value on the field's line, or a list below it. */
const DECLARED_ALIASES = /^aliases:(.*(?:\n *- .*)*)/m;

/** Returns the name that `path` implies, and the name and aliases that the frontmatter declares. */
function parseCallableNames(path: string, text: string): string[] {
  const frontmatter = text.slice(0, LIMITS.frontmatterCharacters);
  return [
    getBasename(path) === SKILL_FILE_NAME ? getBasename(getDirname(path)) : (getBasename(path).split('.')[0] ?? ''),
    DECLARED_NAME.exec(frontmatter)?.[1] ?? '',
    ...(DECLARED_ALIASES.exec(frontmatter)?.[1]?.match(/\w[\w-]*/g) ?? []),
  ];
}

const canReferenceFiles = (path: string): boolean =>
  isMarkdown(path) || detectScriptLanguage(path) !== undefined || /\.(?:json|ya?ml)$/.test(path);

/** A lazily built index of the plugin components and skills that may refer to a skill from outside it. */
export class PluginIndex {
  readonly #callableNamesByRoot = new Map<string, Promise<ReadonlySet<string>>>();
  /**
   * Maps a directory name to the file lists of the components and skills whose main file has a path with that segment.
   */
  readonly #getReferrersByDirectoryName = memoize(async () => {
    const skillDirectories = new Set(this.skills.map(({ directory }) => directory));
    const isInSkill = (path: string): boolean =>
      getAncestorPaths(path).some((directory) => directory !== '.' && skillDirectories.has(directory));
    const componentEntries = this.fileIndex.fileSystem.entries.filter(
      ({ path, kind }) =>
        kind === 'file' && PLUGIN_COMPONENT_PATTERN.test(path) && canReferenceFiles(path) && !isInSkill(path),
    );
    const referrers = [
      ...componentEntries.map((entry) => ({ mainEntry: entry, listEntries: () => [entry] })),
      ...this.skills.map(({ directory, skillFilePath, entries }) => ({
        mainEntry: entries.get(getRelativePath(directory, skillFilePath)),
        listEntries: () => [...entries.values()],
      })),
    ];
    const index = new Map<string, (() => FileEntry[])[]>();
    await mapConcurrently(referrers, async ({ mainEntry, listEntries }) => {
      const text = mainEntry ? await this.#readEntryText(mainEntry) : '';
      const names = new Set(Array.from(text.matchAll(DIRECTORY_NAME_PATTERN), ([, name = '']) => name));
      for (const name of names) getOrCompute(index, name, (): (() => FileEntry[])[] => []).push(listEntries);
    });
    return index;
  });

  constructor(
    private readonly fileIndex: FileIndex,
    private readonly skills: readonly SkillDirectory[],
    private readonly manifests: readonly Manifest[],
    private readonly readText: TextReader,
  ) {}

  /**
   * Returns the text of the hooks, commands and other skills with a path through this skill, and of its nested skills.
   */
  async readReferrerTexts({ directory, nestedSkills }: SkillDirectory): Promise<string[]> {
    const outerEntries =
      (await this.#getReferrersByDirectoryName())
        .get(getBasename(directory))
        ?.flatMap((listEntries) => listEntries()) ?? [];
    const nestedEntries = nestedSkills.flatMap(({ entries }) => [...entries.values()]);
    const referrerEntries = [...outerEntries.filter(({ path }) => !isWithin(directory, path)), ...nestedEntries];
    return mapConcurrently(
      referrerEntries.filter(({ path }) => canReferenceFiles(path)).slice(0, LIMITS.filesInSkill),
      (entry) => this.#readEntryText(entry),
    );
  }

  /** A plugin may have several roots, one for each client. */
  async getCallableNamesByPlugin(plugin: string): Promise<ReadonlySet<string>> {
    const variants = this.manifests.flatMap(({ plugins }) => plugins).filter(({ name }) => name === plugin);
    const names = await Promise.all(
      [...new Set(variants.map(({ root }) => root))].map((root) => this.getCallableNamesByRoot(root)),
    );
    return new Set(names.flatMap((rootNames) => [...rootNames]));
  }

  /** Returns the names of the skills, commands and agents in the plugin at `root`. */
  getCallableNamesByRoot(root: string): Promise<ReadonlySet<string>> {
    return getOrCompute(this.#callableNamesByRoot, root, async () => {
      const links = [...this.fileIndex.symlinkTargets.keys()].filter((path) => isWithin(root, path));
      const linkedDirectories = new Set(
        links
          .map((link) => this.fileIndex.resolvePath(link))
          .flatMap((resolved) => (resolved.kind === 'directory' ? resolved.path : [])),
      );
      const isInPlugin = (path: string): boolean =>
        isWithin(root, path) || getAncestorPaths(path).some((directory) => linkedDirectories.has(directory));
      const files = this.fileIndex.fileSystem.entries.filter(
        ({ path }) => CALLABLE_PATH_PATTERN.test(path) && isInPlugin(path),
      );
      const names = await mapConcurrently(files, async (entry) =>
        parseCallableNames(entry.path, await this.#readEntryText(entry)),
      );
      return new Set([...names.flat(), ...links.map(getBasename)]);
    });
  }

  async #readEntryText(entry: FileEntry): Promise<string> {
    return (await this.readText(this.fileIndex.fileSystem, entry, LIMITS.markdownBytes)).source?.text ?? '';
  }
}
