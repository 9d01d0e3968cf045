import { getOrCompute, memoize } from '../../core/collections.js';
import type { SourceFile } from '../../core/source-file.js';
import type { ProgramCall } from '../../parsers/scripts/analyze-script.js';
import { NETWORK_PROGRAMS } from '../../parsers/scripts/definitions/programs.js';
import { STANDARD_PROGRAMS } from '../../parsers/scripts/definitions/standard-programs.js';
import type { Grammar } from '../../parsers/scripts/language.js';
import { EVAL_COMMANDS, INTERPRETERS, normalizeProgramName } from '../../parsers/scripts/language-registry.js';
import { listRuntimeScripts } from '../script-analysis.js';
import type { SkillAnalysis } from '../skill-analysis.js';

export interface ExternalProgram {
  readonly name: string;
  readonly source: SourceFile;
  readonly start: number;
}

const PROGRAM_NAME = /^[a-z][\w.+-]+$/;
/** A PowerShell cmdlet name: `Verb-Noun`. */
const CMDLET = /^[A-Z][a-zA-Z]+-[A-Z]\w+$/;

/** `name()`, `name {` or `function name {` at the start of a line. */
const FUNCTION_DEFINITION = /^[ \t]*(?:function )?([\w.+-]+) ?(?:\(\)|\{)/gm;

const findFunctionNames = ({ text }: SourceFile): string[] =>
  Array.from(text.matchAll(FUNCTION_DEFINITION), ([, name = '']) => name);

const createProgramCache = (): Map<Grammar, Promise<ProgramCall[]>> => new Map();

/**
 * Returns the programs that the skill's scripts run, except for standard local tools and the skill's own files and
 * functions.
 */
export async function findExternalPrograms(context: SkillAnalysis): Promise<ExternalProgram[]> {
  const { scripts, files, workerApi } = context;
  const bundledNames = new Set(files.map(({ name }) => normalizeProgramName(name)));
  const getFunctionNames = memoize(
    () => new Set(scripts.flatMap(({ code }) => code?.getDerived(findFunctionNames) ?? [])),
  );
  const isExternal = ({ name: rawName }: ProgramCall): boolean => {
    const name = normalizeProgramName(rawName);
    if (!PROGRAM_NAME.test(name) || (CMDLET.test(rawName) && !NETWORK_PROGRAMS.has(name))) return false;
    return (
      ![STANDARD_PROGRAMS, INTERPRETERS, EVAL_COMMANDS, bundledNames].some((knownNames) => knownNames.has(name)) &&
      !getFunctionNames().has(rawName)
    );
  };
  const programs = (await listRuntimeScripts(context)).flatMap(({ code: source, grammars }) =>
    grammars.map(async (grammar) => {
      if (!source) return [];
      const calls = await getOrCompute(source.getDerived(createProgramCache), grammar, () =>
        workerApi.findProgramCalls(source.text, grammar),
      );
      return calls
        .filter(isExternal)
        .map((call) => ({ name: normalizeProgramName(call.name), source, start: call.start }));
    }),
  );
  return (await Promise.all(programs)).flat();
}
