import type { FileRole } from '../classify/file-role.js';
import type { SourceFile } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import type { SkillContext } from '../project/skill-context.js';
import type { ReferenceGraph } from './references/reference-graph.js';
import type { AnalyzedCode, AutoCommand, BundledFileSet, RemoteExecution, RootScope, Script } from './types.js';

/** A skill with its files loaded. The `get*` members compute their results on first use. */
export interface SkillAnalysis extends SkillContext, BundledFileSet {
  /** Set for a skill at the repository root, which does not own every file below it. */
  readonly rootScope?: RootScope;
  /** The parsed `SKILL.md`, or undefined if it has a read error. */
  readonly skillDocument: MarkdownDocument | undefined;
  /** `skillDocument`, followed by the other Markdown files. */
  readonly documents: readonly MarkdownDocument[];
  /** The files committed under `node_modules`. They are only scanned for secrets. */
  readonly vendoredFileSet: BundledFileSet;
  /** Every text to scan for secrets, including the fallback text of files in other encodings. */
  readonly sourceFiles: readonly SourceFile[];
  readonly scripts: readonly Script[];
  readonly referenceGraph: ReferenceGraph;
  readonly getAutoCommands: () => readonly AutoCommand[];
  readonly getAnalyzedCode: () => Promise<readonly AnalyzedCode[]>;
  readonly getRemoteExecutions: () => Promise<readonly RemoteExecution[]>;
  readonly getRequiredReading: () => Promise<readonly MarkdownDocument[]>;
  /** Returns the role of the file at `path`. A script that the skill runs is `content`, whatever its name. */
  readonly getFileRole: (path: string) => Promise<FileRole>;
  /** Loads the Markdown file at `path`, which may be anywhere in the repository. */
  readonly loadDocument: (path: string) => Promise<MarkdownDocument | undefined>;
}
