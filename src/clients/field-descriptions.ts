/** The purpose of each frontmatter field. `Client.fields` defines which clients read it. */
export const FIELD_DESCRIPTIONS: Readonly<Record<string, string>> = {
  name: 'Up to 64 lowercase letters, digits and hyphens. Must match the name of the skill directory.',
  description:
    'What the skill does and when to use it, in up to 1,024 characters. Clients include it in every conversation.',
  license: 'The name of a license, or of a bundled license file.',
  compatibility: 'Environment requirements, such as programs or network access, in up to 500 characters.',
  metadata: 'A map of custom keys and values.',
  'allowed-tools': 'The tools that the skill may use without a permission prompt.',
  'disallowed-tools': 'The tools that may not be used while the skill is active.',
  when_to_use: 'Additional conditions for using the skill. Appended to the description in the skill listing.',
  'argument-hint': 'The expected arguments, shown after the slash command during completion.',
  arguments: 'Names for the invocation arguments, for substitution in the body.',
  'disable-model-invocation':
    'With `true`, only the user can invoke the skill, and it is omitted from the skill listing.',
  'user-invocable': 'With `false`, only the model can invoke the skill.',
  context: 'With `fork`, the skill runs in a subagent.',
  agent: 'The subagent type to use with `context: fork`.',
  background: 'Whether a forked skill runs in the background.',
  model: 'The model to use while the skill is active.',
  effort: 'The reasoning effort to use while the skill is active.',
  shell: 'The shell for the commands that run on activation.',
  paths: 'Glob patterns. The skill is listed only while a matching file is in use.',
  globs: 'A legacy alias of `paths`.',
  hooks: 'Commands that run on events while the skill is active.',
};
