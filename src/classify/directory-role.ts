// Classifies directories by name. A `name` parameter is one path segment.

/** The directories that the Agent Skills specification names. */
export const isStandardDirectoryName = (name: string): boolean => /^(?:references|scripts|assets)$/.test(name);

/** The standard directories, and the other names that skills commonly use for them. */
export const isConventionalDirectoryName = (name: string): boolean =>
  isStandardDirectoryName(name) || /^(?:reference|templates|resources)$/.test(name);

/** The exact names that exempt a `skills` directory below them from a full check. */
export const isStandardTestDirectoryName = (name: string): boolean =>
  /^(?:tests?|__tests__|fixtures|testdata)$/.test(name);

export const isTestDirectoryName = (name: string): boolean =>
  /^(?:__|\.)?(?:(?:[\w-]+[-_])?(?:tests?|fixtures?|test[-_]?data)|evals?|evaluations|benchmarks?|e2e|test[-_]\w+)(?:__)?$/i.test(
    name,
  );

export const isTemplateDirectoryName = (name: string): boolean =>
  /^_?(?:[\w-]+[-_])?(?:templates?|examples?|samples?)$|^assets$|^expected\w*$/i.test(name);

/** Matches an archive, a backup, or a snapshot that is named after a commit id. */
export const isArchiveDirectoryName = (name: string): boolean =>
  /^[._]?(?:archive|backups?|(?:archived|deprecated)(?:[-_]skills)?|[\da-f]{40})$/i.test(name);

export const isArchivedPath = (path: string): boolean => path.split('/').slice(0, -1).some(isArchiveDirectoryName);

/** Returns true if `path` is in a directory that a build, an installer or a tool's cache usually creates. */
export const isGeneratedPath = (path: string): boolean =>
  /(?:^|\/)(?:dist|build|out|output|target|generated|node_modules|venv|\.(?!claude\/|agents\/|github\/)\w[^/]*)\//.test(
    path,
  );

/** Returns true if `path` starts in a directory that most source repositories have. */
export const isProjectPath = (path: string): boolean =>
  /^(?:\.\/)?(?:scripts|tests?|src|lib|bin|docs?|\.[a-z][\w-]*)\//.test(path);

/** Returns true for a path such as `docs/ja-JP/skills/csv-tidy`. */
export const isInTranslationDirectory = (path: string): boolean =>
  /(?:^|\/)(?:docs?|[\w-]*i18n|locales?|translations?)\/[a-z]{2}(?:[-_][a-z]{2,4})?\//i.test(path);

export const isLanguageTag = (name: string): boolean => /^[a-z]{2}(?:[-_](?:[a-z]{2}|han[st]))?$/i.test(name);
