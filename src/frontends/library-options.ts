import * as z from 'zod/mini';
import { CLIENT_IDS } from '../clients/client.js';
import { CheckError } from '../core/check-error.js';
import { FAIL_LEVELS } from '../core/report.js';

const STRING_SCHEMA = z.string('must be a string');
const ARRAY_ERROR = 'must be an array';

const OPTIONS_SCHEMA = z.partial(
  z.strictObject(
    {
      cwd: STRING_SCHEMA,
      paths: z.array(STRING_SCHEMA, ARRAY_ERROR),
      base: STRING_SCHEMA,
      head: STRING_SCHEMA,
      config: STRING_SCHEMA,
      clients: z.array(z.enum(CLIENT_IDS, `must be one of ${CLIENT_IDS.join(', ')}`), ARRAY_ERROR),
      failOn: z.enum(FAIL_LEVELS, `must be one of ${FAIL_LEVELS.join(', ')}`),
    },
    {
      error: (issue) =>
        issue.code === 'unrecognized_keys' ? `has the unknown key ${issue.keys.join(', ')}` : 'must be an object',
    },
  ),
);

/** Validates the argument of the library's `check`. Throws a `CheckError` that names each invalid option. */
export function parseLibraryOptions(options: unknown): z.infer<typeof OPTIONS_SCHEMA> {
  const result = OPTIONS_SCHEMA.safeParse(options);
  if (result.success) return result.data;
  throw new CheckError(
    result.error.issues.map(({ path, message }) => `${['options', ...path].join('.')} ${message}.`).join(' '),
  );
}
