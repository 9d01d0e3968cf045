// Classifies files by name. Only heuristics use the result; the `missing-file` proofs do not.
import { getBasename } from '../core/paths.js';
import { joinPatterns } from '../core/patterns.js';
import { isTemplateDirectoryName, isTestDirectoryName } from './directory-role.js';

/**
 * `test` is a test, an eval or a fixture. `metadata` describes the skill to people and catalogs. The paths in a
 * `template`, which includes examples, refer to the output that is generated from it. Every other file is `content`.
 */
export type FileRole = 'test' | 'metadata' | 'template' | 'content';

const METADATA_FILE = joinPatterns([
  /^(?:LICEN[CS]E|NOTICE|COPYING|AUTHORS|ATTRIBUTION|THIRD[-_]PARTY)(?![A-Z])/,
  /^(?:CHANGELOG|CHANGES|HISTORY|RELEASE[-_]NOTES)(?![A-Z])/,
  /^(?:CONTRIBUTING|CODE_OF_CONDUCT|BENCHMARK)(?![A-Z])/,
  // In lower case, only the whole stem matches: `license-check.md` is content.
  /^(?:[Ll]icen[cs]e|[Cc]hangelog|version-history|SKILLCARD|skill-card|card)(?:\.|$)/,
]);
const TEST_FILE = /^(?:test[-_].*\.(?:py|sh|[cm]?[jt]s)|conftest\.py|eval\.\w+)$|[._](?:test|spec)\.(?!md$)\w+$/;
/** Evals of `csv-tidy` save each run's outputs in `csv-tidy-workspace/iteration-1`, and so on. */
const EVAL_OUTPUT = /-workspace\/iteration-\d+\//;
/** Matches `report-template.md`, but not `email-templates.md`, which is about templates. */
const TEMPLATE_FILE = /(?:^|[._-])(?:template|example|sample)[._-]/i;
/** Source code in `references/` is documentation, and is not executed. */
const CODE_SAMPLE = /^references?\/(?!.*(?:scripts\/|\.md$))/;

/**
 * Returns the role of the file at `relativePath`, which is relative to the skill directory. For a script, use
 * `SkillAnalysis.getFileRole`: a script that the skill runs is `content`, whatever its name.
 */
export function getFileRole(relativePath: string): FileRole {
  const directoryNames = relativePath.split('/').slice(0, -1);
  const basename = getBasename(relativePath);
  if (directoryNames.some(isTestDirectoryName) || TEST_FILE.test(basename) || EVAL_OUTPUT.test(relativePath))
    return 'test';
  if (isMetadataFile(basename)) return 'metadata';
  const isTemplate =
    directoryNames.some(isTemplateDirectoryName) || TEMPLATE_FILE.test(basename) || CODE_SAMPLE.test(relativePath);
  return isTemplate ? 'template' : 'content';
}

export const isMetadataFile = (path: string): boolean => METADATA_FILE.test(getBasename(path));

/** Returns true for the roles whose text is sample data, and not an instruction. */
export const isSampleRole = (role: FileRole): boolean => role === 'test' || role === 'template';

/**
 * Returns true for a name that most projects have, so that without a directory it probably refers to the user's file.
 */
export const isCommonFileName = (name: string): boolean =>
  /^(?:skill|readme|agents|claude|gemini|changelog|contributing|security|license|todo|index|package)\.\w+$/i.test(name);

const MAINTAINER_DOCUMENT = /^(?:readme|security\.md|agents\.md|claude\.md|_[^.]*\.md)/i;
const TOOL_FILE = /^(?:makefile|dockerfile|metadata\.json|__\w+__\.py|tsconfig)|\.(?:lockb?|sig|d\.ts)$|-lock\.\w+$/i;

/** Returns true for a file that people or tools find by its name, so that it needs no reference. */
export const isFoundByConvention = (relativePath: string): boolean =>
  /(?:^|\/)\./.test(relativePath) ||
  [MAINTAINER_DOCUMENT, TOOL_FILE].some((pattern) => pattern.test(getBasename(relativePath)));
