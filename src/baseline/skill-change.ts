import type { SkillAnalysis } from '../analysis/skill-analysis.js';

/** How a skill of the head relates to its version in the base. */
export interface SkillChange {
  readonly base: SkillAnalysis;
  /** True if its own files differ, and not only its location or its surroundings. */
  readonly isEdited: boolean;
  /** Maps a path of the base to its path in the head. */
  readonly getHeadPath: (path: string) => string;
}
