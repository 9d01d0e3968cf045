import { getBodyText } from '../analysis/tokens/token-counts.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { CLIENTS } from '../clients/registry.js';
import { groupBy } from '../core/collections.js';
import { msg } from '../core/message.js';
import { getRelativePath } from '../core/paths.js';
import { hasSameContent } from '../fs/read-text.js';
import { readBundledFile, type SkillContext } from '../project/skill-context.js';
import type { Rule } from './rule.js';
import { getEffectiveSkillName, getSkillCopyKey } from './shared/copies.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

const POLICY_FILES = CLIENTS.map(({ policyFile }) => policyFile);
const REWRITE_MARGIN_LINES = 20;
const EXAMPLE_CLAUDE_COPY = createExampleSkill({ directory: '.claude/skills/csv-tidy' });

export const copyDrift: Rule = {
  meta: {
    id: 'copy-drift',
    severity: 'warning',
    usesLibrary: true,
    docs: {
      summary: 'Copies of a skill in different client directories have different content.',
      details:
        'A change to one copy does not reach the users of the other clients. The rule compares the description, the body and the bundled files, and ignores client-specific fields, files and path prefixes. The finding is a notice if one body is less than half as long as the other, which suggests an intentional rewrite. Use a symbolic link to keep a single copy.',
      source: SPECIFICATION_URL,
      failing: {
        ...EXAMPLE_CLAUDE_COPY,
        ...createExampleSkill({ directory: '.gemini/skills/csv-tidy', body: 'Drop each short row.' }),
      },
      passing: { ...EXAMPLE_CLAUDE_COPY, ...createExampleSkill({ directory: '.gemini/skills/csv-tidy' }) },
    },
  },
  async *checkProject({ library }) {
    for (const [copyKey, [first, ...copies]] of groupBy(library, ({ skill }) => getSkillCopyKey(skill))) {
      if (copyKey === undefined) continue;
      for (const copy of copies) {
        const fileName = await findDifferingFile(first, copy);
        if (fileName === undefined) continue;
        yield {
          members: [copy, first],
          subject: getEffectiveSkillName(first.skill),
          describeMember(member) {
            const { skill: otherSkill } = member === copy ? first : copy;
            return {
              ...getFieldLocation(member.skill, 'name'),
              severity: isRewrite(first, copy) ? 'notice' : undefined,
              related: [{ file: otherSkill.skillFilePath, line: 1, role: 'twin' }],
              message: msg`${fileName} differs between this skill and its copy in ${otherSkill.directory}, so clients behave differently. Synchronize the copies, or replace one with a symbolic link.`,
            };
          },
        };
        break;
      }
    }
  },
};

/** Returns true if one body is so much shorter that it is probably a client-specific rewrite. */
function isRewrite(left: SkillContext, right: SkillContext): boolean {
  const lineCounts = [left, right].map(({ skill }) => getBodyText(skill).split('\n').length);
  return Math.max(...lineCounts) > 2 * Math.min(...lineCounts) + REWRITE_MARGIN_LINES;
}

/** Removes path prefixes such as `.claude/skills/`, which are expected to differ between copies. */
const stripClientDirectories = (text: string): string => text.replace(/\.[\w-]+\/skills?\//g, '');

const isEquivalentText = (left: string, right: string): boolean =>
  stripClientDirectories(left) === stripClientDirectories(right);

/** `skill-file` reports a skill file that is unreadable or a symbolic link. */
const isComparable = ({ skill, fileIndex }: SkillContext): boolean =>
  skill.readResult.source !== undefined && !fileIndex.symlinkTargets.has(skill.skillFilePath);

/** Returns the name of the first file that differs, relative to the skill directory. */
async function findDifferingFile(left: SkillContext, right: SkillContext): Promise<string | undefined> {
  if (!isComparable(left) || !isComparable(right)) return undefined;
  const skillFileName = getRelativePath(left.skill.directory, left.skill.skillFilePath);
  if (
    left.skill.description !== right.skill.description ||
    !isEquivalentText(getBodyText(left.skill), getBodyText(right.skill))
  )
    return skillFileName;
  for (const name of new Set([...left.skill.entries.keys(), ...right.skill.entries.keys()])) {
    if (name === skillFileName || POLICY_FILES.includes(name)) continue;
    const [leftEntry, rightEntry] = [left.skill.entries.get(name), right.skill.entries.get(name)];
    if (!leftEntry || !rightEntry) return name;
    if (leftEntry.id !== undefined && leftEntry.id === rightEntry.id) continue;
    const [{ source: leftSource }, { source: rightSource }] = await Promise.all([
      readBundledFile(left.fileIndex, left.skill, name),
      readBundledFile(right.fileIndex, right.skill, name),
    ]);
    const isEquivalent =
      leftSource && rightSource
        ? isEquivalentText(leftSource.text, rightSource.text)
        : await hasSameContent([left.fileIndex.fileSystem, leftEntry], [right.fileIndex.fileSystem, rightEntry]);
    if (!isEquivalent) return name;
  }
  return undefined;
}
