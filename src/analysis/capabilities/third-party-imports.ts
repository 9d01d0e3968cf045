import { getAncestorPaths, getBasename, getStem } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import type { PackageImport } from '../../parsers/scripts/language.js';
import { LANGUAGES } from '../../parsers/scripts/language-registry.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import type { Script } from '../types.js';

export interface ThirdPartyImport extends PackageImport {
  readonly source: SourceFile;
}

/**
 * Returns the packages that `scripts` import, except for the standard library and for names that match a path in the
 * skill or a child of one of its ancestor directories.
 */
export function findThirdPartyImports(
  { skill: { directory }, files, fileIndex }: SkillAnalysis,
  scripts: readonly Script[],
): ThirdPartyImport[] {
  const imports = scripts.flatMap(({ code: source, grammars }) =>
    source
      ? grammars
          .flatMap((grammar) => LANGUAGES[grammar].findPackageImports?.(source.text) ?? [])
          .map((packageImport) => ({ ...packageImport, source }))
      : [],
  );
  if (imports.length === 0) return [];
  const localNames = new Set([
    ...files.flatMap(({ name }) => getAncestorPaths(name).map(getStem)),
    ...getAncestorPaths(directory)
      .slice(1)
      .flatMap((ancestor) => fileIndex.getChildPaths(ancestor).map(getBasename)),
  ]);
  return imports.filter(({ name }) => !localNames.has(name));
}
