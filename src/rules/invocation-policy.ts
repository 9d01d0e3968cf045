import { CODEX_DOCS_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import { getBasename, joinPath } from '../core/paths.js';
import { getMatchSpan, type SourceFile, type Span } from '../core/source-file.js';
import { parseYamlBoolean } from '../parsers/frontmatter/frontmatter.js';
import { FENCE_LINE } from '../parsers/markdown/fences.js';
import { isManualOnly, isManualOnlyForClient, MANUAL_ONLY_FIELD } from '../project/invocation-policy.js';
import type { Skill } from '../project/skill.js';
import type { SkillContext } from '../project/skill-context.js';
import type { Rule, RuleExample } from './rule.js';
import { getEffectiveSkillName } from './shared/copies.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

const MANUAL_ONLY_POLICY = 'policy.allow_implicit_invocation: false';
const createExample = (files?: RuleExample): RuleExample =>
  createExampleSkill({ directory: '.codex/skills/csv-tidy', fields: `${MANUAL_ONLY_FIELD}: true`, files });

export const invocationPolicy: Rule = {
  meta: {
    id: 'invocation-policy',
    severity: 'warning',
    usesLibrary: true,
    docs: {
      summary: "A skill's invocation settings conflict with each other, or with another skill's instructions.",
      details:
        'A manual-only skill sets `disable-model-invocation: true`, so an agent cannot invoke it, even if another skill instructs it to. With `user-invocable: false` as well, nobody can invoke it, and it is usable only if another file references it by path; that is a notice if the skill targets no client. If `codex` is targeted, the frontmatter and `agents/openai.yaml` must agree, because Codex reads only that file and other clients read only the frontmatter. A skill that is manual-only in Codex alone is a notice. Like Codex, the rule treats an `agents/openai.yaml` with invalid YAML as missing.',
      source: CODEX_DOCS_URL,
      failing: createExample(),
      passing: createExample({ 'agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n' }),
    },
  },
  *checkProject({ library }) {
    const manualOnlySkills = library.filter(
      ({ skill }) => isManualOnly(skill) && skill.clients.some(({ fields }) => MANUAL_ONLY_FIELD in fields),
    );
    for (const callee of manualOnlySkills) {
      const name = getEffectiveSkillName(callee.skill);
      for (const caller of library.filter(
        (other) => other !== callee && sharesInstallLocation(other.skill, callee.skill),
      )) {
        const span = findInvocationInstruction(caller.skill, name);
        if (!span) continue;
        const line = caller.skill.readResult.source?.getPosition(span.start).line ?? 1;
        const message = msg`${getEffectiveSkillName(caller.skill)} instructs the agent to invoke ${name}, but ${MANUAL_ONLY_FIELD} in that skill prevents it. Have the user invoke the skill, or remove the field.`;
        yield {
          members: [caller, callee],
          subject: `${getEffectiveSkillName(caller.skill)} calls ${name}`,
          describeMember: (member) =>
            member === caller
              ? {
                  file: caller.skill.skillFile,
                  span,
                  message,
                  related: [{ file: callee.skill.skillFilePath, line: 1, role: 'called' }],
                }
              : {
                  ...getFieldLocation(callee.skill, MANUAL_ONLY_FIELD),
                  message,
                  related: [{ file: caller.skill.skillFilePath, line, role: 'caller' }],
                },
        };
      }
    }
  },
  async *checkSkill(context) {
    const { skill } = context;
    if (
      isManualOnly(skill) &&
      parseYamlBoolean(skill.fields.get('user-invocable')?.value) === false &&
      !(await isReadAsFile(context))
    ) {
      const message = msg`${MANUAL_ONLY_FIELD} blocks invocation by the model and ${'user-invocable: false'} blocks invocation by the user, so the skill cannot be invoked. Remove one of the fields.`;
      yield {
        ...getFieldLocation(skill, 'user-invocable'),
        subject: 'nobody',
        groupKey: 'nobody',
        severity: skill.clients.length > 0 ? undefined : 'notice',
        message,
      };
    }
    for (const client of skill.frontmatter?.fields ? skill.clients : []) {
      const { policyFile, label } = client;
      if (policyFile === undefined || isManualOnly(skill) === (await isManualOnlyForClient(context, client))) continue;
      const message = isManualOnly(skill)
        ? msg`${markTrusted(label)} ignores ${MANUAL_ONLY_FIELD}, so its model can still invoke this skill. Set ${MANUAL_ONLY_POLICY} in a valid ${policyFile}.`
        : msg`${policyFile} disables model invocation only in ${markTrusted(label)}. Add ${`${MANUAL_ONLY_FIELD}: true`} to disable it in other clients.`;
      yield {
        ...getFieldLocation(skill, MANUAL_ONLY_FIELD),
        subject: policyFile,
        severity: isManualOnly(skill) ? undefined : 'notice',
        message,
      };
    }
  },
};

/** Returns true if another skill, a command or a hook references the skill's `SKILL.md` by path. */
async function isReadAsFile({ skill, pluginIndex }: SkillContext): Promise<boolean> {
  const pathSuffix = joinPath(getBasename(skill.directory), getBasename(skill.skillFilePath));
  return (await pluginIndex.readReferrerTexts(skill)).some((text) => text.includes(pathSuffix));
}

const sharesInstallLocation = (skill: Skill, other: Skill): boolean =>
  skill.installLocations.some(({ root, label }) =>
    other.installLocations.some((location) => location.root === root && location.label === label),
  );

/** Matches a line that delegates the invocation to a person, forbids it, or acknowledges that the skill is manual-only. */
const NON_INSTRUCTION_LINE =
  /\b(?:users?|humans?|operator|manual(?:ly)?|suggest|recommend\w*|whether|supports?|offer|ask|not|never|cannot|instead)\b|n['’]t\b|disable-model/i;

/**
 * Returns true if the span is in quotes, a code fence or a block quote, which marks it as output for the user.
 * A block quote that starts with a label, such as `**Note:**`, addresses the agent instead.
 */
const isUserFacingText = (source: SourceFile, { start }: Span): boolean =>
  /^\s*> (?![*[])/.test(source.getLinePrefix(start)) ||
  source.getLinePrefix(start).split('"').length % 2 === 0 ||
  (source.text.slice(0, start).match(FENCE_LINE)?.length ?? 0) % 2 === 1;

/** Returns the span of the first instruction in the body that tells the agent to invoke the skill `name`. */
function findInvocationInstruction({ readResult: { source }, frontmatter }: Skill, name: string): Span | undefined {
  if (!source?.text.includes(name) || !frontmatter) return undefined;
  const namePattern = String.raw`[\x60*"']{0,3}/?(?:[\w-]+:)?${RegExp.escape(name)}(?![\w/-])`;
  const instructionPatterns = [
    String.raw`\b(?:invoke|call) (?:the )?(?:skill )?(?=[\x60*/])${namePattern}`,
    String.raw`\b(?:invoke|call|load) the ${namePattern}[\x60*"']* skill`,
    String.raw`\bSkill\((?:skill[:=] ?)?${namePattern}`,
  ];
  const { start, end } = frontmatter.body;
  return Array.from(source.text.slice(start, end).matchAll(new RegExp(instructionPatterns.join('|'), 'gi')), (match) =>
    getMatchSpan(match, start),
  ).find(
    (span) =>
      !isUserFacingText(source, span) &&
      !NON_INSTRUCTION_LINE.test(source.slice(source.getEnclosingLineSpan(span.start)).slice(0, 2000)),
  );
}
