import type { ComparableFinding } from '../baseline/finding-matching.js';
import { collectSecretValues } from '../parsers/secrets/redact-secrets.js';
import type { Skill } from '../project/skill.js';
import { isInFixture } from '../project/skill-kind.js';
import {
  type LibraryReportDescriptor,
  type ProjectRuleContext,
  type ReportDescriptor,
  type Rule,
} from '../rules/rule.js';
import { createFindingFactory, runRule } from './finding-factory.js';

/**
 * Runs each rule's `checkProject`. A finding about several skills is reported in a member that is in the first set of
 * `preferredDirectories` that has one.
 */
export async function runProjectChecks(
  context: ProjectRuleContext,
  rules: readonly Rule[],
  preferredDirectories: readonly ReadonlySet<string>[],
): Promise<ComparableFinding[]> {
  const { project } = context;
  const runCheck = async (rule: Rule): Promise<ComparableFinding[]> => {
    const descriptors = await runRule(rule, 'the project', () => rule.checkProject?.(context));
    const located = descriptors.flatMap((descriptor) =>
      'members' in descriptor ? locateInMember(descriptor, preferredDirectories) : locateInFile(descriptor),
    );
    const sources = new Set(located.flatMap(({ descriptor: { file } }) => (typeof file === 'string' ? [] : file)));
    const createFindings = createFindingFactory(project, await collectSecretValues([...sources]));
    return located.flatMap(({ descriptor, skill, isShared }) =>
      // The base may have reported a shared finding in another member.
      createFindings(rule, skill, descriptor).map((finding) =>
        isShared ? { ...finding, skill: '', file: '' } : finding,
      ),
    );
  };
  const enabledRules = rules.filter(({ meta }) => !project.config.isRuleDisabledEverywhere(meta.id));
  return (await Promise.all(enabledRules.map(runCheck))).flat();
}

interface LocatedDescriptor {
  readonly descriptor: ReportDescriptor;
  readonly skill: Pick<Skill, 'directory' | 'skillFilePath' | 'kind'>;
  readonly isShared: boolean;
}

function locateInMember(
  { members, describeMember, ...common }: LibraryReportDescriptor,
  preferredDirectories: readonly ReadonlySet<string>[],
): LocatedDescriptor[] {
  const member =
    preferredDirectories
      .map((directories) => members.find(({ skill }) => directories.has(skill.directory)))
      .find(Boolean) ?? members[0];
  return member ? [{ descriptor: { ...common, ...describeMember(member) }, skill: member.skill, isShared: true }] : [];
}

function locateInFile(descriptor: ReportDescriptor): LocatedDescriptor {
  const path = typeof descriptor.file === 'string' ? descriptor.file : descriptor.file.path;
  const kind = isInFixture(path) ? 'unloaded' : 'loaded';
  return { descriptor, skill: { directory: descriptor.skillPath ?? path, skillFilePath: path, kind }, isShared: false };
}
