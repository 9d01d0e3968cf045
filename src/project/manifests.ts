import type { Client } from '../clients/client.js';
import { CLIENTS } from '../clients/registry.js';
import { getNestedValue, parseJson } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { msg } from '../core/message.js';
import { getBasename, getDirname, joinPath } from '../core/paths.js';
import type { SourceFile } from '../core/source-file.js';
import type { FileIndex } from '../fs/file-index.js';
import { createReadFailure, type ReadError, type ReadResult, readText } from '../fs/read-text.js';

/** The properties of a plugin manifest or a marketplace file that depend only on its path. */
export interface ManifestLocation {
  readonly path: string;
  /** The root directory of the plugin or the marketplace. */
  readonly root: string;
  readonly client: Client;
  readonly kind: 'manifest' | 'marketplace';
}

export interface Manifest extends ManifestLocation {
  readonly source: SourceFile | undefined;
  /** Why `source` is undefined. */
  readonly readError: ReadError | undefined;
  /** The JSON syntax error, if any. */
  readonly parseError: string | undefined;
  /** The plugins that are in this repository. An unreadable manifest still marks its directory as a plugin. */
  readonly plugins: readonly Plugin[];
}

/** A plugin as one manifest, or one entry of a marketplace, describes it. */
export interface Plugin {
  readonly root: string;
  readonly name: string;
  readonly version: unknown;
  /** The raw value of the `skills` key. */
  readonly skills: unknown;
  /**
   * True for a marketplace entry for the marketplace's root that lists an existing path: it loads only the listed
   * paths.
   */
  readonly isLimitedToListedPaths?: boolean;
}

export const getListedSkillPaths = ({ skills }: Plugin): string[] =>
  [skills].flat().filter((path) => typeof path === 'string');

export function findManifests({ fileSystem }: FileIndex): ManifestLocation[] {
  const jsonFiles = fileSystem.entries.filter(({ path }) => path.endsWith('.json'));
  return CLIENTS.flatMap((client) =>
    (['manifest', 'marketplace'] as const).flatMap((kind) => {
      const relativePath = client.plugins?.[kind];
      if (relativePath === undefined) return [];
      return jsonFiles
        .filter(({ path }) => path === relativePath || path.endsWith(`/${relativePath}`))
        .map(({ path }) => ({ path, root: getDirname(path.slice(0, -relativePath.length)), client, kind }));
    }),
  );
}

export const HOOK_FILE_PATH = 'hooks/hooks.json';

/** Returns the location of the plugin's hook file, if it has one. */
export function findHookFile(fileIndex: FileIndex, location: ManifestLocation): ManifestLocation | undefined {
  const path = joinPath(location.root, HOOK_FILE_PATH);
  return location.kind === 'manifest' && location.client.hookEvents && fileIndex.getEntry(path)
    ? { ...location, path }
    : undefined;
}

/** Reads the manifest or the hook file at `path`, following symlinks inside the repository. */
export async function readPluginFile(fileIndex: FileIndex, path: string): Promise<ReadResult> {
  const resolved = fileIndex.resolvePath(path);
  return resolved.kind === 'file'
    ? readText(fileIndex.fileSystem, resolved.entry, LIMITS.otherFileBytes, path)
    : createReadFailure(
        'bad-link',
        msg`is a symbolic link whose target is not a file in the repository. Replace it with a regular file.`,
      );
}

export async function readManifest(fileIndex: FileIndex, location: ManifestLocation): Promise<Manifest> {
  const { source, readError } = await readPluginFile(fileIndex, location.path);
  const { value, parseError } = source ? parseJson(source.text) : {};
  const toMarketplaceEntry = (plugin: Plugin): Plugin => ({
    ...plugin,
    isLimitedToListedPaths:
      plugin.root === location.root &&
      getListedSkillPaths(plugin).some((path) => fileIndex.resolvePath(joinPath(plugin.root, path)).kind !== 'missing'),
  });
  const plugins =
    location.kind === 'manifest'
      ? [parsePlugin(location.root, value)]
      : parseMarketplacePlugins(location.root, value).map(toMarketplaceEntry);
  return { ...location, source, readError, parseError, plugins };
}

function parsePlugin(root: string, data: unknown): Plugin {
  const name = getNestedValue(data, 'name');
  return {
    root,
    name: typeof name === 'string' ? name : getBasename(root),
    version: getNestedValue(data, 'version'),
    skills: getNestedValue(data, 'skills'),
  };
}

function parseMarketplacePlugins(root: string, marketplace: unknown): Plugin[] {
  const pluginRoot = getNestedValue(marketplace, 'metadata', 'pluginRoot');
  return [getNestedValue(marketplace, 'plugins')].flat().flatMap((entry) => {
    const source = getNestedValue(entry, 'source');
    if (typeof source !== 'string' || /^[\w+]+:|@/.test(source)) return [];
    const baseDirectory = typeof pluginRoot === 'string' && !source.startsWith('.') ? joinPath(root, pluginRoot) : root;
    return parsePlugin(joinPath(baseDirectory, source), entry);
  });
}
