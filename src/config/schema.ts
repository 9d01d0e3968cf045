import * as z from 'zod/mini';
import { CLIENT_IDS } from '../clients/client.js';
import { SEVERITIES } from '../core/finding.js';
import { HOUSE_RULE_PREFIX } from './house-rule.js';
import { BOUNDARIES, type RawConfig } from './resolved-config.js';

const MAX_STRING_LENGTH = 1000;

const createOptionalField = <Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): z.ZodMiniOptional<Schema> => z.optional(schema).check(z.describe(description));

const createObjectSchema = <Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> => z.strictObject(shape, 'must be a map of keys and values');
const createStringSchema = (): z.ZodMiniString<string> =>
  z
    .string('must be a string')
    .check(
      z.minLength(1, 'must not be empty'),
      z.maxLength(MAX_STRING_LENGTH, `must be at most ${MAX_STRING_LENGTH} characters long`),
    );
const createStringListSchema = (item = createStringSchema()): z.ZodMiniArray<z.ZodMiniString<string>> =>
  z.array(item, 'must be a list');
const createCountSchema = (): z.ZodMiniNumberFormat =>
  z.int('must be an integer').check(z.positive('must be greater than 0'));
const createAmountSchema = (error: string): z.ZodMiniType<number | string> =>
  z.union([z.int(error).check(z.nonnegative(error)), z.string().check(z.regex(/^\d+(?:\.\d+)? ?%$/, error))], error);
const createGrowthSchema = (): z.ZodMiniType<number | string> =>
  createAmountSchema('must be a number of tokens or a percentage, such as 500 or 20%');

/** Each additional wildcard multiplies the worst-case matching time of a glob. */
const MAX_WILDCARD_COUNT = 4;
const createGlobSchema = (): z.ZodMiniString<string> =>
  createStringSchema().check(
    z.refine(
      (glob) => glob.split(/\*+/).length - 1 <= MAX_WILDCARD_COUNT,
      `must have at most ${MAX_WILDCARD_COUNT} wildcards`,
    ),
  );

const HOUSE_RULE_ID_PATTERN = '[A-Za-z\\d][\\w-]{0,63}';
const RULE_LEVELS = [...SEVERITIES, 'off'] as const;

const BUDGETS_SCHEMA = createObjectSchema({
  'body-lines': createOptionalField('The maximum number of lines in the body of SKILL.md.', createCountSchema()),
  'body-tokens': createOptionalField('The maximum number of tokens in the body of SKILL.md (L2).', createCountSchema()),
  'l1-growth': createOptionalField(
    'The maximum growth of the name and description (L1) in one change, in tokens or as a percentage.',
    createGrowthSchema(),
  ),
  'l2-growth': createOptionalField(
    'The maximum growth of the body (L2) in one change, in tokens or as a percentage.',
    createGrowthSchema(),
  ),
  catalog: createOptionalField(
    "The maximum size of a client's skill listing, in that client's unit.",
    createCountSchema(),
  ),
  'reference-tokens': createOptionalField(
    'The maximum number of tokens in each bundled Markdown file.',
    createCountSchema(),
  ),
  'reference-depth': createOptionalField(
    'The maximum length of a chain of references from SKILL.md to a Markdown file.',
    createCountSchema(),
  ),
  'skill-bytes': createOptionalField('The maximum size of SKILL.md, in bytes.', createCountSchema()),
  tolerance: createOptionalField(
    'How much one change may add to a value that already exceeds its budget, as a percentage of that budget.',
    createAmountSchema('must be a percentage, such as 10% or 0'),
  ),
});

const createConstraintSchema = (): z.ZodMiniType<true | string> =>
  z.union([z.literal(true), createStringSchema()], 'must be true or a regular expression in quotes');

