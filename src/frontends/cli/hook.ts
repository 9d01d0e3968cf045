import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { getNestedValue, parseJson } from '../../core/json.js';
import { findSkillDirectoryOnDisk, resolveRealPath } from '../disk-paths.js';
import { printError, type ProcessContext } from './console.js';

/** Returns the exit status. It is never 2, which an agent interprets as "block the tool call". */
export async function runHookCommand(processContext: ProcessContext): Promise<number> {
  const { value: event, parseError } = parseJson(await text(processContext.getStdin()));
  if (parseError !== undefined) {
    printError(
      processContext,
      "standard input is not valid JSON. The hook command expects a coding agent's PostToolUse event.",
    );
    return 1;
  }
  const getEventString = (...keys: string[]): string | undefined => {
    const value = getNestedValue(event, ...keys);
    return typeof value === 'string' ? value : undefined;
  };
  const editedPath = getEventString('tool_input', 'file_path');
  const cwd = getEventString('cwd') ?? processContext.cwd;
  const skillDirectory =
    editedPath === undefined ? undefined : findSkillDirectoryOnDisk(resolveRealPath(resolve(cwd, editedPath)));
  if (skillDirectory === undefined) return 0;

  const additionalContext = await (
    await import('./hook-output.js')
  ).formatHookOutput(skillDirectory, { ...processContext, cwd });
  const hookEventName = getEventString('hook_event_name') ?? 'PostToolUse';
  if (additionalContext !== '')
    processContext.stdout.write(`${JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } })}\n`);
  return 0;
}
