import * as z from 'zod/mini';
import { SEVERITIES } from '../core/finding.js';
import { CAPABILITY_KINDS, STATUSES, TOKENIZER } from '../core/report.js';
import type { JsonReport } from './json.js';

const countSchema = z.int().check(z.nonnegative());
const positionSchema = z.int().check(z.positive());
const metricsSchema = z.nullable(
  z.object({
    l1: countSchema,
    l2: countSchema,
    l3: countSchema,
    lines: countSchema,
    requiredReading: z.optional(countSchema),
  }),
);
const totalsSchema = z.object({ skills: countSchema, l1: z.nullable(countSchema) });
const findingSchema = z.object({
  rule: z.string(),
  severity: z.enum(SEVERITIES),
  skill: z.string(),
  file: z.string(),
  realFile: z.optional(z.string()),
  line: positionSchema,
  column: positionSchema,
  endLine: positionSchema,
  endColumn: positionSchema,
  subject: z.string(),
  message: z.string(),
  new: z.boolean(),
  related: z.optional(z.array(z.object({ file: z.string(), line: positionSchema, role: z.string() }))),
});

/** The source of schemas/report.schema.json. Its type ties it to `JsonReport`. */
export const reportSchema: z.ZodMiniType<JsonReport> = z.object({
  version: z.literal(1),
  tokenizer: z.literal(TOKENIZER),
  skills: z.array(
    z.object({
      path: z.string(),
      name: z.nullable(z.string()),
      status: z.nullable(z.enum(STATUSES)),
      previousPath: z.optional(z.string()),
      partialCheckReason: z.optional(z.string()),
      head: metricsSchema,
      base: metricsSchema,
      newCapabilities: z.optional(
        z.array(
          z.object({
            kind: z.enum(CAPABILITY_KINDS),
            value: z.string(),
            hosts: z.optional(z.array(z.string())),
            file: z.string(),
            realFile: z.optional(z.string()),
            line: positionSchema,
          }),
        ),
      ),
    }),
  ),
  totals: z.object({ head: totalsSchema, base: z.nullable(totalsSchema) }),
  listings: z.optional(
    z.array(
      z.object({
        client: z.string(),
        tokens: countSchema,
        unit: z.enum(['characters', 'bytes']),
        size: countSchema,
        room: z.nullable(countSchema),
        skills: z.array(z.object({ path: z.string(), tokens: countSchema })),
      }),
    ),
  ),
  findings: z.array(findingSchema),
  hidden: z.optional(z.array(z.extend(findingSchema, { hiddenBy: z.enum(['config', 'suppression']) }))),
  uncovered: z.optional(z.array(findingSchema)),
  summary: z.object({
    failed: z.boolean(),
    errors: countSchema,
    warnings: countSchema,
    fixed: countSchema,
    suppressed: countSchema,
  }),
});
