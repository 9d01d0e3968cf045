// A listing entry is the text that a client adds to every conversation for one skill.
import type { Client, ListingFormat } from '../../clients/client.js';
import { CheckError } from '../../core/check-error.js';
import { sum } from '../../core/collections.js';
import { getBasename } from '../../core/paths.js';
import type { ListingCost } from '../../core/report.js';
import { getFieldText } from '../../parsers/frontmatter/frontmatter.js';
import { SKILL_FILE_NAME } from '../../project/discovery.js';
import { getPathInInstallLocation } from '../../project/install-locations.js';
import { isManualOnlyForClient } from '../../project/invocation-policy.js';
import type { SkillContext } from '../../project/skill-context.js';
import { isCheckedInFull } from '../../project/skill-kind.js';

/**
 * Returns the skill's entry in `listing`, or undefined if `client` omits the skill. A skill in a location that `client`
 * does not load is rendered as if it were installed for that client.
 */
export async function renderListingEntry(
  context: SkillContext,
  client: Client,
  listing: ListingFormat,
): Promise<string | undefined> {
  const { skill } = context;
  const isConditional = client.conditionField !== undefined && skill.fields.get(client.conditionField) !== undefined;
  if (isConditional || (await isManualOnlyForClient(context, client))) return undefined;
  const installLocation = skill.installLocations.find(({ clients }) => clients.includes(client));
  const name = skill.name ?? getBasename(skill.directory);
  const shortPath = `${installLocation ? getPathInInstallLocation(installLocation) : name}/${SKILL_FILE_NAME}`;
  return listing.formatEntry({
    name,
    description: skill.description ?? '',
    whenToUse: getFieldText(skill.fields.get('when_to_use')) ?? '',
    path: installLocation
      ? `${installLocation.path}/${SKILL_FILE_NAME}`
      : `${client.directories[0] ?? '.'}/${shortPath}`,
    shortPath,
    plugin: installLocation?.kind === 'plugin' ? installLocation.label : undefined,
  });
}

/** Returns the size of `entry` in the unit of the listing's budget. */
export const measureListingEntry = ({ budget }: ListingFormat, entry: string): number =>
  budget?.unit === 'bytes' ? Buffer.byteLength(entry) : entry.length;

export async function computeListingCost(contexts: readonly SkillContext[], client: Client): Promise<ListingCost> {
  const { id, label, listing } = client;
  if (!listing)
    throw new CheckError(`The skill listing format of ${label} is unknown, so its tokens cannot be counted.`);
  const costs = contexts.map(async (context) => {
    const entry = isCheckedInFull(context.skill) ? await renderListingEntry(context, client, listing) : undefined;
    if (entry === undefined) return [];
    return [
      {
        path: context.skill.directory,
        tokens: await context.workerApi.countTokens(entry),
        size: measureListingEntry(listing, entry),
      },
    ];
  });
  const listedSkills = (await Promise.all(costs)).flat();
  const { budget } = listing;
  return {
    client: id,
    tokens: sum(listedSkills.map(({ tokens }) => tokens)),
    unit: budget?.unit ?? 'characters',
    size: sum(listedSkills.map(({ size }) => size)),
    room: budget ? budget.limit - budget.builtInSize : null,
    skills: listedSkills.map(({ path, tokens }) => ({ path, tokens })),
  };
}
