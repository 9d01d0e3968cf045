import type { Capability } from '../../core/report.js';
import type { SourceFile } from '../../core/source-file.js';
import { getRecoverableFields } from '../../parsers/frontmatter/frontmatter.js';
import type { Skill } from '../../project/skill.js';
import { listRuntimeScripts } from '../script-analysis.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import type { RemoteExecution } from '../types.js';
import { findInstallHooks } from './auto-commands.js';
import { findExternalPrograms } from './external-programs.js';
import { findFenceHosts } from './fence-hosts.js';
import { findOpaqueCode } from './opaque-code.js';
import { findThirdPartyImports } from './third-party-imports.js';

/** A tool name, optionally followed by a pattern in parentheses. */
const TOOL_GRANT_PATTERN = /[^\s,(]+(?:\([^)]*\)?)?/g;

const getLocation = (source: SourceFile, offset: number): Pick<Capability, 'file' | 'line'> => ({
  file: source.path,
  line: source.getPosition(offset).line,
});

/**
 * Collects capabilities from the skill's files rather than from findings, so that no config or suppression hides one.
 */
export async function collectCapabilities(context: SkillAnalysis): Promise<Capability[]> {
  const [executions, networkCapabilities, hosts, programs, opaqueFiles] = await Promise.all([
    context.getRemoteExecutions(),
    collectNetworkCapabilities(context),
    findFenceHosts(context),
    findExternalPrograms(context),
    findOpaqueCode(context),
  ]);
  return [
    ...executions.map(toCapability),
    ...networkCapabilities,
    ...hosts.map(({ host, source, start }): Capability => ({
      kind: 'host',
      value: host,
      ...getLocation(source, start),
    })),
    ...[...context.getAutoCommands(), ...findInstallHooks(context)].map(
      ({ kind, command, source, start }): Capability => ({
        kind: kind === 'install-hook' ? 'hook' : kind,
        value: command,
        ...getLocation(source, start),
      }),
    ),
    ...collectToolGrants(context.skill),
    ...opaqueFiles.map(({ path, name }): Capability => ({ kind: 'opaque-code', value: name, file: path, line: 1 })),
    ...findThirdPartyImports(context, await listRuntimeScripts(context)).map(({ name, source, start }): Capability => ({
      kind: 'package',
      value: name,
      ...getLocation(source, start),
    })),
    ...programs.map(({ name, source, start }): Capability => ({
      kind: 'program',
      value: name,
      ...getLocation(source, start),
    })),
    ...context.scripts.map(({ path, name }): Capability => ({ kind: 'script', value: name, file: path, line: 1 })),
  ];
}

export const toCapability = ({ source, call, hosts, start }: RemoteExecution): Capability => ({
  kind: 'remote-exec',
  value: call,
  ...(hosts.length > 0 && { hosts }),
  ...getLocation(source, start),
});

async function collectNetworkCapabilities(context: SkillAnalysis): Promise<Capability[]> {
  return (await context.getAnalyzedCode()).flatMap(({ source, networkCalls }) =>
    networkCalls.map(({ host, call, start }): Capability => ({
      kind: host === undefined ? 'network-call' : 'host',
      value: host ?? call,
      ...getLocation(source, start),
    })),
  );
}

function collectToolGrants({ readResult: { source } }: Skill): Capability[] {
  const tools = source && getRecoverableFields(source).get('allowed-tools');
  if (!tools) return [];
  const grants = [tools.value]
    .flat()
    .flatMap((value) => (typeof value === 'string' ? (value.match(TOOL_GRANT_PATTERN) ?? []) : []));
  return grants.map((value) => ({ kind: 'tool', value, ...getLocation(source, tools.span.start) }));
}
