import { findCandidateDependents } from '../baseline/affected-skills.js';
import { isChanged, pairSkills, type SkillPair } from '../baseline/skill-pairing.js';
import { findContainingSkill, type Project, type ProjectSource } from '../project/discovery.js';
import { selectSkills } from '../project/selection.js';
import type { CheckOptions } from './check-options.js';

/** The skills to lint. It is computed from paths and object ids, without loading a rule or parser. */
export interface LintPlan {
  readonly head: Project;
  readonly base: Project | undefined;
  /** Every skill that `paths` matches. */
  readonly pairs: readonly SkillPair[];
  readonly isFullCheck: boolean;
  readonly selectedPairs: ReadonlySet<SkillPair>;
  /** Unselected skills that may reference something that the change removes. They are linted if they do. */
  readonly candidateDependents: ReadonlySet<SkillPair>;
}

export async function createLintPlan(
  headSource: ProjectSource,
  baseSource: ProjectSource | undefined,
  { paths, allowUnmatched, scope, focusPaths }: Pick<CheckOptions, 'paths' | 'allowUnmatched' | 'scope' | 'focusPaths'>,
): Promise<LintPlan> {
  const [head, base] = await selectSkills(headSource, baseSource, paths, allowUnmatched);
  const pairs = await pairSkills(head, base);
  if (focusPaths) {
    const focusedDirectories = new Set(focusPaths.map((path) => findContainingSkill(head, path)?.directory));
    const selectedPairs = new Set(pairs.filter((pair) => pair.head !== undefined && focusedDirectories.has(pair.head)));
    const otherPairs = pairs.filter((pair) => !selectedPairs.has(pair) && pair.head !== undefined);
    return {
      head,
      base,
      pairs,
      isFullCheck: false,
      selectedPairs,
      candidateDependents: base ? await findCandidateDependents(otherPairs, head, base) : new Set(),
    };
  }
  const isFullCheck = !base || scope === 'all';
  const selectedPairs = new Set(pairs.filter((pair) => isFullCheck || isChanged(pair)));
  return {
    head,
    base,
    pairs,
    isFullCheck,
    selectedPairs,
    candidateDependents: isFullCheck
      ? new Set()
      : await findCandidateDependents(
          pairs.filter((pair) => !isChanged(pair)),
          head,
          base,
        ),
  };
}

/** Returns true if the plan has no skill to lint, and no file outside a skill needs a `checkProject` rule. */
export function isPlanEmpty({ head, base, isFullCheck, selectedPairs, candidateDependents }: LintPlan): boolean {
  const baseUnresolvedSymlinks = new Set(isFullCheck ? [] : base?.unresolvedSymlinks.map(({ path }) => path));
  const isUnchanged = (path: string): boolean => {
    const id = head.fileIndex.getEntry(path)?.id;
    return !isFullCheck && id !== undefined && id === base?.fileIndex.getEntry(path)?.id;
  };
  const nonSkillPaths = [
    ...head.selectedManifestPaths,
    ...[...head.misplacedSkillFiles, ...head.hookFiles].map(({ path }) => path),
  ];
  return (
    selectedPairs.size + candidateDependents.size === 0 &&
    !head.config.hasProjectLevelChecks &&
    nonSkillPaths.every(isUnchanged) &&
    head.unresolvedSymlinks.every(({ path }) => baseUnresolvedSymlinks.has(path))
  );
}
