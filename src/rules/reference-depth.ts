import { hasLinkSyntax, type MarkdownReference } from '../analysis/references/markdown-references.js';
import { getReferenceChain } from '../analysis/references/shortest-paths.js';
import { getFileRole, isMetadataFile } from '../classify/file-role.js';
import { getReferenceIntent } from '../classify/reference-intent.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { formatList, markTrusted, msg } from '../core/message.js';
import { getRelativePath, isMarkdown } from '../core/paths.js';
import { isInTreeDiagram } from '../parsers/markdown/tree-diagrams.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const MAX_CHAIN_LENGTH = 8;
const FILES = { 'rules.md': 'Then read `quoting.md`.\n', 'quoting.md': 'Quote commas.\n' };

export const referenceDepth: Rule = {
  meta: {
    id: 'reference-depth',
    severity: 'warning',
    docs: {
      summary: 'A Markdown file is reachable from `SKILL.md` only through another file.',
      details:
        "Agents often read only part of a file that they reach through another file, or never open it. A file's depth is the length of the shortest chain of references from `SKILL.md`. Links and plain paths both count, as does a directory, a glob or a `<placeholder>` pattern that matches the file. `budgets.reference-depth` sets the maximum depth. It is a notice if the last reference is a bare file name that may be the user's file, such as an output or an example.",
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ body: 'See [the rules](rules.md).', files: FILES }),
      passing: createExampleSkill({ body: 'See [the rules](rules.md) and [quoting](quoting.md).', files: FILES }),
    },
  },
  *checkSkill({ skill: { directory, entries }, referenceGraph, settings: { budgets } }) {
    const reachability = referenceGraph.getReachabilityEntries();
    for (const [path, { depth, parentEdge }] of reachability) {
      if (depth <= budgets['reference-depth'] || !isMarkdown(path) || isMetadataFile(path)) continue;
      const name = getRelativePath(directory, path);
      if (/^readme\./i.test(name)) continue;
      // A nested skill's files are checked with that skill.
      if (!entries.has(name) || getFileRole(name) === 'test') continue;
      if (isBetweenMaintainerDocs(name, parentEdge, directory)) continue;
      const chainPaths = getReferenceChain(reachability, path, MAX_CHAIN_LENGTH);
      const chain = chainPaths.map((chainPath) => getRelativePath(directory, chainPath));
      yield {
        file: parentEdge.source,
        span: parentEdge,
        severity: isIncidentalReference(parentEdge) ? 'notice' : undefined,
        subject: path,
        matchKeys: [{ path }],
        groupKey: parentEdge.source.path,
        chain,
        related: chainPaths
          .slice(0, -1)
          .flatMap((chainPath) => reachability.get(chainPath)?.parentEdge ?? [])
          .map(({ source, start }) => ({ file: source.path, line: source.getPosition(start).line, role: 'step' })),
        message: msg`${name} has reference depth ${depth} (limit ${budgets['reference-depth']}), so agents may not read it in full: ${formatList(depth < MAX_CHAIN_LENGTH ? chain : [markTrusted('…'), ...chain], ' → ')}. Link to it from ${'SKILL.md'}.`,
      };
    }
  },
};

/**
 * Returns true if `reference` is a bare file name in a tree diagram, or is described as an output, an example or
 * optional. Such a name may refer to the user's file.
 */
function isIncidentalReference(reference: MarkdownReference): boolean {
  const { specifier, source, start } = reference;
  if (hasLinkSyntax(reference) || /\/./.test(specifier)) return false;
  return isInTreeDiagram(source, start) || ['output', 'example', 'optional'].includes(getReferenceIntent(reference));
}

/**
 * Returns true if both files are top-level with uppercase names, and `reference` is not a link or a read instruction.
 */
function isBetweenMaintainerDocs(name: string, reference: MarkdownReference, skillDirectory: string): boolean {
  const areUppercase = [name, getRelativePath(skillDirectory, reference.source.path)].every((path) =>
    /^[A-Z_-]+\.md$/.test(path),
  );
  return areUppercase && !hasLinkSyntax(reference) && getReferenceIntent(reference) !== 'read';
}
