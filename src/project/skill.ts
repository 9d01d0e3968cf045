import type { Client } from '../clients/client.js';
import type { SourceFile } from '../core/source-file.js';
import type { ReadResult } from '../fs/read-text.js';
import type { Frontmatter, FrontmatterField } from '../parsers/frontmatter/frontmatter.js';
import type { SkillDirectory } from './discovery.js';
import type { InstallLocation } from './install-locations.js';
import type { SkillClassification } from './skill-kind.js';

/** A skill's location, files and frontmatter. It is data, with no access to the file system or the workers. */
export interface Skill extends SkillDirectory, SkillClassification {
  readonly installLocations: readonly InstallLocation[];
  /** The clients that the config names, or else those that `installLocations` imply. */
  readonly clients: readonly Client[];
  /** The text of `SKILL.md`, or the reason that it was not read. */
  readonly readResult: ReadResult;
  /** The `file` of a finding about `SKILL.md`: its text, or its path if it was not read. */
  readonly skillFile: SourceFile | string;
  readonly frontmatter: Frontmatter | undefined;
  /** The top-level frontmatter fields by key. It is empty if the frontmatter is absent or invalid. */
  readonly fields: ReadonlyMap<string, FrontmatterField>;
  readonly name: string | undefined;
  readonly description: string | undefined;
}
