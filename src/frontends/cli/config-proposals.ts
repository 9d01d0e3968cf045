// Infers config settings from the conventions that a repository's skills share.
import { stringify } from 'yaml';
import type { HouseRuleSpec } from '../../config/house-rule.js';
import type { RawConfig } from '../../config/resolved-config.js';
import { groupBy } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import { getBasename } from '../../core/paths.js';
import { toPrintable } from '../../core/printable.js';
import type { Report } from '../../core/report.js';
import type { FileSystem } from '../../fs/file-system.js';
import { readText } from '../../fs/read-text.js';
import { tokenizeSkillIndex } from '../../rules/house/index-entries.js';
import { HOMEPAGE } from '../../version.js';

export interface ConfigProposal {
  readonly reason: string;
  readonly config: RawConfig;
}

/** The minimum number of skills that must share a value for it to count as a convention. */
const MIN_SKILL_COUNT = 3;
const INDEX_FILE = 'README.md';
const PLAIN_KEY = /^[A-Za-z][\w.-]{0,60}$/;

export async function proposeConfig(report: Report, fileSystem: FileSystem): Promise<ConfigProposal[]> {
  if (report.skills.length < MIN_SKILL_COUNT) return [];
  return [
    ...proposeKnownFields(report),
    ...proposeAllowedReferences(report),
    ...proposeReferenceDepth(report),
    ...proposeHouseRules(report, await areAllSkillsIndexed(report, fileSystem)),
  ];
}

/** Returns the values of `getValue` that the findings of `ruleId` have in at least `MIN_SKILL_COUNT` skills. */
function findCommonValues<Value>(
  { findings }: Report,
  ruleId: string,
  getValue: (finding: Finding) => Value | undefined,
): Value[] {
  const findingsByValue = groupBy(
    findings.filter(({ rule }) => rule === ruleId),
    getValue,
  );
  return [...findingsByValue].flatMap(([value, group]) =>
    value !== undefined && new Set(group.map(({ skill }) => skill)).size >= MIN_SKILL_COUNT ? [value] : [],
  );
}

function proposeKnownFields(report: Report): ConfigProposal[] {
  // Warnings are excluded, because they report a typo of a known field.
  const fields = findCommonValues(report, 'unknown-field', ({ severity, subject }) =>
    severity === 'notice' ? subject : undefined,
  );
  return fields.length > 0
    ? [
        {
          reason: `Several skills have custom frontmatter fields: ${fields.join(', ')}.`,
          config: { 'known-fields': fields },
        },
      ]
    : [];
}

function proposeAllowedReferences(report: Report): ConfigProposal[] {
  const skillPaths = new Set(report.skills.map(({ path }) => path));
  const sharedPaths = findCommonValues(report, 'reference-outside-skill', ({ groupKey }) =>
    groupKey?.startsWith('..') ? undefined : groupKey,
  );
  const reason = `Several skills reference ${sharedPaths.join(', ')}. Allow this if those ${sharedPaths.every((path) => skillPaths.has(path)) ? 'skills' : 'paths'} are always installed with them.`;
  return sharedPaths.length > 0 ? [{ reason, config: { 'allowed-references': sharedPaths } }] : [];
}

function proposeReferenceDepth(report: Report): ConfigProposal[] {
  const depths = findCommonValues(
    report,
    'reference-depth',
    ({ referenceChain }) => referenceChain && referenceChain.length - 1,
  );
  const depth = Math.max(0, ...depths);
  const reason = `Several skills reference files through an index file, at depth ${depth} from SKILL.md.`;
  return depth > 0 ? [{ reason, config: { budgets: { 'reference-depth': depth } } }] : [];
}

function proposeHouseRules({ skills }: Report, hasIndex: boolean): ConfigProposal[] {
  const parsedSkills = skills.filter(({ fields }) => fields.length > 0);
  const commonFields = (parsedSkills.length < MIN_SKILL_COUNT ? [] : (parsedSkills[0]?.fields ?? [])).filter(
    (field) =>
      PLAIN_KEY.test(field) &&
      !['name', 'description', 'metadata'].includes(field) &&
      parsedSkills.every(({ fields }) => fields.includes(field)),
  );
  const rules: [string, HouseRuleSpec][] = commonFields.map((field) => [
    `has-${field.replaceAll('.', '-')}`,
    { field, require: true },
  ]);
  if (hasIndex) rules.push(['indexed', { 'listed-in': INDEX_FILE }]);
  const traits = [
    ...(commonFields.length > 0 ? [`has ${commonFields.join(', ')}`] : []),
    ...(hasIndex ? [`is listed in ${INDEX_FILE}`] : []),
  ];
  return rules.length > 0
    ? [{ reason: `Every skill ${traits.join(', and ')}.`, config: { 'house-rules': Object.fromEntries(rules) } }]
    : [];
}

async function areAllSkillsIndexed({ skills }: Report, fileSystem: FileSystem): Promise<boolean> {
  const entry = fileSystem.entries.find(({ path }) => path === INDEX_FILE);
  const { source } = entry ? await readText(fileSystem, entry, LIMITS.otherFileBytes) : {};
  const indexedNames = new Set(source && tokenizeSkillIndex(source).map(({ name }) => name));
  return skills.every(({ path }) => indexedNames.has(getBasename(path)));
}

/** Formats `proposals` as commented-out YAML. Their top-level keys are distinct, so any subset can be uncommented. */
export function formatCommentedConfig(proposals: readonly ConfigProposal[]): string {
  const blocks = proposals.map(
    ({ reason, config }) =>
      `## ${toPrintable(reason)}\n${stringify(config, { lineWidth: 0 }).trimEnd().replace(/^/gm, '# ')}\n`,
  );
  return [
    `## Proposed by skill-lint init. Uncomment a setting to enable it: ${HOMEPAGE}/blob/v1/docs/config.md\n`,
    ...blocks,
  ].join('\n');
}
