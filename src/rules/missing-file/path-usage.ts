// What the skill's commands and scripts do with an unresolved path.
import type { MarkdownReference } from '../../analysis/references/markdown-references.js';
import type { ReferenceSyntax } from '../../analysis/references/reference-syntax.js';
import type { ScriptReference } from '../../analysis/references/script-references.js';
import { listPathsInSkill, type MissingResolution } from '../../analysis/references/similar-files.js';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { getOrCompute, memoize } from '../../core/collections.js';
import { getBasename, joinPath } from '../../core/paths.js';
import { isDependencyManifest, parseRequirements } from '../../parsers/scripts/dependencies.js';
import type { Skill } from '../../project/skill.js';

export interface PathUsage {
  /** A command, a script or a build configuration of the skill creates the path. */
  readonly isWritten: boolean;
  /** The referring file tests whether the path exists. */
  readonly isTested: boolean;
  /** The referring document sets the path's leading variable to something other than the skill directory. */
  readonly isVariableReassigned: boolean;
}

interface Usage {
  readonly reference: MarkdownReference | ScriptReference;
  readonly target: MissingResolution;
  readonly use: ReferenceSyntax['use'];
}

const getSpecifier = ({ reference }: Usage): string => joinPath('.', reference.specifier);
const getFileKey = (usage: Usage): string => `${usage.reference.source.path}\0${getSpecifier(usage)}`;

export function createUsageLookup(analysis: SkillAnalysis, usages: readonly Usage[]): (usage: Usage) => PathUsage {
  const writes = usages.filter(({ use }) => use === 'write');
  const writtenSpecifiers = new Set(writes.filter(({ reference }) => 'document' in reference).map(getSpecifier));
  // `cp ${CLAUDE_SKILL_DIR}/a.sh a.sh` writes to the user's directory. In a document, only a path with a `baseVariable`
  // is certainly in the skill.
  const writtenPaths = new Set(
    writes.flatMap(({ reference, target }) =>
      target.baseVariable || !('document' in reference) ? listPathsInSkill(analysis.skill, target) : [],
    ),
  );
  const testedKeys = new Set(usages.filter(({ use }) => use === 'test').map(getFileKey));
  const getBuildFiles = memoize(() =>
    analysis.files.flatMap(({ name, source }) =>
      source && (isDependencyManifest(name) || /tsconfig|makefile/i.test(name)) ? source : [],
    ),
  );
  const isBuilt = ({ reference, target }: Usage): boolean => {
    const [topName = '', ...rest] = joinPath('.', target.path)
      .replace(/^(?:\.\.\/)+/, '')
      .split('/');
    const output = new RegExp(String.raw`(?:out\w*|-[od]|"main")\W{1,6}(?:\w+/)*${RegExp.escape(topName)}\b`, 'i');
    return getBuildFiles().some(
      (source) =>
        (rest.length > 0 && output.test(source.text)) ||
        parseRequirements(source).some(({ name }) => name === reference.specifier),
    );
  };
  const reassignments = new Map<string, boolean>();
  return (usage) => {
    const { reference, target, use } = usage;
    const variable = /^\$\{?(\w+)/.exec(reference.specifier)?.[1];
    return {
      isWritten:
        use === 'write' ||
        ('document' in reference ? writtenSpecifiers.has(getSpecifier(usage)) : isBuilt(usage)) ||
        listPathsInSkill(analysis.skill, target).some((path) => writtenPaths.has(path)),
      isTested: testedKeys.has(getFileKey(usage)),
      isVariableReassigned:
        variable !== undefined &&
        getOrCompute(reassignments, `${reference.source.path}\0${variable}`, () =>
          isReassigned(analysis.skill, variable, reference.source.text),
        ),
    };
  };
}

function isReassigned({ directory }: Skill, variable: string, text: string): boolean {
  if (new RegExp(String.raw`\bfor ${variable} in\b`).test(text)) return true;
  const skillName = getBasename(directory);
  const subdirectory = new RegExp(String.raw`(?:${RegExp.escape(skillName)}|DIR\}?)/(?!SKILL\.md|skills/)\w`);
  return text
    .matchAll(new RegExp(String.raw`\b${variable}=(.{0,300})`, 'g'))
    .some(
      ([, value = '']) =>
        subdirectory.test(value) || (!value.includes(skillName) && /\bskills\/[a-z][\w-]*/.test(value)),
    );
}
