import type { Client } from '../clients/client.js';
import { CLIENTS } from '../clients/registry.js';
import { groupBy } from '../core/collections.js';
import { getAncestorPaths, joinPath } from '../core/paths.js';
import { getListedSkillPaths, type Manifest, type Plugin } from './manifests.js';

/** A location from which a client loads a set of skills: a project's skills directory, or a plugin. */
export interface InstallLocation {
  readonly kind: 'project' | 'plugin';
  /** The skills directory, or the plugin name. */
  readonly label: string;
  /** The root directory of the project or the plugin. */
  readonly root: string;
  /** The client that the directory or the manifest implies. */
  readonly primaryClient: Client | undefined;
  readonly clients: readonly Client[];
  /** The path at which the client finds the skill. `depth` is its number of levels below the skills directory. */
  readonly path: string;
  readonly depth: number;
  /** True if the plugin's manifest lists its skills, so that an omission is intentional. */
  readonly hasExplicitSkillList?: boolean;
  /** The client that would load the skill if the manifest's `overridingPaths` did not replace the default directory. */
  readonly overriddenClient?: Client;
  readonly overridingPaths?: readonly string[];
}

/** Returns true if a client finds the skill at this location. For a plugin, only `primaryClient` counts. */
export function isLoadableLocation({ kind, primaryClient, clients, depth }: InstallLocation): boolean {
  const candidateClients = kind === 'project' ? clients : clients.filter((client) => client === primaryClient);
  return (
    (kind === 'project' && clients.length === 0) ||
    candidateClients.some((client) => depth <= (client.maxSearchDepth ?? Infinity))
  );
}

export const isPluginLocation = ({ kind }: InstallLocation): boolean => kind === 'plugin';

export const hasOnlyPluginLocations = (locations: readonly InstallLocation[]): boolean =>
  locations.length > 0 && locations.every(isPluginLocation);

/** Returns the skill directory, relative to the skills directory that contains it. */
export const getPathInInstallLocation = ({ path, depth }: InstallLocation): string =>
  path.split('/').slice(-Math.max(1, depth)).join('/');

/** A skill directory, or a directory of skills, that one client loads as part of a plugin. */
interface PluginDirectory extends Omit<InstallLocation, 'path' | 'depth'> {
  readonly directory: string;
}

const PROJECT_SKILL_PATH_PATTERN = /^(?:(.*)\/)?(\.[\w-]+\/skills?)\/(.+)$/s;
const DEFAULT_SKILL_DIRECTORIES = ['skills', '.'];

/** Returns a function that maps the `directoryPaths` of a skill to its install locations. */
export function createInstallLocationResolver(
  manifests: readonly Manifest[],
): (paths: readonly string[]) => InstallLocation[] {
  const pluginDirectoriesByPath = groupBy(
    CLIENTS.flatMap((client) => listPluginDirectories(client, manifests)),
    ({ directory }) => directory,
  );
  const findPluginLocations = (path: string): InstallLocation[] =>
    getAncestorPaths(path).flatMap((ancestor, depth) =>
      (pluginDirectoriesByPath.get(ancestor) ?? []).flatMap(({ directory, ...location }) =>
        depth === 0 || directory !== location.root ? { ...location, path, depth } : [],
      ),
    );
  return (paths) => {
    const allLocations = paths.flatMap((path) => [...findProjectLocations(path), ...findPluginLocations(path)]);
    const groups = groupBy(allLocations, ({ root, label, clients, overriddenClient }) =>
      [root, label, (overriddenClient ?? clients[0])?.id].join('\0'),
    );
    return Array.from(
      groups.values(),
      (locations) => locations.find(({ overriddenClient }) => !overriddenClient) ?? locations[0],
    );
  };
}

function findProjectLocations(path: string): InstallLocation[] {
  const [, root = '.', skillsDirectory, relativePath = ''] = PROJECT_SKILL_PATH_PATTERN.exec(path) ?? [];
  if (skillsDirectory === undefined) return [];
  const primaryClient = CLIENTS.find((client) => client.directories.includes(skillsDirectory));
  const clients = CLIENTS.filter(
    (client) => client === primaryClient || client.additionalDirectories.includes(skillsDirectory),
  );
  return [
    {
      kind: 'project',
      label: joinPath(root, skillsDirectory),
      root,
      primaryClient,
      clients,
      path,
      depth: relativePath.split('/').length,
    },
  ];
}

function listPluginDirectories(client: Client, manifests: readonly Manifest[]): PluginDirectory[] {
  const nativeManifests = manifests.filter(({ client: manifestClient }) => manifestClient === client);
  const nativeRoots = new Set(nativeManifests.map(({ root }) => root));
  const fallbackManifests = manifests.filter(
    ({ path, root }) => !nativeRoots.has(root) && path === joinPath(root, client.plugins?.fallbackManifest ?? '.'),
  );
  const clientManifests = [...nativeManifests, ...fallbackManifests];
  const namesByRoot = new Map(
    clientManifests
      .flatMap(({ kind, plugins }) => (kind === 'manifest' ? plugins : []))
      .map(({ root, name }) => [root, name]),
  );
  const rootsWithSkillList = new Set(
    clientManifests.flatMap(({ plugins }) =>
      plugins.filter(({ skills }) => Array.isArray(skills)).map(({ root }) => root),
    ),
  );
  return clientManifests.flatMap(({ client: manifestClient, plugins }) =>
    plugins.flatMap((plugin) => {
      const { root, name } = plugin;
      const location = {
        kind: 'plugin',
        label: namesByRoot.get(root) ?? name,
        root,
        primaryClient: manifestClient === client ? manifestClient : undefined,
        clients: [client],
        hasExplicitSkillList: rootsWithSkillList.has(root),
      } as const;
      const listedPaths = getClientSkillPaths(client, plugin);
      const isReplaced = listedPaths.length > 0 && client.plugins?.skillPathsBehavior === 'replace';
      const defaultPaths = plugin.isLimitedToListedPaths ? [] : DEFAULT_SKILL_DIRECTORIES;
      return [
        ...listedPaths.map((path) => ({ ...location, directory: joinPath(root, path) })),
        ...defaultPaths.map((path) => ({
          ...location,
          ...(isReplaced && {
            clients: [],
            overriddenClient: client,
            overridingPaths: listedPaths.map((listedPath) => joinPath(root, listedPath)),
          }),
          directory: joinPath(root, path),
        })),
      ];
    }),
  );
}

function getClientSkillPaths({ plugins: pluginSupport }: Client, plugin: Plugin): string[] {
  if (pluginSupport?.skillPathsBehavior === 'are ignored') return [];
  return getListedSkillPaths(plugin).filter(
    (path) => path.startsWith('./') || pluginSupport?.barePathBehavior !== 'is ignored',
  );
}
