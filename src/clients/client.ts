export const CLIENT_IDS = ['claude-code', 'claude-ai', 'codex', 'copilot', 'cursor', 'gemini', 'opencode'] as const;
export type ClientId = (typeof CLIENT_IDS)[number];

/** A list of words means one of those words. */
export type FieldType = 'string' | 'boolean' | 'map' | 'string or list' | 'anything' | readonly string[];

/** Something about a skill for which a client may drop it. The probes in tools/conformance show each. */
export type LoadErrorCode =
  | 'no-frontmatter'
  | 'byte-order-mark'
  | 'not-utf8'
  | 'colon-in-value'
  | 'syntax-opens-value'
  | 'duplicate-key'
  | 'no-name'
  | 'name-not-text'
  | 'long-name'
  | 'name-not-ascii'
  | 'reserved-name'
  | 'no-description'
  | 'empty-description'
  | 'description-not-text'
  | 'long-description'
  | 'metadata-not-map'
  | 'short-description-not-text'
  | 'tools-not-text'
  | 'hint-not-text'
  | 'loose-boolean'
  | 'other-entry-name'
  | 'linked-entry'
  | 'dot-folder'
  | 'nested';

export interface ListedSkill {
  readonly name: string;
  readonly description: string;
  readonly whenToUse: string;
  /** Of its `SKILL.md`, from the project. */
  readonly path: string;
  /** The same, from its skills folder. */
  readonly shortPath: string;
  readonly plugin?: string;
}

/** The part of every conversation in which a client lists its skills. */
export interface ListingFormat {
  readonly formatEntry: (skill: ListedSkill) => string;
  readonly budget?: {
    readonly limit: number;
    /** How much of it the client's own skills take. */
    readonly builtInSize: number;
    readonly unit: 'characters' | 'bytes';
    /** What the client does past the limit. */
    readonly overflowBehavior: string;
  };
}

export interface PluginSupport {
  /** The file that makes a folder one of its plugins. */
  readonly manifest?: string;
  /** The file that lists plugins, which then need no manifest of their own. */
  readonly marketplace?: string;
  /** Another client's manifest, which it reads where it finds none of its own. */
  readonly fallbackManifest?: string;
  /** What a manifest's `skills` paths do to the default folder, `skills/`. */
  readonly skillPathsBehavior: 'add' | 'replace' | 'are ignored';
  /** What becomes of such a path that does not start with `./`. */
  readonly barePathBehavior?: 'fails the plugin' | 'is ignored';
}

/** `body` and `pluginBody` are replaced in the text, in braces only. `hook` are set for a hook's command. */
export interface ClientVariables {
  readonly prefix: string;
  readonly skillDirectory: string;
  /** The plugin's directory. In the hooks of a skill outside a plugin, it is the skill's directory. */
  readonly pluginRoot: string;
  readonly body: readonly string[];
  readonly pluginBody: readonly string[];
  readonly hook: readonly string[];
  /** The client reads these, but neither replaces nor sets them. */
  readonly userDefined: readonly string[];
}

/** What one client does with skills. A fact that is absent is not known to hold. docs/clients.md says which were run. */
export interface Client {
  readonly id: ClientId;
  readonly label: string;
  /** Project folders that are this client's own, and so imply it. */
  readonly directories: readonly string[];
  readonly additionalDirectories: readonly string[];
  readonly plugins?: PluginSupport;
  /** How many folders down it looks for a skill. */
  readonly maxSearchDepth?: number;
  /** The fields that it reads beyond the specification's. */
  readonly fields: Readonly<Record<string, FieldType>>;
  /** Only a client that has been run has these. */
  readonly rejects?: readonly LoadErrorCode[];
  /** Where else than on a line that it opens a `---` ends the frontmatter. */
  readonly frontmatterTerminator?: 'anywhere' | 'alone on a line';
  readonly isUnknownFieldRejected?: true;
  readonly isMarkupRejected?: true;
  readonly reservedWords?: readonly string[];
  /** Finds what it replaces in the body with an argument of the call. A backslash before it prevents that. */
  readonly findArgumentPlaceholders?: (body: string) => RegExpExecArray[];
  /** It runs `!` spans before the model sees the body. */
  readonly hasInlineShell?: true;
  readonly variables?: ClientVariables;
  readonly hookEvents?: readonly string[];
  /** The file in which it looks for `policy.allow_implicit_invocation`, instead of the frontmatter. */
  readonly policyFile?: string;
  /** A skill with this field is listed only while a matching file is in use. */
  readonly conditionField?: string;
  /** The most characters of a description and its `when_to_use` that it lists. */
  readonly maxListedDescriptionLength?: number;
  /** With its default model and settings. */
  readonly listing?: ListingFormat;
  /** With a common setting that leaves less room. `when` completes "… takes so much …". */
  readonly constrainedListing?: ListingFormat & { readonly when: string };
  readonly sourceUrls: readonly string[];
}
