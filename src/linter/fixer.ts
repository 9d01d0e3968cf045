import { groupBy } from '../core/collections.js';
import { applyEditsPreservingLineEndings, removeOverlappingFixes } from '../core/edits.js';
import { LIMITS } from '../core/limits.js';
import { selectCountedFindings } from '../core/report.js';
import { FileIndex } from '../fs/file-index.js';
import type { FileSystem } from '../fs/file-system.js';
import { createOverlayFileSystem } from '../fs/overlay.js';
import { createSnapshot } from '../fs/snapshot.js';
import { type LinterServices, runCheck } from './check.js';
import type { CheckOptions } from './check-options.js';
import { prepareCheck } from './check-setup.js';

/** All fixes of one file. `before` and `after` have the file's original line endings. */
export interface FileFix {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  readonly fixCount: number;
}

/** One fix can expose another finding, because the YAML parser reports one error at a time. */
const MAX_FIX_PASS_COUNT = 50;

/** Computes all fixes in memory. A symlinked file is fixed at its real path, inside the repository. */
export async function planFixes(options: CheckOptions, services: LinterServices): Promise<FileFix[]> {
  // The edits' offsets and `before` must refer to the same text that was linted.
  const head = createSnapshot(options.head);
  const fileIndex = await FileIndex.create(head);
  const fileFixes = new Map<string, FileFix>();
  let { paths } = options;
  for (let pass = 0; pass < MAX_FIX_PASS_COUNT; pass++) {
    const passOptions: CheckOptions = {
      ...options,
      paths,
      head: applyFileFixes(head, fileFixes.values()),
      isRuleSelected: ({ meta: { docs } }) => docs.isFixable === true,
      tokens: 'never',
      isFixVerificationEnabled: true,
      onProgress: undefined,
    };
    const report = await runCheck(await prepareCheck(passOptions, services.loadRules), passOptions, services);
    const fixableFindings = selectCountedFindings(report.findings, report.verdict.onlyNew).filter(({ fix }) => fix);
    const findingsByEntry = groupBy(fixableFindings, ({ file }) => {
      const resolved = fileIndex.resolvePath(file);
      return resolved.kind === 'file' ? resolved.entry : undefined;
    });
    findingsByEntry.delete(undefined);
    if (findingsByEntry.size === 0) break;
    for (const [entry, findings] of findingsByEntry) {
      const content = entry && (await head.readFile(entry, LIMITS.otherFileBytes));
      if (!entry || !content || !('bytes' in content)) continue;
      const before = content.bytes.toString();
      const { after = before, fixCount = 0 } = fileFixes.get(entry.path) ?? {};
      const fixes = removeOverlappingFixes(findings.map(({ fix }) => fix?.edits ?? []));
      fileFixes.set(entry.path, {
        path: entry.path,
        before,
        after: applyEditsPreservingLineEndings(after, fixes.flat()),
        fixCount: fixCount + fixes.length,
      });
    }
    paths = [...new Set(fixableFindings.map(({ file, logicalPath = file }) => logicalPath))];
  }
  return [...fileFixes.values()];
}

/** Returns an in-memory overlay of `fileSystem` with `fileFixes` applied. */
export const applyFileFixes = (fileSystem: FileSystem, fileFixes: Iterable<FileFix>): FileSystem =>
  createOverlayFileSystem(fileSystem, new Map(Array.from(fileFixes, ({ path, after }) => [path, after])));
