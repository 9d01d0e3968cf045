// Compiles the `house-rules` section of the config to `Rule` objects.
import { createPathMatcher } from '../../config/globs.js';
import {
  HOUSE_RULE_KINDS,
  HOUSE_RULE_PREFIX,
  type HouseRuleKind,
  type HouseRuleSpec,
} from '../../config/house-rule.js';
import { getErrorMessage } from '../../core/check-error.js';
import { msg } from '../../core/message.js';
import { joinPath } from '../../core/paths.js';
import { toPrintable } from '../../core/printable.js';
import { redactCredentials } from '../../core/redact-credentials.js';
import type { SkillDirectory } from '../../project/discovery.js';
import { HOMEPAGE } from '../../version.js';
import {
  type MaybeAsyncIterable,
  type ProjectRuleContext,
  type ReportDescriptor,
  type Rule,
  type RuleDocs,
} from '../rule.js';
import { checkField } from './fields.js';
import { checkFiles, checkHeadings, checkNestedSkills, checkText } from './files.js';
import { checkListedIn } from './listed-in.js';
import { type HouseRuleConstraints, HouseRulePattern } from './pattern.js';

/** Throws a config error located at the key path `keys`. */
type ConfigErrorHandler = (keys: readonly string[], reason: string) => never;

const CHECKS_BY_KIND = { field: checkField, text: checkText, heading: checkHeadings, file: checkFiles };
const TARGET_LABELS: Record<HouseRuleKind, string> = {
  field: 'the field',
  text: 'the text of',
  heading: 'the headings of',
  file: 'the files',
  'listed-in': 'the index file',
};

export const compileHouseRules = (
  specs: Readonly<Record<string, HouseRuleSpec>>,
  throwConfigError: ConfigErrorHandler,
): Rule[] =>
  Object.entries(specs).map(([id, spec]) =>
    compileHouseRule(id, spec, (keys, reason) => throwConfigError([id, ...keys], reason)),
  );

function compileHouseRule(id: string, spec: HouseRuleSpec, throwConfigError: ConfigErrorHandler): Rule {
  const [kind, extraKind] = HOUSE_RULE_KINDS.filter((key) => spec[key] !== undefined);
  if (kind === undefined || extraKind !== undefined)
    return throwConfigError([], `must have exactly one of ${HOUSE_RULE_KINDS.join(', ')}`);
  const target = spec[kind] ?? '';
  const constraints = parseConstraints(spec, kind, throwConfigError);
  const matchesPaths = createPathMatcher(spec.paths ?? ['.']);
  const appliesTo = ({ skillFilePath }: SkillDirectory): boolean => matchesPaths(skillFilePath);
  async function* appendCustomMessage(
    descriptors: MaybeAsyncIterable<ReportDescriptor>,
  ): AsyncIterable<ReportDescriptor> {
    for await (const descriptor of descriptors)
      yield spec.message === undefined
        ? descriptor
        : { ...descriptor, message: msg`${descriptor.message} ${spec.message}` };
  }

  const meta = { id: HOUSE_RULE_PREFIX + id, severity: spec.severity ?? 'error', docs: createRuleDocs(spec, kind) };
  if (kind === 'listed-in') {
    return {
      meta,
      checkProject: ({ project, change }) =>
        appendCustomMessage(checkListedIn(project, change, joinPath('.', target), appliesTo)),
    };
  }
  return {
    meta,
    checkSkill: (context) =>
      appliesTo(context.skill) ? appendCustomMessage(CHECKS_BY_KIND[kind](context, target, constraints)) : [],
    ...(kind === 'file' && {
      checkProject: ({ project }: ProjectRuleContext) =>
        appendCustomMessage(checkNestedSkills(project.skills.filter(appliesTo), project, target, constraints)),
    }),
  };
}

function parseConstraints(
  spec: HouseRuleSpec,
  kind: HouseRuleKind,
  throwConfigError: ConfigErrorHandler,
): HouseRuleConstraints {
  if (kind === 'listed-in') {
    const isValid = spec.forbid === undefined && (spec.require ?? true) === true;
    return isValid ? {} : throwConfigError([], 'cannot combine `listed-in` with `forbid` or a `require` pattern');
  }
  if ((spec.require ?? spec.forbid) === undefined) return throwConfigError([], 'must have `require` or `forbid`');
  const compilePattern = (key: 'require' | 'forbid'): HouseRulePattern | undefined => {
    const rawPattern = spec[key];
    try {
      return rawPattern === undefined ? undefined : new HouseRulePattern(rawPattern);
    } catch (error) {
      return throwConfigError(
        [key],
        `is not a valid RE2 regular expression (${getErrorMessage(error)}). RE2 does not support lookaround`,
      );
    }
  };
  return { required: compilePattern('require'), forbidden: compilePattern('forbid') };
}

function createRuleDocs(spec: HouseRuleSpec, kind: HouseRuleKind): RuleDocs {
  const formatCode = (text: string): string => `\`${toPrintable(redactCredentials(text))}\``;
  const describeConstraint = (verb: string, rawPattern: true | string | undefined): string[] =>
    rawPattern === undefined
      ? []
      : [`The rule ${verb} ${rawPattern === true ? 'its presence' : `a match of ${formatCode(rawPattern)}`}.`];
  const details = [
    ...(kind === 'listed-in' ? ['The file must list every skill, and no skill that does not exist.'] : []),
    ...describeConstraint('requires', spec.require),
    ...describeConstraint('forbids', spec.forbid),
    ...(spec.paths ? [`It applies to the skills in ${spec.paths.map(formatCode).join(', ')}.`] : []),
    ...(spec.message === undefined ? [] : [formatCode(spec.message)]),
  ];
  return {
    summary: `A house rule that checks ${TARGET_LABELS[kind]} ${formatCode(spec[kind] ?? '')}.`,
    details: details.join(' '),
    source: `${HOMEPAGE}/blob/v1/docs/house-rules.md`,
    failing: {},
    passing: {},
  };
}
