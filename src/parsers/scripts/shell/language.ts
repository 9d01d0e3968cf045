import { findSourcedFiles } from '../import-scanning.js';
import type { Language } from '../language.js';
import { splitOnWhitespace } from '../word-list.js';

const SOURCE_COMMAND = /^[ \t]*(?:source|\.) +["']?([\w./-]+)(?=["'\s;]|$)/dgm;

export const SHELL_LANGUAGE: Language = {
  grammar: 'bash',
  extensions: splitOnWhitespace('.sh .bash .zsh .ksh .bats .command'),
  interpreters: splitOnWhitespace('sh bash zsh dash ksh ash'),
  codeOption: /^-[a-zA-Z]*c$/,
  scriptPathVariables: ['0', 'BASH_SOURCE'],
  findLocalImports: (text) => findSourcedFiles(text, SOURCE_COMMAND),
  evalCommands: ['eval'],
  // A code fence without a language tag most often contains shell commands.
  fenceLanguages: ['', ...splitOnWhitespace('bash sh shell zsh console shell-session terminal')],
};
