import { JAVASCRIPT_ADAPTER } from '../javascript/syntax-adapter.js';
import type { Grammar } from '../language.js';
import { POWERSHELL_ADAPTER } from '../powershell/syntax-adapter.js';
import { PYTHON_ADAPTER } from '../python/syntax-adapter.js';
import { SHELL_ADAPTER } from '../shell/syntax-adapter.js';
import type { SyntaxAdapter } from './ir.js';

/** Separate from `LANGUAGES`, so that only script analysis loads the adapters. */
export const SYNTAX_ADAPTERS: Readonly<Record<Grammar, SyntaxAdapter>> = {
  python: PYTHON_ADAPTER,
  bash: SHELL_ADAPTER,
  javascript: JAVASCRIPT_ADAPTER,
  typescript: JAVASCRIPT_ADAPTER,
  tsx: JAVASCRIPT_ADAPTER,
  powershell: POWERSHELL_ADAPTER,
};
