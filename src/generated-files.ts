import { toJSONSchema, type ZodMiniType } from 'zod/mini';
import { createConfigSchema } from './config/schema.js';
import { reportSchema } from './formatters/json-schema.js';
import { formatRuleReference } from './formatters/rule-docs.js';
import { RULES } from './rules/rules.js';

/** With `io: 'input'`, the report schema allows the fields that later releases add. */
function serializeSchema(title: string, schema: ZodMiniType): string {
  return `${JSON.stringify({ title, ...toJSONSchema(schema, { io: 'input', target: 'draft-7' }) }, null, 2)}\n`;
}

/** Returns the content of each generated file by path. `npm run generate` writes them, and a test compares them. */
export function generateFiles(): Record<string, string> {
  return {
    'docs/rules.md': formatRuleReference(RULES),
    'schemas/config.schema.json': serializeSchema(
      'skill-lint config',
      createConfigSchema(RULES.map(({ meta: { id } }) => id)),
    ),
    'schemas/report.schema.json': serializeSchema('skill-lint report, version 1', reportSchema),
  };
}
