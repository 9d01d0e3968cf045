import { LIMITS } from '../../core/limits.js';
import { getExtension } from '../../core/paths.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import type { BundledFile } from '../types.js';

const OPAQUE_CODE_EXTENSIONS = new Set(
  '.pyc .pyo .pyd .pyz .class .jar .wasm .node .so .dylib .dll .exe .msi'.split(' '),
);
/** The magic numbers of ELF, Windows PE and the three Mach-O formats, in hex. */
const NATIVE_PROGRAM = /^(?:7f454c46|4d5a9000|c[ef]faedfe|cafebabe)/;
/** The binary formats that Python runs under any file name: a zip archive and bytecode, in hex. */
const INTERPRETED_BINARY = /^(?:504b0304|..0d0d0a)/;

/** Returns the files that are bytecode or native programs, detected by extension or else by magic number. */
export async function findOpaqueCode({ files, scripts, fileIndex }: SkillAnalysis): Promise<BundledFile[]> {
  const scriptPaths = new Set(scripts.map(({ path }) => path));
  const isOpaque = async ({ path, name, source, readError }: BundledFile): Promise<boolean> => {
    if (OPAQUE_CODE_EXTENSIONS.has(getExtension(name))) return true;
    if (source) return false;
    const resolvedPath = fileIndex.resolvePath(path);
    if (resolvedPath.kind !== 'file' || (!readError && getExtension(name) !== '.bin')) return false;
    const content = await fileIndex.fileSystem.readFile(resolvedPath.entry, LIMITS.bytesInSkill);
    const magic = 'bytes' in content ? content.bytes.toString('hex', 0, 4) : '';
    return NATIVE_PROGRAM.test(magic) || (scriptPaths.has(path) && INTERPRETED_BINARY.test(magic));
  };
  const opaqueFlags = await Promise.all(files.map(isOpaque));
  return files.filter((_, index) => opaqueFlags[index]);
}
