// A catalog is a set of skills that one client lists together, measured against that client's listing budget.
import type { Client, ListingFormat } from '../../clients/client.js';
import { CLIENTS } from '../../clients/registry.js';
import type { ResolvedConfig } from '../../config/resolved-config.js';
import { groupBy, sum } from '../../core/collections.js';
import { getAncestorPaths, getBasename, getDirname } from '../../core/paths.js';
import type { CatalogCost } from '../../core/report.js';
import type { InstallLocation } from '../../project/install-locations.js';
import type { Skill } from '../../project/skill.js';
import type { SkillContext } from '../../project/skill-context.js';
import { measureListingEntry, renderListingEntry } from './listing.js';

export interface Catalog {
  /** The directory path or the plugin name. */
  readonly label: string;
  readonly client: Client;
  readonly listing: ListingFormat & { readonly when?: string };
  /** Sorted by `size`, descending. */
  readonly entries: readonly { readonly context: SkillContext; readonly size: number }[];
  readonly size: number;
  readonly limit: number;
  readonly isConfigured: boolean;
}

interface CatalogMember {
  readonly context: SkillContext;
  readonly installLocation: Pick<InstallLocation, 'root' | 'label' | 'primaryClient' | 'clients' | 'depth'>;
}

/** A configured budget applies to this client's listing if no other client can be determined. */
const DEFAULT_LISTING_CLIENTS = CLIENTS.filter(({ listing }) => listing?.budget).slice(0, 1);

/** Returns the catalogs of each install location: one for each target client, then one for each constrained listing. */
export function buildCatalogs(contexts: readonly SkillContext[], config: ResolvedConfig): Promise<Catalog[][]> {
  const members = contexts.flatMap((context) =>
    getCatalogLocations(context.skill, config).map((installLocation) => ({ context, installLocation })),
  );
  const groups = groupBy(
    members,
    ({ installLocation }) => `${installLocation.root}\0${installLocation.label}`,
  ).values();
  return Promise.all(Array.from(groups, (group) => buildCatalogsForGroup(group, config)));
}

/** A directory that is not an install location forms a catalog only if the config sets `budgets.catalog` for it. */
function getCatalogLocations(
  { installLocations, directory, skillFilePath }: Skill,
  config: ResolvedConfig,
): readonly CatalogMember['installLocation'][] {
  if (installLocations.length > 0 || config.getSettings(skillFilePath).budgets.catalog === undefined)
    return installLocations;
  const skillsDirectory =
    getAncestorPaths(directory).find((path) => getBasename(path) === 'skills') ?? getDirname(directory);
  return [{ root: skillsDirectory, label: skillsDirectory, primaryClient: undefined, clients: [], depth: 1 }];
}

async function buildCatalogsForGroup(
  members: readonly [CatalogMember, ...CatalogMember[]],
  config: ResolvedConfig,
): Promise<Catalog[]> {
  const settings = members.map(({ context }) => config.getSettings(context.skill.skillFilePath));
  const [configuredLimit] = settings.flatMap(({ budgets }) => budgets.catalog ?? []).sort((a, b) => a - b);
  const configuredClients = CLIENTS.filter(({ id }) => settings.some(({ clients }) => clients.includes(id)));
  const loadingClients = CLIENTS.filter((client) =>
    members.some(({ installLocation }) => installLocation.clients.includes(client)),
  );
  const primaryClients = CLIENTS.filter((client) =>
    members.some(({ installLocation }) => installLocation.primaryClient === client),
  );
  const targetClients =
    configuredClients.length > 0
      ? configuredClients.filter((client) => loadingClients.includes(client))
      : primaryClients.length > 0
        ? primaryClients
        : loadingClients;

  // A configured budget needs at least one client with a known listing format.
  const hasListing = ({ listing }: Client): boolean => listing !== undefined;
  const clients =
    configuredLimit === undefined
      ? targetClients
      : ([targetClients, configuredClients, DEFAULT_LISTING_CLIENTS].find((candidates) =>
          candidates.some(hasListing),
        ) ?? []);
  const buildCatalog = async (client: Client, listing: Catalog['listing'] | undefined): Promise<Catalog[]> => {
    const limit = configuredLimit ?? (listing?.budget && listing.budget.limit - listing.budget.builtInSize);
    if (!listing || limit === undefined) return [];
    const isLoaded = ({ installLocation }: CatalogMember): boolean =>
      !loadingClients.includes(client) ||
      (installLocation.clients.includes(client) && installLocation.depth <= (client.maxSearchDepth ?? Infinity));
    const pendingEntries = Array.from(
      new Set(members.filter(isLoaded).map(({ context }) => context)),
      async (context) => {
        const entry = await renderListingEntry(context, client, listing);
        return entry === undefined ? [] : { context, size: measureListingEntry(listing, entry) };
      },
    );
    const entries = (await Promise.all(pendingEntries)).flat().sort((a, b) => b.size - a.size);
    const size = sum(entries.map((entry) => entry.size));
    return [
      {
        label: members[0].installLocation.label,
        client,
        listing,
        entries,
        size,
        limit,
        isConfigured: configuredLimit !== undefined,
      },
    ];
  };
  const catalogs = [
    ...clients.map((client) => buildCatalog(client, client.listing)),
    ...(configuredLimit === undefined ? clients.map((client) => buildCatalog(client, client.constrainedListing)) : []),
  ];
  return (await Promise.all(catalogs)).flat();
}

/** Returns the cost of each client's default listing, for `Report.catalogs`. */
export async function computeCatalogCosts(
  contexts: readonly SkillContext[],
  config: ResolvedConfig,
): Promise<CatalogCost[]> {
  const defaultCatalogs = (await buildCatalogs(contexts, config))
    .flat()
    .filter(({ listing }) => listing.when === undefined);
  return defaultCatalogs.map(({ label, client, listing, entries, size, limit }) => ({
    name: label,
    client: client.label,
    skills: entries.length,
    size,
    limit,
    unit: listing.budget?.unit ?? 'characters',
  }));
}
