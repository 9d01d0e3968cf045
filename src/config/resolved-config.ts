import type { ClientId } from '../clients/client.js';
import type { Severity } from '../core/finding.js';
import type { SourceFile, Span } from '../core/source-file.js';
import { createPathMatcher } from './globs.js';
import type { HouseRuleSpec } from './house-rule.js';

export const DEFAULT_CONFIG_PATH = '.skill-lint.yml';

export const BOUNDARIES = ['skill', 'plugin'] as const;

export interface Budgets {
  readonly 'body-lines': number;
  readonly 'body-tokens': number;
  /** Tokens, or a percentage such as `20%`. */
  readonly 'l1-growth'?: number | string;
  readonly 'l2-growth'?: number | string;
  readonly catalog?: number;
  readonly 'reference-tokens'?: number;
  readonly 'reference-depth': number;
  /** The size of `SKILL.md`. */
  readonly 'skill-bytes'?: number;
  /** How much a change may add to a value that already exceeds its budget, as a percentage of that budget. */
  readonly tolerance: number | string;
}

/** The settings for one path, after overrides. */
export interface Settings {
  /** If empty, each skill's client is inferred from its install location. */
  readonly clients: readonly ClientId[];
  readonly budgets: Budgets;
  readonly 'allowed-hosts': readonly string[];
  /** The directory that a reference must stay within. */
  readonly boundary: (typeof BOUNDARIES)[number];
  readonly 'allowed-references': readonly string[];
  readonly 'known-fields': readonly string[];
  readonly rules: Readonly<Record<string, Severity | 'off' | undefined>>;
}

type SettingsLayer = Partial<Omit<Settings, 'budgets'>> & { readonly budgets?: Partial<Budgets> };

/** The content of the config file, without defaults. */
export interface RawConfig extends SettingsLayer {
  readonly ignore?: readonly string[];
  readonly overrides?: readonly (SettingsLayer & { readonly paths: readonly string[] })[];
  readonly 'house-rules'?: Readonly<Record<string, HouseRuleSpec>>;
  /** Groups of directories that must contain the same skills. */
  readonly mirrors?: readonly (readonly string[])[];
  /** Directories in which every subdirectory must be a skill. */
  readonly 'skill-folders'?: readonly string[];
}

/** A config that matches the schema. */
export interface LoadedConfig {
  readonly rawConfig: RawConfig;
  /** Returns the line of the config file that has the key path `keys`. Undefined if there is no config file. */
  readonly locateKey?: (keys: readonly PropertyKey[]) => { readonly file: SourceFile; readonly span: Span };
}

export const EMPTY_CONFIG: LoadedConfig = { rawConfig: {} };

export interface ResolvedConfig extends LoadedConfig {
  readonly isIgnored: (path: string) => boolean;
  readonly getSettings: (path: string) => Settings;
  readonly isRuleDisabledEverywhere: (rule: string) => boolean;
  /** True if the config enables a check that can fail when no skill changes. */
  readonly hasProjectLevelChecks: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  clients: [],
  budgets: { 'body-lines': 500, 'body-tokens': 5000, 'reference-depth': 1, tolerance: 10 },
  'allowed-hosts': [],
  boundary: 'plugin',
  'allowed-references': [],
  'known-fields': [],
  rules: {},
};

function mergeSettings(settings: Settings, layer: SettingsLayer): Settings {
  const concatLists = (key: 'allowed-hosts' | 'allowed-references' | 'known-fields'): string[] => [
    ...settings[key],
    ...(layer[key] ?? []),
  ];
  return {
    clients: layer.clients ?? settings.clients,
    budgets: { ...settings.budgets, ...layer.budgets },
    'allowed-hosts': concatLists('allowed-hosts'),
    boundary: layer.boundary ?? settings.boundary,
    'allowed-references': concatLists('allowed-references'),
    'known-fields': concatLists('known-fields'),
    rules: { ...settings.rules, ...layer.rules },
  };
}

/** Applies defaults and overrides to `config`. A non-empty `clients` replaces the config's `clients`. */
export function resolveConfig(config: LoadedConfig, clients?: readonly ClientId[]): ResolvedConfig {
  const { rawConfig } = config;
  const houseRuleSpecs = Object.values(rawConfig['house-rules'] ?? {});
  const requiredFields = houseRuleSpecs.flatMap(({ field, require }) =>
    require === undefined ? [] : (field?.split('.', 1) ?? []),
  );
  const clientsLayer: SettingsLayer = clients?.length ? { clients } : {};
  const rootSettings = [rawConfig, { 'known-fields': requiredFields }, clientsLayer].reduce(
    mergeSettings,
    DEFAULT_SETTINGS,
  );
  const overrides = (rawConfig.overrides ?? []).map((layer) => ({
    ...layer,
    ...clientsLayer,
    isMatch: createPathMatcher(layer.paths),
  }));
  return {
    ...config,
    isIgnored: createPathMatcher(rawConfig.ignore ?? []),
    getSettings: (path) => overrides.filter(({ isMatch }) => isMatch(path)).reduce(mergeSettings, rootSettings),
    isRuleDisabledEverywhere: (rule) =>
      rootSettings.rules[rule] === 'off' && overrides.every(({ rules }) => (rules?.[rule] ?? 'off') === 'off'),
    hasProjectLevelChecks: [
      rawConfig.mirrors,
      rawConfig['skill-folders'],
      ...houseRuleSpecs.map((spec) => spec['listed-in']),
    ].some(Boolean),
  };
}
