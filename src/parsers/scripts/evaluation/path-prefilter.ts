import { groupBy } from '../../../core/collections.js';
import type { Grammar } from '../language.js';
import { LANGUAGES } from '../language-registry.js';

const ASSIGNMENT = /(\w+)(?:: ?[\w.]+)? ?=(?!=)/g;
const QUOTE = /["'`]/;

/**
 * Returns true if the script's location and a string literal can reach the same statement, directly or through
 * variables. Otherwise the script builds no script-relative path, and is not parsed.
 */
export function mayBuildPaths(text: string, grammar: Grammar): boolean {
  const { scriptPathVariables, scriptDirectoryVariables = [] } = LANGUAGES[grammar];
  const referencesScriptLocation = (code: string): boolean =>
    [...scriptPathVariables, ...scriptDirectoryVariables].some((name) =>
      name === '0' ? /\$\{?0/.test(code) : code.includes(name),
    );
  if (!referencesScriptLocation(text)) return false;
  // Shell string literals need no quotes.
  if (grammar === 'bash' || grammar === 'powershell') return true;
  const statements = splitStatements(text);
  const locationStatements = findDependentStatements(statements, referencesScriptLocation);
  return [...findDependentStatements(statements, (code) => QUOTE.test(code))].some((statement) =>
    locationStatements.has(statement),
  );
}

/**
 * Splits at line breaks, except after an opening bracket, a comma or an operator, and before an operator or a closing
 * bracket.
 */
const splitStatements = (text: string): string[] => text.split(/(?<![(,[/+=\\])\n(?![ \t]*[/.+)\]])/);

/** Returns the statements that satisfy `isSeed` and, transitively, those that use a variable that they assign. */
function findDependentStatements(statements: readonly string[], isSeed: (code: string) => boolean): Set<string> {
  const usagesByWord = groupBy(
    statements.flatMap((statement) => (statement.match(/\w+/g) ?? []).map((word) => ({ word, statement }))),
    ({ word }) => word,
  );
  const dependentStatements = new Set(statements.filter(isSeed));
  // Set iteration also visits the entries that are added during the loop.
  for (const code of dependentStatements) {
    for (const [, variable = ''] of code.slice(0, 200).matchAll(ASSIGNMENT)) {
      for (const { statement } of usagesByWord.get(variable) ?? []) dependentStatements.add(statement);
      usagesByWord.delete(variable);
    }
  }
  return dependentStatements;
}
