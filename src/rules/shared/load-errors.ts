// Which clients reject a skill for a `LoadErrorCode`, and the severity that follows for a given skill.
import type { Client, LoadErrorCode } from '../../clients/client.js';
import { CLIENTS } from '../../clients/registry.js';
import type { Severity } from '../../core/finding.js';
import { markTrusted, type Message } from '../../core/message.js';
import type { SkillContext } from '../../project/skill-context.js';

export const getRejectingClients = (code: LoadErrorCode): Client[] =>
  CLIENTS.filter(({ rejects }) => rejects?.includes(code));

/** Formats a phrase such as "Codex and OpenCode reject". `verb` is the plural form. */
export function formatClientsWithVerb(clients: readonly Client[], verb: string): Message {
  const labels = clients.map(({ label }) => label);
  const lastLabel = labels.pop() ?? '';
  return markTrusted(labels.length > 0 ? `${labels.join(', ')} and ${lastLabel} ${verb}` : `${lastLabel} ${verb}s`);
}

export const describeRejectingClients = (code: LoadErrorCode): Message => [
  ...formatClientsWithVerb(getRejectingClients(code), 'reject'),
  ' the skill',
];

/** Returns `error` if one of `affectedClients` is targeted, `warning` if one may load the skill, else `notice`. */
export function getSeverityForClients(
  { skill: { clients, installLocations, skillFilePath }, config }: SkillContext,
  affectedClients: readonly Client[],
): Severity {
  if (affectedClients.some((client) => clients.includes(client))) return 'error';
  if (config.getSettings(skillFilePath).clients.length > 0) return 'notice';
  const mayBeLoaded =
    installLocations.length === 0 ||
    installLocations.some((location) => location.clients.some((client) => affectedClients.includes(client)));
  return mayBeLoaded ? 'warning' : 'notice';
}

export const getLoadErrorSeverity = (context: SkillContext, code: LoadErrorCode): Severity =>
  getSeverityForClients(context, getRejectingClients(code));

/** Returns true if one of `affectedClients` is targeted or, if the skill targets no client, may load it. */
export function mayBeLoadedByClients(context: SkillContext, affectedClients: readonly Client[]): boolean {
  return getSeverityForClients(context, affectedClients) === (context.skill.clients.length > 0 ? 'error' : 'warning');
}
