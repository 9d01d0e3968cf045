import type { Language } from '../language.js';
import { splitOnWhitespace } from '../word-list.js';
import { findPythonLocalImports, findPythonPackageImports } from './imports.js';

export const PYTHON_LANGUAGE: Language = {
  grammar: 'python',
  extensions: splitOnWhitespace('.py .pyw'),
  interpreters: splitOnWhitespace('python py pypy'),
  launchers: ['uv'],
  codeOption: /^-[a-zA-Z]*c$/,
  scriptPathVariables: ['__file__'],
  findLocalImports: findPythonLocalImports,
  findPackageImports: findPythonPackageImports,
};
