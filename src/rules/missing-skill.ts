import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { createPreexistingLinePredicate, type PreexistingLinePredicate } from '../baseline/preexisting-lines.js';
import type { RemovedSkill } from '../baseline/removed-skills.js';
import {
  findAdjacentSlashCommands,
  findPluginInvocations,
  findSkillInvocations,
  type SkillInvocation,
} from '../classify/skill-invocations.js';
import { CLAUDE_CODE_DOCS_URL } from '../clients/documentation-urls.js';
import { uniqueBy } from '../core/collections.js';
import { findClosestMatch } from '../core/fuzzy-match.js';
import { type Message, msg } from '../core/message.js';
import { getDirname } from '../core/paths.js';
import type { Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import { type InstallLocation, isPluginLocation } from '../project/install-locations.js';
import type { Skill } from '../project/skill.js';
import type { ReportDescriptor, Rule, RuleContext, RuleExample } from './rule.js';
import { isDocumentReachable, isInUnlabelledCodeBlock } from './shared/documents.js';
import { createExampleSkill } from './shared/example.js';

const SORT_SKILL = { description: 'Sorts CSV rows. Use when order matters.', body: 'Sort by the first column.' };
const createExample = (invokedName: string, existingName: string): RuleExample => ({
  ...createExampleSkill({ body: `Then hand over to the \`${invokedName}\` skill.` }),
  ...createExampleSkill({ ...SORT_SKILL, directory: `skills/${existingName}`, name: existingName }),
});

export const missingSkill: Rule = {
  meta: {
    id: 'missing-skill',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary:
        "The text refers to a skill that the change removes or renames, or that is not in the skill's own plugin.",
      details:
        'The agent cannot load the skill, and continues without it. A name counts as a reference if it is written with the word "skill", as a slash command, or as `plugin:name`, which may also resolve to a command or an agent. It is a warning if the text invokes the skill. It is a notice if the name is only quoted or cited, is on a line that the change adds, or may belong to another plugin or to the client.',
      source: CLAUDE_CODE_DOCS_URL,
      base: createExample('csv-sort', 'csv-sort'),
      failing: createExample('csv-sort', 'csv-order'),
      passing: createExample('csv-order', 'csv-order'),
    },
  },
  async *checkSkill(context) {
    const plugins = uniqueBy(context.skill.installLocations.filter(isPluginLocation), ({ label }) => label);
    const isPreexistingLine = createPreexistingLinePredicate(context.change);
    for (const document of context.documents) {
      const descriptors = [
        ...(await checkRemovedSkills(context, document, isPreexistingLine)),
        ...(await Promise.all(plugins.map((plugin) => checkPluginInvocations(context, document, plugin)))).flat(),
      ];
      if (descriptors.length > 0 && isDocumentReachable(context, document))
        yield* uniqueBy(descriptors, ({ span }) => span.end);
    }
  },
};

type DescriptorWithSpan = ReportDescriptor & { readonly span: Span };
type RemovedSkillInvocation = RemovedSkill & SkillInvocation;

/** Outside its own plugin, a one-word command such as `/resume` may belong to the client or to another plugin. */
function mayBeAnotherCommand(
  { installLocations }: Skill,
  { source }: MarkdownDocument,
  { name, pluginNames, span }: RemovedSkillInvocation,
): boolean {
  const isOutsidePlugin = pluginNames.length > 0 && !installLocations.some(({ label }) => pluginNames.includes(label));
  return isOutsidePlugin && !name.includes('-') && source.text[span.start - 1] === '/';
}

/**
 * Returns true if no client loaded the removed skill and it was not a sibling of the calling skill. Nothing shows that
 * the two were installed together, and such a skill is often a third-party copy.
 */
const mayBeThirdPartySkill = ({ directory }: Skill, { kind, skillFilePath }: RemovedSkill): boolean =>
  kind !== 'loaded' && getDirname(getDirname(skillFilePath)) !== getDirname(directory);

