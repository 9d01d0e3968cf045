import type { RuleExample } from '../rule.js';

export const EXAMPLE_DIRECTORY = 'skills/csv-tidy';

interface ExampleSkillOptions {
  readonly directory?: string;
  readonly name?: string;
  readonly description?: string;
  /** Additional frontmatter lines. */
  readonly fields?: string;
  readonly body?: string;
  /** Additional files, keyed by path relative to `directory`. */
  readonly files?: RuleExample;
}

/** Returns the files of a skill that is valid by default. The body starts on line 6, plus the line count of `fields`. */
export function createExampleSkill({
  directory = EXAMPLE_DIRECTORY,
  name = 'csv-tidy',
  description = 'Tidies CSV files. Use when rows are ragged.',
  fields,
  body = 'Pad each short row.',
  files = {},
}: ExampleSkillOptions = {}): RuleExample {
  const skillFileText = `---\nname: ${name}\ndescription: ${description}\n${fields ? `${fields}\n` : ''}---\n\n${body}\n`;
  return Object.fromEntries(
    Object.entries({ 'SKILL.md': skillFileText, ...files }).map(([path, text]) => [`${directory}/${path}`, text]),
  );
}
