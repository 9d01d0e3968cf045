import { collectCapabilities, toCapability } from '../analysis/capabilities/capabilities.js';
import { getDownloadKey } from '../analysis/capabilities/remote-execution.js';
import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import type { RemoteExecution } from '../analysis/types.js';
import { uniqueBy } from '../core/collections.js';
import type { Capability } from '../core/report.js';
import type { SkillChange } from './skill-change.js';

/** A host or a tool grant has one key for the whole skill. A call with no known host has one key per file. */
function getCapabilityKey({ kind, value }: Capability, file: string): string {
  if (kind === 'script' || kind === 'opaque-code') return [kind, file].join('\0');
  return [kind, value, kind === 'network-call' ? file : ''].join('\0');
}

/** An execution is identified by its URLs and, if it has no known host, by its interpreter and file as well. */
function getExecutionKey(execution: RemoteExecution, file: string): string {
  return [getDownloadKey(execution), ...(execution.hosts.length > 0 ? [] : [execution.call, file])].join('\0');
}

/** A command that the base only prohibits is new when the head no longer does. */
async function findNewExecutions(head: SkillAnalysis, change: SkillChange | undefined): Promise<RemoteExecution[]> {
  const baseExecutions = (await change?.base.getRemoteExecutions()) ?? [];
  const getBaseKey = (execution: RemoteExecution): string =>
    getExecutionKey(execution, change?.getHeadPath(execution.source.path) ?? execution.source.path);
  const getHeadKey = (execution: RemoteExecution): string => getExecutionKey(execution, execution.source.path);
  const baseKeys = new Set(baseExecutions.map(getBaseKey));
  const instructedKeys = new Set(baseExecutions.filter(({ isProhibited }) => !isProhibited).map(getBaseKey));
  const added = (await head.getRemoteExecutions()).filter(
    (execution) => !(execution.isProhibited ? baseKeys : instructedKeys).has(getHeadKey(execution)),
  );
  return uniqueBy(added, getHeadKey);
}

export async function findNewCapabilities(head: SkillAnalysis, change: SkillChange | undefined): Promise<Capability[]> {
  const baseCapabilities = change ? await collectCapabilities(change.base) : [];
  const baseKeys = new Set(
    baseCapabilities.map((capability) =>
      getCapabilityKey(capability, change?.getHeadPath(capability.file) ?? capability.file),
    ),
  );
  const getHeadKey = (capability: Capability): string => getCapabilityKey(capability, capability.file);
  const added = (await collectCapabilities(head)).filter(
    (capability) => capability.kind !== 'remote-exec' && !baseKeys.has(getHeadKey(capability)),
  );
  return [...(await findNewExecutions(head, change)).map(toCapability), ...uniqueBy(added, getHeadKey)];
}
