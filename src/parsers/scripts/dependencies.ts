import { parse as parseToml } from 'smol-toml';
import { getNestedValue, isRecord } from '../../core/json.js';
import { getBasename } from '../../core/paths.js';
import { type SourceFile, type Span } from '../../core/source-file.js';

export interface Requirement extends Span {
  readonly ecosystem: 'Python' | 'npm';
  readonly name: string;
  /** The version constraint. It is empty if any version is accepted. */
  readonly version: string;
}

const INLINE_METADATA = /^# \/\/\/ script\n((?:#(?: .*)?\n)+?)# \/\/\/$/m;
const PYTHON_REQUIREMENT = /^([A-Za-z\d][\w.-]*)(?:\[[^\]]*\])?\s*((?:[<>=!~@][^;#]{0,200})?)(?:[;#].*)?$/;

const PYTHON_MANIFEST = /^(?:[\w.-]*requirements[\w.-]*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$/;
const OTHER_MANIFEST = /^(?:(?:environment|conda)\.ya?ml|package\.json|deno\.jsonc?)$/;

export const isDependencyManifest = (path: string): boolean =>
  PYTHON_MANIFEST.test(getBasename(path)) || OTHER_MANIFEST.test(getBasename(path));

/** Returns the TOML of a Python script's `# /// script` block (PEP 723), or an empty string. */
export function extractInlineMetadata({ text }: SourceFile): string {
  return (text.includes('# /// script') && INLINE_METADATA.exec(text)?.[1]?.replace(/^# ?/gm, '')) || '';
}

/** Returns the requirements in a manifest or in a script's inline metadata. A malformed file has none. */
export function parseRequirements(source: SourceFile): Requirement[] {
  const { path, text } = source;
  const createRequirement = (
    ecosystem: Requirement['ecosystem'],
    name: string,
    version: string,
    specifier: string,
  ): Requirement => {
    const start = Math.max(0, text.indexOf(specifier));
    return { ecosystem, name, version, start, end: Math.min(text.length, start + specifier.length) };
  };
  const parsePythonRequirements = (lines: unknown): Requirement[] =>
    [lines].flat().flatMap((line) => {
      const [specifier = '', name, version = ''] =
        (typeof line === 'string' && PYTHON_REQUIREMENT.exec(line.trim())) || [];
      return name === undefined
        ? []
        : createRequirement('Python', name.toLowerCase().replaceAll('_', '-'), version.trim(), specifier);
    });
  try {
    if (path.endsWith('.txt')) return parsePythonRequirements(text.split('\n'));
    if (path.endsWith('.toml'))
      return parsePythonRequirements(getNestedValue(parseToml(text), 'project', 'dependencies'));
    if (getBasename(path) !== 'package.json')
      return parsePythonRequirements(getNestedValue(parseToml(extractInlineMetadata(source)), 'dependencies'));
    const dependencies = getNestedValue(JSON.parse(text.trim()), 'dependencies');
    return Object.entries(isRecord(dependencies) ? dependencies : {}).map(([name, version]) =>
      createRequirement('npm', name, String(version).replace(/^(?:\*|latest)$/, ''), `"${name}"`),
    );
  } catch {
    return [];
  }
}
