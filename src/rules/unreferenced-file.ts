import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import type { BundledFile } from '../analysis/types.js';
import { getFileRole, isFoundByConvention } from '../classify/file-role.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { CLIENT_FILES } from '../clients/registry.js';
import { msg } from '../core/message.js';
import { getBasename, getDirname, isMarkdown } from '../core/paths.js';
import { isDependencyManifest } from '../parsers/scripts/dependencies.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

export const unreferencedFile: Rule = {
  meta: {
    id: 'unreferenced-file',
    severity: 'notice',
    docs: {
      summary: 'A bundled file is not reachable from `SKILL.md`.',
      details:
        "An agent does not discover a file that nothing refers to. A file counts as referenced if a reachable document or script links to, imports, runs or names it, or if a plugin's hook or command, a sibling skill or a nested skill names it. Files that are not for the agent, such as READMEs, licences, manifests and tests, are exempt.",
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ files: { 'references/rules.md': 'Pad rows.\n' } }),
      passing: createExampleSkill({
        body: 'Read `references/rules.md`.',
        files: { 'references/rules.md': 'Pad rows.\n' },
      }),
    },
  },
  async *checkSkill(context) {
    // The references in a file that could not be read are unknown.
    if (
      context.skill.directory === '.' ||
      context.limitError ||
      context.files.some(({ name, readError }) => readError && isMarkdown(name))
    )
      return;
    const unreferencedFiles = findUnreferencedFiles(context).filter(({ readError }) => readError?.kind !== 'bad-link');
    const referrerTexts =
      unreferencedFiles.length > 0 ? await context.pluginIndex.readReferrerTexts(context.skill) : [];
    const referrerWords = new Set(
      referrerTexts.flatMap((text) => text.match(/[\w.-]+/g) ?? []).map((word) => word.replace(/\.+$/, '')),
    );
    for (const { path, name, source } of unreferencedFiles) {
      if (referrerWords.has(getBasename(name))) continue;
      const message = msg`${name} is not reachable from ${'SKILL.md'}, so an agent will not find it. If the agent needs it, add a reference to it.`;
      yield {
        file: source ?? path,
        span: source?.getLineSpan(1),
        subject: path,
        groupKey: getDirname(path),
        matchKeys: [{ path }],
        message,
      };
    }
  },
};

const isExempt = (name: string): boolean =>
  ['test', 'metadata'].includes(getFileRole(name)) ||
  isFoundByConvention(name) ||
  isDependencyManifest(name) ||
  CLIENT_FILES.includes(name);

function findUnreferencedFiles({ skill: { skillFilePath }, files, referenceGraph }: SkillAnalysis): BundledFile[] {
  // The cheaper test runs first: in most skills, every file that is not exempt is reachable.
  const unreachableFiles = files.filter(
    ({ path, name }) => path !== skillFilePath && !isExempt(name) && !referenceGraph.getReachabilityEntries().has(path),
  );
  const unusedFiles = unreachableFiles.filter(({ path }) => !referenceGraph.getUsedPaths().has(path));
  // `missing-file` reports a file that is referenced by an incorrect path.
  const basenameMatches = new Set(
    (unusedFiles.length === 0 ? [] : referenceGraph.getMarkdownReferences()).flatMap(({ resolution }) =>
      resolution.kind === 'missing' ? referenceGraph.resolver.findFilesByBasename(getBasename(resolution.path)) : [],
    ),
  );
  return unusedFiles.filter(({ path }) => !basenameMatches.has(path));
}
