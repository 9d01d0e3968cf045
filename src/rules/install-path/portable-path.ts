import type { MarkdownReference } from '../../analysis/references/markdown-references.js';
import type { ReferenceSyntax } from '../../analysis/references/reference-syntax.js';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import type { Client } from '../../clients/client.js';
import { getDirname, getRelativePath, isWithin } from '../../core/paths.js';
import { isLoadableLocation } from '../../project/install-locations.js';
import type { PathDependency } from './path-dependency.js';

/** Returns the `${NAME}` reference for `key`, or undefined unless all of `clients` define the same variable. */
export function getSharedVariable(
  clients: readonly Client[],
  key: 'skillDirectory' | 'pluginRoot',
): string | undefined {
  const [name, ...otherNames] = new Set(clients.map(({ variables }) => variables?.[key]));
  return name === undefined || otherNames.length > 0 ? undefined : `\${${name}}`;
}

const joinVariable = (variable: string | undefined, directory: string, file: string): string | undefined =>
  variable && `${variable}/${getRelativePath(directory, file)}`;

/** Returns a path to `file` that resolves in every install location, or undefined if there is none. */
export function suggestPortablePath(
  context: SkillAnalysis,
  { source, start, document }: MarkdownReference,
  { kind, file }: PathDependency,
  syntaxContext: ReferenceSyntax['syntaxContext'],
): string | undefined {
  const {
    skill: { directory, skillFilePath, clients, installLocations },
    skillDocument,
  } = context;
  const isOwnFile = isWithin(directory, file);
  const [root, otherRoot] = new Set(
    installLocations
      .filter((location) => location.kind === 'plugin' && isLoadableLocation(location))
      .map((location) => location.root),
  );
  // For a skill in two plugins, the plugin root variable has two values.
  const plugin = root !== undefined && otherRoot === undefined && isWithin(root, file) ? { root } : undefined;
  // A path to `SKILL.md` itself documents the location of its source.
  if (file === skillFilePath) return undefined;
  if (syntaxContext === 'link') return isOwnFile || plugin ? getRelativePath(getDirname(source.path), file) : undefined;
  if (start < document.start && syntaxContext === 'hook') {
    const hookClients = clients.filter(({ hookEvents }) => hookEvents);
    const variable = getSharedVariable(hookClients, 'pluginRoot');
    if (plugin) return joinVariable(variable, plugin.root, file);
    // Outside a plugin, a hook's `pluginRoot` is the skill directory.
    return isOwnFile && installLocations.length > 0 && root === undefined
      ? joinVariable(variable, directory, file)
      : undefined;
  }
  if (document !== skillDocument || start < document.start) return undefined;
  // An installer may copy a plugin's skills to that install location, where the plugin root is undefined.
  if (isOwnFile || (plugin !== undefined && kind === 'install-location'))
    return joinVariable(getSharedVariable(clients, 'skillDirectory'), directory, file);
  return plugin && joinVariable(getSharedVariable(clients, 'pluginRoot'), plugin.root, file);
}
