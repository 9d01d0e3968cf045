const createSkill = (body, fields = '') => ({
  'SKILL.md': `---\nname: a\ndescription: Use when timing.\n${fields}---\n\n${body}\n`,
});
/** The unresolved link forces remark to parse the surrounding `text`. */
const createParsedSkill = (text) => createSkill(`${text} [a](gone.md) ${text}`);
const createScriptSkill = (name, text) => ({ ...createSkill(`Run \`${name}\`.`), [name]: text });
const generateLines = (count, createLine) => Array.from({ length: count }, (_, index) => createLine(index)).join('\n');

/** Each function returns the files of one worst-case skill. The later ones are just below the limits. */
export const PATHOLOGICAL_SKILLS = {
  'a YAML alias bomb': () =>
    createSkill(
      '',
      `${generateLines(30, (index) => `k${index}: &k${index} [${Array(9).fill(index ? `*k${index - 1}` : 'x')}]`)}\n`,
    ),
  '9,000 nested YAML brackets': () => createSkill('', `a: ${'['.repeat(9000)}${']'.repeat(9000)}\n`),
  '200,000 blank lines of frontmatter': () => createSkill('', '\n'.repeat(200_000)),
  '60,000 nested quotes': () => createParsedSkill('>'.repeat(60_000)),
  '100,000 open brackets': () => createParsedSkill('['.repeat(100_000)),
  '40,000 unmatched emphasis marks': () => createParsedSkill('*a _b '.repeat(10_000)),
  'a 900 KB word': () => createParsedSkill('a'.repeat(450_000)),
  'a 60 MB body': () => createSkill('word '.repeat(12_000_000)),
  'Python nested 50,000 deep': () =>
    createScriptSkill('a.py', `import requests\n${'requests.get('.repeat(50_000)}${')'.repeat(50_000)}`),
  'JavaScript nested 50,000 deep': () =>
    createScriptSkill('a.js', `${'(() => '.repeat(50_000)}fetch(u)${')'.repeat(50_000)}`),
  'shell nested 50,000 deep': () => createScriptSkill('a.sh', `${'$(curl '.repeat(50_000)}${')'.repeat(50_000)}`),
  'PowerShell nested 50,000 deep': () => createScriptSkill('a.ps1', `iwr ${'('.repeat(50_000)}${')'.repeat(50_000)}`),
  'shell arrays that never close': () => createScriptSkill('a.sh', `curl x\n${'a=('.repeat(50_000)}`),
  'JavaScript comments that never close': () => createScriptSkill('a.js', `fetch(u)\n${'/* '.repeat(100_000)}`),
  'a pipeline of 20,000 commands': () => createScriptSkill('a.sh', `curl x${' | sh'.repeat(20_000)}`),
  'a command of 100,000 words': () =>
    createScriptSkill('a.sh', `${'sudo '.repeat(50_000)}git ${'-a '.repeat(50_000)}push`),
  'variables that double 1,000 times': () =>
    createScriptSkill(
      'a.py',
      `import os\nv0 = "curl " if a else "b"\n${generateLines(1000, (index) => `v${index + 1} = v${index} + v${index}\nos.system(v${index})`)}`,
    ),
  'many paragraphs of brackets': () => createSkill(`${'['.repeat(900)}${']'.repeat(900)}[a](b.md)\n\n`.repeat(500)),
  'many paragraphs of open links': () => createSkill(`${'[a]('.repeat(900)}\n\n`.repeat(250)),
  'many paragraphs of open HTML': () => createSkill(`x ${'<!--'.repeat(1900)}[a](b.md)\n\n`.repeat(130)),
  '19,000 unresolved links in one list': () =>
    createSkill(
      generateLines(19_000, (index) => `- [a](gone-${index}.md)${index % 100 ? '' : '\n'}`).slice(0, 430_000),
    ),
  '19,000 lines of nested quotes': () =>
    createSkill(`${generateLines(19_000, (index) => `${'>'.repeat(index % 40)} a`)}[a](b.md)`),
  '19,000 lines in one paragraph': () =>
    createSkill(`${'word word word word word word word word word\n'.repeat(19_000)}<b>[a](b.md)`),
  '9,000 underlined headings': () => createSkill('a\n=\n'.repeat(9000)),
  '19,000 links in one paragraph': () => createParsedSkill(`<b>${'[a](#b)'.repeat(9500)}`),
  '19,000 headings': () => createSkill(generateLines(19_000, (index) => `## ${index}`)),
  'a line of 60,000 paths': () => createSkill('references/a.md '.repeat(60_000)),
  'a megabyte of spaces': () => createSkill(`a${' '.repeat(1_000_000)}[a](b.md)`),
  'a chain of 4,000 files': () =>
    Object.fromEntries([
      ...Object.entries(createSkill('[a](0.md)')),
      ...Array.from({ length: 4000 }, (_, index) => [`${index}.md`, `[a](${index + 1}.md) [b](x${index}.md)`]),
    ]),
};