const HOUSE_RULE_SCHEMA = createObjectSchema({
  field: createOptionalField(
    'The frontmatter field to check, such as metadata.version. Use * to check the names of all fields.',
    createStringSchema(),
  ),
  text: createOptionalField(
    'The files whose text is checked, as a glob relative to the skill directory.',
    createGlobSchema(),
  ),
  heading: createOptionalField(
    'The Markdown files whose headings are checked, as a glob relative to the skill directory.',
    createGlobSchema(),
  ),
  file: createOptionalField(
    'The files that must or must not exist, as a glob relative to the skill directory.',
    createGlobSchema(),
  ),
  'listed-in': createOptionalField(
    'A file that must list every skill and no nonexistent skill, relative to the repository root.',
    createStringSchema(),
  ),
  require: createOptionalField('true, or a regular expression (RE2) that must match.', createConstraintSchema()),
  forbid: createOptionalField('true, or a regular expression (RE2) that must not match.', createConstraintSchema()),
  severity: createOptionalField('The severity of the findings. Default: error.', z.enum(SEVERITIES)),
  message: createOptionalField('Text to append to the message of each finding.', createStringSchema()),
  paths: createOptionalField(
    'The skills that the rule applies to, as directories or globs. Default: all skills.',
    createStringListSchema(createGlobSchema()),
  ),
});

function createSettingsShape(ruleIds: readonly string[]): z.core.$ZodLooseShape {
  const ruleLevels = createObjectSchema(Object.fromEntries(ruleIds.map((id) => [id, z.optional(z.enum(RULE_LEVELS))])));
  // The published JSON schema cannot list a config's house rule ids, so it accepts them by pattern.
  const houseRuleMetadata = z.meta({
    patternProperties: { [`^${HOUSE_RULE_PREFIX}${HOUSE_RULE_ID_PATTERN}$`]: { enum: RULE_LEVELS } },
  });
  return {
    clients: createOptionalField(
      'The clients that the skills must work in.',
      z.array(z.enum(CLIENT_IDS), 'must be a list'),
    ),
    budgets: createOptionalField('Limits on size and growth.', BUDGETS_SCHEMA),
    'allowed-hosts': createOptionalField(
      'Hosts that scripts may contact; *.example.com matches subdomains.',
      createStringListSchema(),
    ),
    boundary: createOptionalField(
      'The directory that links and imports must stay within. Default: plugin.',
      z.enum(BOUNDARIES),
    ),
    'allowed-references': createOptionalField(
      'Directories or globs outside the boundary that skills may reference.',
      createStringListSchema(createGlobSchema()),
    ),
    'known-fields': createOptionalField(
      'Custom frontmatter fields that are not reported as unknown.',
      createStringListSchema(),
    ),
    rules: createOptionalField('Maps a rule id to a severity, or to off.', ruleLevels.check(houseRuleMetadata)),
  };
}

export function createConfigSchema(ruleIds: readonly string[]): z.ZodMiniType<RawConfig> {
  const settings = createSettingsShape(ruleIds);
  return createObjectSchema({
    ...settings,
    ignore: createOptionalField('Directories or globs that are not checked.', createStringListSchema()),
    overrides: createOptionalField(
      'Settings for specific paths. Later entries take precedence.',
      z.array(createObjectSchema({ paths: createStringListSchema(), ...settings }), 'must be a list'),
    ),
    'house-rules': createOptionalField(
      'Custom rules, by id.',
      z.record(
        z.string().check(z.regex(new RegExp(`^${HOUSE_RULE_ID_PATTERN}$`))),
        HOUSE_RULE_SCHEMA,
        'must be a map whose keys are ids of at most 64 letters, digits, - and _',
      ),
    ),
    mirrors: createOptionalField(
      'Each entry lists directories that must contain byte-identical skills.',
      z.array(
        createStringListSchema().check(z.minLength(2, 'must list at least two directories')),
        'must be a list of lists',
      ),
    ),
    'skill-folders': createOptionalField(
      'Directories or globs in which every subdirectory must be a skill.',
      createStringListSchema(createGlobSchema()),
    ),
  });
}

/** Returns the keys that are allowed under the key path `path`, which is empty for the top level. */
export function getAllowedKeys(path: readonly PropertyKey[]): string[] {
  if (path[0] === 'house-rules') return Object.keys(HOUSE_RULE_SCHEMA.shape);
  if (path.at(-1) === 'budgets') return Object.keys(BUDGETS_SCHEMA.shape);
  const extraKeys =
    path[0] === 'overrides' ? ['paths'] : ['ignore', 'overrides', 'house-rules', 'mirrors', 'skill-folders'];
  return [...Object.keys(createSettingsShape([])), ...extraKeys];
}
