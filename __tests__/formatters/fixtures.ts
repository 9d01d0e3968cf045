import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { createSkill } from '../support/lint.js';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

export const getSchemaErrors = (schema, data) => {
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  return validate(data) ? [] : validate.errors;
};

export const SKILL_WITH_FINDINGS = createSkill({
  directory: 'my skills/csv-tidy',
  fields: 'tags: a',
  body: '[a](a.md) [a](a.md) `a.sh`',
  files: { 'a.sh': 'git push', 'b.md': Buffer.from([0xff]) },
});

export const createSkills = (count, createBody) =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, index) =>
      createSkill({ directory: `s/task-${index}`, name: `task-${index}`, body: createBody(index) }),
    ),
  );
