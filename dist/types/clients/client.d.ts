export declare const CLIENT_IDS: readonly ['claude-code', 'claude-ai', 'codex', 'copilot', 'cursor', 'gemini', 'opencode'];
export type ClientId = (typeof CLIENT_IDS)[number];
/** An array is an enumeration of the allowed values. */
export type FieldType = 'string' | 'boolean' | 'map' | 'string or list' | 'anything' | readonly string[];
/** A condition for which a client may reject a skill. tools/conformance has a probe for each. */
export type LoadErrorCode = 'no-frontmatter' | 'byte-order-mark' | 'not-utf8' | 'colon-in-value' | 'syntax-opens-value' | 'duplicate-key' | 'no-name' | 'name-not-text' | 'long-name' | 'name-not-ascii' | 'reserved-name' | 'no-description' | 'empty-description' | 'description-not-text' | 'long-description' | 'metadata-not-map' | 'short-description-not-text' | 'tools-not-text' | 'hint-not-text' | 'loose-boolean' | 'other-entry-name' | 'linked-entry' | 'dot-folder' | 'nested';
export interface ListedSkill {
    readonly name: string;
    readonly description: string;
    readonly whenToUse: string;
    /** The path of `SKILL.md`, relative to the project. */
    readonly path: string;
    /** The path of `SKILL.md`, relative to the skills directory. */
    readonly shortPath: string;
    readonly plugin?: string;
}
/** The format of the skill listing that a client includes in every conversation. */
export interface ListingFormat {
    readonly formatEntry: (skill: ListedSkill) => string;
    readonly budget?: {
        readonly limit: number;
        /** The part of `limit` that the client's built-in skills use. */
        readonly builtInSize: number;
        readonly unit: 'characters' | 'bytes';
        /** A verb phrase for what the client does when the listing exceeds `limit`. */
        readonly overflowBehavior: string;
    };
}
export interface PluginSupport {
    /** The path of the manifest that marks a directory as a plugin. */
    readonly manifest?: string;
    /** The path of the file that lists plugins. A listed plugin needs no manifest. */
    readonly marketplace?: string;
    /** Another client's manifest, which this client reads if `manifest` is absent. */
    readonly fallbackManifest?: string;
    /** The effect of a manifest's `skills` paths on the default directory, `skills/`. */
    readonly skillPathsBehavior: 'add' | 'replace' | 'are ignored';
    /** The effect of a `skills` path that does not start with `./`. */
    readonly barePathBehavior?: 'fails the plugin' | 'is ignored';
}
/**
 * `body` and `pluginBody` variables are substituted in the text, only as `${NAME}`. `hook` variables are set in the
 * environment of a hook command.
 */
export interface ClientVariables {
    readonly prefix: string;
    readonly skillDirectory: string;
    /** The plugin's directory. In the hooks of a skill outside a plugin, it is the skill's directory. */
    readonly pluginRoot: string;
    readonly body: readonly string[];
    readonly pluginBody: readonly string[];
    readonly hook: readonly string[];
    /** Variables that the client reads, but neither substitutes nor sets. */
    readonly userDefined: readonly string[];
}
/**
 * How one client handles skills. An absent property means unknown. docs/clients.md lists the clients that were tested.
 */
export interface Client {
    readonly id: ClientId;
    readonly label: string;
    /** The project directories that are specific to this client, and therefore imply it. */
    readonly directories: readonly string[];
    readonly additionalDirectories: readonly string[];
    readonly plugins?: PluginSupport;
    /** The maximum directory depth at which the client finds a skill. */
    readonly maxSearchDepth?: number;
    /** The frontmatter fields that the client reads in addition to the specification's. */
    readonly fields: Readonly<Record<string, FieldType>>;
    /** Defined only for a client that the conformance suite tests. */
    readonly rejects?: readonly LoadErrorCode[];
    /** Where `---` ends the frontmatter. The default is at the start of a line. */
    readonly frontmatterTerminator?: 'anywhere' | 'alone on a line';
    readonly isUnknownFieldRejected?: true;
    readonly isMarkupRejected?: true;
    readonly reservedWords?: readonly string[];
    /** Finds the placeholders in `body` that the client replaces with invocation arguments. A backslash escapes one. */
    readonly findArgumentPlaceholders?: (body: string) => RegExpExecArray[];
    /** The client executes `!` code spans before it sends the body to the model. */
    readonly hasInlineShell?: true;
    readonly variables?: ClientVariables;
    readonly hookEvents?: readonly string[];
    /** The file from which the client reads `policy.allow_implicit_invocation`, instead of the frontmatter. */
    readonly policyFile?: string;
    /** A skill with this field is listed only while a matching file is in use. */
    readonly conditionField?: string;
    /** The maximum listed length, in characters, of `description` and `when_to_use` combined. */
    readonly maxListedDescriptionLength?: number;
    /** The listing with the default model and settings. */
    readonly listing?: ListingFormat;
    /** The listing with a common setting that fits fewer skills. `when` is an adverbial phrase that names the setting. */
    readonly constrainedListing?: ListingFormat & {
        readonly when: string;
    };
    readonly sourceUrls: readonly string[];
}
