import { getNestedValue, parseJson } from '../core/json.js';
import { msg } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import type { SourceFile, Span } from '../core/source-file.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { findJsonProperty, getJsonItems, getJsonTree, getNodeSpan } from './shared/json-spans.js';

const EVAL_SET_PATH = /^evals?\/(?:evals|[\w-]*trigger[\w-]*)\.json$/;
const createExample = (name: string): RuleExample =>
  createExampleSkill({
    files: { 'evals/evals.json': `{ "skill_name": "${name}", "evals": [{ "prompt": "Tidy this." }] }\n` },
  });

export const evalSet: Rule = {
  meta: {
    id: 'eval-set',
    severity: 'warning',
    docs: {
      summary: 'A bundled eval or trigger set is invalid JSON, or names a different skill.',
      details:
        'The eval runner fails or tests the wrong skill, typically after a rename. The rule checks `evals/evals.json` and `evals/*trigger*.json`: `skill_name`, or the `expected_skill` of at least one case, must name this skill. It does not run the evals, and ignores other JSON structures.',
      source: 'https://agentskills.io/skill-creation/evaluating-skills',
      failing: createExample('csv-clean'),
      passing: createExample('csv-tidy'),
    },
  },
  async *checkSkill({ skill: { name, directory }, files }) {
    const isOwnName = (targetName: string): boolean =>
      [name, getBasename(directory)].includes(targetName.replace(/^.*[:/]/, ''));
    for (const { source } of files.filter((file) => EVAL_SET_PATH.test(file.name))) {
      if (!source) continue;
      const { value, parseError } = parseJson(source.text);
      if (parseError !== undefined) {
        const message = msg`The eval set is not valid JSON (${parseError}), so the eval runner cannot read it. Fix the syntax error.`;
        yield { file: source, span: source.getLineSpan(1), subject: 'syntax', message };
      }
      const targetNames = getTargetSkillNames(value);
      const [targetName] = targetNames;
      if (targetName === undefined || name === undefined || targetNames.some(isOwnName)) continue;
      const message = msg`The eval set targets skill ${targetName}, but this skill is named ${name}. Update the name, or move the file to that skill.`;
      yield { file: source, span: await findTargetNameSpan(source, targetName), subject: targetName, message };
    }
  },
};

function getTargetSkillNames(data: unknown): string[] {
  const names = Array.isArray(data)
    ? data.map((testCase) => getNestedValue(testCase, 'expected_skill'))
    : [Array.isArray(getNestedValue(data, 'evals')) ? getNestedValue(data, 'skill_name') : undefined];
  return names.filter((name) => typeof name === 'string').filter((name) => name !== '');
}

async function findTargetNameSpan(source: SourceFile, targetName: string): Promise<Span> {
  const tree = await getJsonTree(source);
  const key = tree?.type === 'array' ? 'expected_skill' : 'skill_name';
  const nameNode = getJsonItems(tree)
    .map((item) => findJsonProperty(item, key).valueNode)
    .find((node) => node?.value === targetName);
  return nameNode ? getNodeSpan(nameNode) : source.getLineSpan(1);
}
