// The worker methods that need a grammar. They are in one module so that one dynamic import loads them all.
export { analyzeScript, findModuleExports, findProgramCalls } from './analyze-script.js';
export { classifyShellWords } from './commands/word-usage.js';
export { findScriptRelativePaths } from './evaluation/script-relative-paths.js';
