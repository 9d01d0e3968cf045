import { groupBy } from '../core/collections.js';
import { formatList, formatTruncatedList, markTrusted, type Message, msg } from '../core/message.js';
import { type Capability, CAPABILITY_KINDS, type Report, type SkillReport } from '../core/report.js';

/** Each message completes "The skill now …". */
const CAPABILITY_MESSAGE_BUILDERS: Record<
  Capability['kind'],
  (values: Message, count: number, first: Capability) => Message
> = {
  'remote-exec': (values, _, { hosts }) =>
    msg`runs ${hosts ? msg`downloaded content from ${formatList(hosts, ' or ')}` : msg`downloaded or decoded content`} with ${values}`,
  'opaque-code': (values) => msg`includes compiled code: ${values}`,
  package: (values, count) => msg`imports the ${markTrusted(count === 1 ? 'package' : 'packages')} ${values}`,
  program: (values, count) => msg`runs the ${markTrusted(count === 1 ? 'program' : 'programs')} ${values}`,
  host: (values) => msg`contacts ${values}`,
  'network-call': (values) => msg`accesses the network with ${values}`,
  hook: (values) => msg`has a hook that runs ${values}`,
  'auto-run': (values) => msg`runs ${values} on activation`,
  tool: (values) => msg`may use ${values} without a permission prompt`,
  script: (values, count) => msg`includes the ${markTrusted(count === 1 ? 'script' : 'scripts')} ${values}`,
};

export interface CapabilityLine {
  readonly skill: SkillReport;
  readonly message: Message;
  /** Undefined for `FILE_KINDS`, whose value is already a path. */
  readonly location?: Capability;
}

/** Each capability of these kinds has its own line. Those of any other kind share one line per skill. */
const UNGROUPED_KINDS: readonly Capability['kind'][] = ['remote-exec', 'hook', 'auto-run'];
/** The value of these kinds is a file path, so they have no separate location, and their list is truncated. */
const FILE_KINDS: readonly Capability['kind'][] = ['script', 'opaque-code'];

/** Removes each `program` capability that a `network-call` capability already names. */
function removeRedundantPrograms(capabilities: readonly Capability[]): Capability[] {
  const networkPrograms = new Set(
    capabilities.flatMap(({ kind, value }) => (kind === 'network-call' ? value.split(' ', 1) : [])),
  );
  return capabilities.filter(({ kind, value }) => kind !== 'program' || !networkPrograms.has(value));
}

/** Returns the lines that describe the new capabilities, highest risk first. */
export function getCapabilityLines({ skills }: Report): CapabilityLine[] {
  const entries = skills.flatMap((skill) =>
    removeRedundantPrograms(skill.newCapabilities).map((capability) => ({ skill, capability, ...capability })),
  );
  const getLineKey = (entry: (typeof entries)[number]): unknown =>
    UNGROUPED_KINDS.includes(entry.kind)
      ? entry
      : [entry.kind, entry.skill.path, entry.kind === 'host' ? entry.file : ''].join('\0');
  const sortedEntries = entries.sort((a, b) => CAPABILITY_KINDS.indexOf(a.kind) - CAPABILITY_KINDS.indexOf(b.kind));
  return Array.from(groupBy(sortedEntries, getLineKey).values(), (group) => {
    const [{ skill, capability, kind }] = group;
    const distinctValues = [...new Set(group.map(({ value }) => value))];
    const values = FILE_KINDS.includes(kind) ? formatTruncatedList(distinctValues) : formatList(distinctValues);
    return {
      skill,
      message: CAPABILITY_MESSAGE_BUILDERS[kind](values, distinctValues.length, capability),
      location: FILE_KINDS.includes(kind) ? undefined : capability,
    };
  });
}
