import { SPECIFICATION_URL } from '../../clients/documentation-urls.js';
import type { MatchKey } from '../../core/finding.js';
import { getDirname, joinPath } from '../../core/paths.js';
import type { Rule } from '../rule.js';
import { createExampleSkill } from '../shared/example.js';
import { createAdvice } from './advice.js';
import { decideReferences } from './decision.js';
import type { ReferenceFeatures } from './features.js';
import { isOutsideRepository } from './proofs.js';

const FILES = { 'references/rules.md': 'Pad rows.\n' };

export const missingFile: Rule = {
  meta: {
    id: 'missing-file',
    severity: 'error',
    extendsTo: 'document',
    docs: {
      summary: 'A link, a path or an import does not resolve to a file.',
      details:
        'The agent wastes a turn and continues without the file, or the script fails. It is an error only where one of six proofs holds: Removed, Mistyped, Link, Loaded, Case or Listed. Any other path that appears to name a bundled file is at most a warning. `skill-lint --trace <file>` shows what decided each reference.',
      source: SPECIFICATION_URL,
      isFixable: true,
      failing: createExampleSkill({ body: 'See [the rules](rules.md).', files: FILES }),
      passing: createExampleSkill({ body: 'See [the rules](references/rules.md).', files: FILES }),
    },
  },
  async *checkSkill(context) {
    const { change } = context;
    for (const decision of await decideReferences(context, change)) {
      const { features, severity } = decision;
      const { source, start, end, form, specifier } = features.reference;
      // For a skill at the repository root, `reference-outside-skill` reports a link that leaves it.
      if (severity === 'silent' || (context.skill.directory === '.' && isOutsideRepository(features))) continue;
      yield {
        file: source,
        span: { start, end: form === 'link' ? start + specifier.length : end },
        subject: specifier,
        groupKey: features.baseTarget?.path ?? specifier,
        matchKeys: listMatchKeys(features),
        severity,
        ...(await createAdvice(decision, change)),
      };
    }
  },
};

/**
 * Lists every path that the reference may refer to, so that it still matches the baseline after it is respelled or
 * moved.
 */
function listMatchKeys({ analysis, target: { path }, reference: { source } }: ReferenceFeatures): MatchKey[] {
  const paths = [getDirname(source.path), analysis.skill.directory].map((base) => ({ path: joinPath(base, path) }));
  return [{ name: joinPath('.', path) }, ...paths];
}
