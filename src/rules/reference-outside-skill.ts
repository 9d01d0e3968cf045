import type { FileReference, MarkdownReference } from '../analysis/references/markdown-references.js';
import type { ScriptReference } from '../analysis/references/script-references.js';
import { isCommonFileName, isMetadataFile, isSampleRole } from '../classify/file-role.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import { isOutsideRoot, joinPath } from '../core/paths.js';
import { findEnclosingSkillDirectory } from '../project/enclosing-skill.js';
import type { Rule } from './rule.js';
import { getReferenceBoundary } from './shared/boundary.js';
import { isDocumentReachable, isInSampleDocument } from './shared/documents.js';
import { createExampleSkill } from './shared/example.js';

/** Matches a path that is explicitly relative to the skill or its plugin, and not to the user's project. */
const SKILL_RELATIVE_PREFIX = /^(?:\.\.\/|\$\{?CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR))/;

const isCommonProjectPath = (path: string): boolean =>
  path === '/' ||
  /^\.\w/.test(path) ||
  (isMetadataFile(path) && !SKILL_RELATIVE_PREFIX.test(path)) ||
  isCommonFileName(joinPath('.', path));

export const referenceOutsideSkill: Rule = {
  meta: {
    id: 'reference-outside-skill',
    severity: 'warning',
    docs: {
      summary: "A link or an import resolves outside the skill directory, or outside the skill's plugin.",
      details:
        "Installers copy only the skill directory or the plugin directory, so the reference is unresolved after installation. A skill in a project's skills directory is used in place, and may refer to any file of the project. Only files that are reachable from `SKILL.md` are checked. `boundary: skill` restricts every skill to its own directory, and also checks plain paths such as `../shared/rules.md`. `allowed-references` lists the permitted targets.",
      source: SPECIFICATION_URL,
      failing: {
        ...createExampleSkill({ body: 'See [the rules](../../shared/rules.md).' }),
        'shared/rules.md': 'Pad rows.\n',
      },
      passing: createExampleSkill({ body: 'See [the rules](rules.md).', files: { 'rules.md': 'Pad rows.\n' } }),
    },
  },
  async *checkSkill(context) {
    const { skill, settings, referenceGraph, fileIndex } = context;
    const boundary = getReferenceBoundary(context);
    if (!boundary) return;
    const isOutside = ({ resolution }: FileReference): boolean =>
      resolution.kind === 'missing'
        ? skill.directory === '.' &&
          resolution.baseDirectories.every((base) => isOutsideRoot(joinPath(base, resolution.path)))
        : resolution.kind === 'external' && boundary.isOutside(resolution.path);
    const isChecked = ({ form, specifier }: MarkdownReference): boolean =>
      form === 'link' || (settings.boundary === 'skill' && SKILL_RELATIVE_PREFIX.test(specifier));
    // Unless it starts with `../`, such a link refers to the user's file, and resolves in this repository by accident.
    const isUserProjectLink = (link: MarkdownReference): boolean =>
      !link.specifier.startsWith('../') && (isInSampleDocument(skill, link) || isCommonProjectPath(link.specifier));
    const links = referenceGraph
      .getMarkdownReferences()
      .filter((link) => isChecked(link) && isOutside(link) && isDocumentReachable(context, link.document))
      .filter((link) => !isUserProjectLink(link));
    const imports: ScriptReference[] = [];
    for (const reference of referenceGraph.getImportReferences()) {
      if (reference.use !== 'run' || reference.resolution.kind !== 'external' || !isOutside(reference)) continue;
      const { path } = reference.source;
      if (referenceGraph.getUsedPaths().has(path) && !isSampleRole(await context.getFileRole(path)))
        imports.push(reference);
    }
    const violation = boundary.isPlugin
      ? msg`is outside the plugin directory, so it does not resolve once the plugin is installed`
      : msg`is outside the skill directory, so it does not resolve if the skill is installed alone`;
    for (const { source, form, specifier, resolution, start } of [...links, ...imports]) {
      const path = resolution.kind === 'external' ? resolution.path : undefined;
      yield {
        file: source,
        span: { start, end: start + specifier.length },
        subject: specifier,
        groupKey: findEnclosingSkillDirectory(fileIndex, path ?? '.') ?? path ?? specifier,
        matchKeys: [{ name: specifier }, ...(path === undefined ? [] : [{ path }])],
        message:
          form === 'link' || form === 'text'
            ? msg`${markTrusted(form === 'link' ? 'Link target' : 'Path')} ${specifier} ${violation}. Bundle the file, use its full URL, or refer to the other skill by name.`
            : msg`Import ${specifier} ${violation}. Bundle the module, or install it as a package.`,
      };
    }
  },
};