async function checkRemovedSkills(
  { skill, pluginIndex, removedSkills, change }: RuleContext,
  document: MarkdownDocument,
  isPreexistingLine: PreexistingLinePredicate,
): Promise<DescriptorWithSpan[]> {
  const invocations = removedSkills.flatMap((removedSkill) =>
    findSkillInvocations(document, removedSkill.name, removedSkill.pluginNames).map((invocation) => ({
      ...invocation,
      ...removedSkill,
    })),
  );
  if (invocations.length === 0) return [];
  // The name may still exist as a command, an agent, or a skill outside the checked paths.
  const callableNames = await pluginIndex.getCallableNamesByRoot('.');
  const isKnownName = (word: string): boolean =>
    callableNames.has(word) || removedSkills.some(({ name }) => name === word);
  const isInRouteList = (span: Span): boolean => {
    const adjacentNames = findAdjacentSlashCommands(document, span);
    return adjacentNames.length > 1 && !adjacentNames.some(isKnownName);
  };
  // A wrapper skill often has the name of the skill that it wraps, so its own old name may refer to that skill.
  const isCertain = (invocation: RemovedSkillInvocation): boolean =>
    isPreexistingLine(document.source, invocation.span.start) &&
    !invocation.isAmbiguous() &&
    !mayBeThirdPartySkill(skill, invocation) &&
    !mayBeAnotherCommand(skill, document, invocation) &&
    invocation.skillFilePath !== change?.base.skill.skillFilePath;
  return invocations
    .filter(({ name, span }) => !callableNames.has(name.replace(/^.*:/, '')) && !isInRouteList(span))
    .map((invocation) => ({
      file: document.source,
      span: invocation.span,
      subject: invocation.name,
      groupKey: invocation.name,
      severity: isCertain(invocation) ? undefined : 'notice',
      related: [{ file: invocation.skillFilePath, line: 1, role: 'deleted' }],
      message: describeRemoval(invocation),
    }));
}

const describeRemoval = ({ name, renamedTo }: RemovedSkill): Message =>
  renamedTo === undefined
    ? msg`This change removes the skill ${name}, but this line still refers to it. Restore the skill, or remove the reference.`
    : msg`This change renames the skill ${name} to ${renamedTo}, but this line uses the old name. Replace it with ${renamedTo}.`;

/** In a code block, an invocation starts its line. A name that follows other words is sample output. */
function isInSampleOutput(document: MarkdownDocument, offset: number): boolean {
  return isInUnlabelledCodeBlock(document, offset) && /[^\s/$>]/.test(document.source.getLinePrefix(offset, 80));
}

async function checkPluginInvocations(
  { pluginIndex, skillDocument }: SkillAnalysis,
  document: MarkdownDocument,
  { label }: InstallLocation,
): Promise<DescriptorWithSpan[]> {
  const invocations = findPluginInvocations(document, label);
  if (invocations.length === 0) return [];
  const callableNames = await pluginIndex.getCallableNamesByPlugin(label);
  const areAllUnresolved = invocations.every(({ name }) => !callableNames.has(name));
  const suggestName = (name: string): string | undefined =>
    findClosestMatch(name, callableNames) ?? (callableNames.has(`${label}-${name}`) ? `${label}-${name}` : undefined);
  const unresolvedNames = [...new Set(invocations.map(({ name }) => name))].filter((name) => !callableNames.has(name));
  const suggestions = new Map(unresolvedNames.map((name) => [name, suggestName(name)]));
  // Two plugins may share a name, and then each has skills that the other lacks.
  const unmatchedNames = areAllUnresolved
    ? unresolvedNames
    : unresolvedNames.filter((name) => suggestions.get(name) === undefined);
  const ambiguousNames = new Set(unmatchedNames.length > 1 ? unmatchedNames : []);
  const { source } = document;
  const getLineNumber = ({ start }: Span): number => source.getPosition(start).line;
  const resolvedLines = new Set(invocations.filter(({ name }) => callableNames.has(name)).map(getLineNumber));
  /** A table of renames has the old name in the first cell, and the new name in the same row. */
  const isInRenameTable = (invocation: Span): boolean =>
    resolvedLines.has(getLineNumber(invocation)) && /^\|[^|]*$/.test(source.getLinePrefix(invocation.start));
  return invocations
    .filter((invocation) => !callableNames.has(invocation.name) && !isInRenameTable(invocation))
    .map(({ name, start, end, hasOnlyGenericVerb, isInInvocationContext }) => {
      const suggestion = suggestions.get(name);
      const isUncertain =
        suggestion === undefined &&
        (document !== skillDocument ||
          !isInInvocationContext ||
          (hasOnlyGenericVerb && areAllUnresolved) ||
          isInSampleOutput(document, start));
      const advice =
        suggestion === undefined
          ? msg`Correct the name, or remove the reference.`
          : msg`Did you mean ${`${label}:${suggestion}`}?`;
      const message = msg`The plugin ${label} has no skill, command or agent named ${name}. ${advice}`;
      return {
        file: source,
        span: { start, end },
        subject: name,
        groupKey: name,
        severity: ambiguousNames.has(name) || isUncertain ? 'notice' : undefined,
        message,
      };
    });
}
