import { findThirdPartyImports } from '../analysis/capabilities/third-party-imports.js';
import { filterOutFilesByRole } from '../analysis/executed-scripts.js';
import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { isSampleRole } from '../classify/file-role.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { groupBy, uniqueBy } from '../core/collections.js';
import { formatList, msg } from '../core/message.js';
import { getAncestorPaths, getRelativePath } from '../core/paths.js';
import { getFieldText } from '../parsers/frontmatter/frontmatter.js';
import { extractInlineMetadata, isDependencyManifest, parseRequirements } from '../parsers/scripts/dependencies.js';
import { DISTRIBUTION_BY_MODULE } from '../parsers/scripts/python/packages.js';
import { readBundledFile, type SkillContext } from '../project/skill-context.js';
import type { LibraryReportDescriptor, ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const INSTALL_LINE = /(?:\b(?:install|add|npm i|uvx|npx|[Rr]equires:?|[Dd]ependencies:)|--with) (?:\\\n|.)*/g;
const LOCKFILE_NAME = /(?:\.lockb?|-lock\.\w+)$/;
const EXACT_VERSION = /^==[^*,]+$/;
const MAX_LISTED_PACKAGES = 5;
const EXAMPLE_FILES = { 'scripts/tidy.py': 'import pandas\n' };

export const scriptDependencies: Rule = {
  meta: {
    id: 'script-dependencies',
    severity: 'notice',
    extendsTo: 'document',
    usesLibrary: true,
    docs: {
      summary:
        "A script's dependency is undeclared, has no version constraint, or is pinned differently by two skills.",
      details:
        "An undeclared package is missing on a clean machine, a new release of an unconstrained one can break the script, and conflicting Python pins cannot share an environment. Declare each package in a requirements file, `pyproject.toml`, inline script metadata, `package.json`, `compatibility` or an install command in the skill's Markdown. Indented imports, tests, examples and templates are not checked.",
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ body: 'Run `scripts/tidy.py`.', files: EXAMPLE_FILES }),
      passing: createExampleSkill({
        body: 'Run `scripts/tidy.py`.',
        files: { ...EXAMPLE_FILES, 'requirements.txt': 'pandas==2.3.0\n' },
      }),
    },
  },
  async *checkSkill(context) {
    yield* await checkUndeclaredImports(context);
    yield* checkUnpinnedRequirements(context);
  },
  checkProject: ({ library }) => checkVersionConflicts(library),
};

const normalizePackageName = (text: string): string => text.toLowerCase().replace(/[-_.]/g, '');

/** Removes whitespace and trailing zero components, so that `==2.0.0` equals `== 2.0`. */
const normalizeVersion = (version: string): string => version.replace(/\s/g, '').replace(/(?:\.0)+$/, '');

async function checkUndeclaredImports(context: SkillAnalysis): Promise<ReportDescriptor[]> {
  const scripts = await filterOutFilesByRole(context, context.scripts, isSampleRole);
  const requiredImports = uniqueBy(
    findThirdPartyImports(context, scripts).filter(({ isOptional }) => !isOptional),
    ({ name }) => name,
  );
  if (requiredImports.length === 0) return [];

  const declarations = normalizePackageName(await readDeclarationText(context));
  return requiredImports
    .filter(({ name }) => !declarations.includes(normalizePackageName(DISTRIBUTION_BY_MODULE.get(name) ?? name)))
    .map(({ name, source, start, end }) => ({
      file: source,
      span: { start, end },
      subject: name,
      message: msg`${name} is imported but not declared as a dependency, so the script fails on a clean machine. Add it to a requirements file or ${'package.json'}, or document an install command.`,
    }));
}

/** Concatenates all text that can declare a package, including the dependency manifests in ancestor directories. */
async function readDeclarationText({ skill, fileIndex, files }: SkillAnalysis): Promise<string> {
  const ancestorManifests = await Promise.all(
    getAncestorPaths(skill.directory)
      .slice(1)
      .flatMap((directory) => fileIndex.getChildPaths(directory))
      .filter(isDependencyManifest)
      .map((path) => readBundledFile(fileIndex, skill, getRelativePath(skill.directory, path))),
  );
  return [
    getFieldText(skill.fields.get('compatibility')),
    ...ancestorManifests.map(({ source }) => source?.text),
    ...files.flatMap(({ name, source }) => {
      if (!source || isDependencyManifest(name) || /\.ya?ml$/.test(name)) return source?.text;
      return [extractInlineMetadata(source), ...(source.text.match(INSTALL_LINE) ?? [])];
    }),
  ].join('\n');
}

async function* checkUnpinnedRequirements({ files, getFileRole }: SkillAnalysis): AsyncIterable<ReportDescriptor> {
  for (const { source, name } of files) {
    if (!source || !(isDependencyManifest(name) || name.endsWith('.py'))) continue;
    const unpinned = parseRequirements(source).filter(({ version }) => version === '');
    if (unpinned.length === 0 || files.some((file) => LOCKFILE_NAME.test(file.name))) continue;
    if (isSampleRole(await getFileRole(source.path))) continue;
    const names = formatList(unpinned.slice(0, MAX_LISTED_PACKAGES).map((requirement) => requirement.name));
    yield {
      file: source,
      span: unpinned[0],
      subject: 'unpinned',
      message: msg`No version is specified for ${names}, so a new release can break the script. Add a version or a range.`,
    };
  }
}

/**
 * Compares Python pins only: Python skills share one environment, while each npm package has its own
 * `node_modules`.
 */
async function* checkVersionConflicts(library: readonly SkillContext[]): AsyncIterable<LibraryReportDescriptor> {
  const manifests = library.flatMap((context) =>
    [...context.skill.entries.keys()].filter(isDependencyManifest).map((name) => ({ context, name })),
  );
  const pinsByManifest = await Promise.all(
    manifests.map(async ({ context, name }) => {
      const { source } = await readBundledFile(context.fileIndex, context.skill, name);
      if (!source) return [];
      return parseRequirements(source)
        .filter(({ ecosystem, version }) => ecosystem === 'Python' && EXACT_VERSION.test(version))
        .map((pin) => ({ ...pin, context, source }));
    }),
  );
  for (const [name, packagePins] of groupBy(pinsByManifest.flat(), (pin) => pin.name)) {
    const skillPins = uniqueBy(packagePins, ({ context }) => context);
    const versions = new Set(skillPins.map(({ version }) => normalizeVersion(version)));
    if (versions.size < 2) continue;
    yield {
      members: skillPins.map(({ context }) => context),
      subject: name,
      actualValue: versions.size,
      describeMember(member) {
        const pin = skillPins.find(({ context }) => context === member) ?? packagePins[0];
        const otherPin =
          skillPins.find(({ version }) => normalizeVersion(version) !== normalizeVersion(pin.version)) ?? pin;
        const message = msg`${name + pin.version} conflicts with ${name + otherPin.version} in ${otherPin.context.skill.directory}. A Python environment can install only one version, so pin the same version in both skills.`;
        return { file: pin.source, span: pin, message };
      },
    };
  }
}
