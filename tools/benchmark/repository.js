import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';

export const runGit = (cwd, ...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=benchmark', '-c', 'user.email=benchmark@example.org', '-c', 'gc.auto=0', ...args],
    { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 },
  ).trim();

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** Generates a deterministic repository of realistic skills: a 9 KB body, two references, and a script in every third. */
export async function generateRepository(root, skillCount) {
  const sentences = await fc.sample(fc.lorem({ mode: 'sentences', maxCount: 2 }), { seed: 1, numRuns: 5003 });
  let cursor = 0;
  const getNextSentence = () => sentences[(cursor = (cursor * 31 + 7919) % 1_000_003) % sentences.length];
  const generateSections = (sectionCount) =>
    Array.from(
      { length: sectionCount },
      (_, index) =>
        `## Step ${index}\n\n${getNextSentence()} ${getNextSentence()}\n\n- ${getNextSentence()}\n- Write \`out/${index}.json\`.\n\n\`\`\`sh\nls data/${index}\n\`\`\`\n`,
    ).join('\n');
  for (let index = 0; index < skillCount; index++) {
    const unresolvedLink = index % 20 === 0 ? ' and [more](references/More.md)' : '';
    writeFiles(join(root, `skills/task-${index}`), {
      'SKILL.md': `---\nname: task-${index}\ndescription: Use when ${getNextSentence()} ${getNextSentence()}\n---\n\nRead [the guide](references/guide.md#step-1)${unresolvedLink}, \`references/more.md\` and \`scripts/\`.\n\n${generateSections(30)}`,
      'references/guide.md': generateSections(20),
      'references/more.md': generateSections(20),
      ...(index % 3 === 0 && {
        'scripts/run.py': `import ${index % 9 ? 'json' : 'requests'} as io\n\n${`def step(rows):\n    return io.get(rows[${index}])\n\n`.repeat(3)}${'total = sum(range(9))\n'.repeat(200)}`,
      }),
    });
  }
  runGit(root, 'init', '-q', '-b', 'main');
  runGit(root, 'add', '-A');
  runGit(root, 'commit', '-q', '-m', 'Library');
}
