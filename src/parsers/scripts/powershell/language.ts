import { findSourcedFiles } from '../import-scanning.js';
import { DEFAULT_CODE_OPTION, type Language } from '../language.js';
import { splitOnWhitespace } from '../word-list.js';

const DOT_SOURCE_COMMAND = /^[ \t]*(?:\.|Import-Module) +["']?(\.[\w./\\-]+)(?=["'\s;]|$)/dgim;

export const POWERSHELL_LANGUAGE: Language = {
  grammar: 'powershell',
  extensions: splitOnWhitespace('.ps1 .psm1'),
  interpreters: splitOnWhitespace('pwsh powershell'),
  codeOption: DEFAULT_CODE_OPTION,
  scriptPathVariables: splitOnWhitespace('PSCommandPath MyInvocation.MyCommand.Path MyInvocation.MyCommand.Definition'),
  scriptDirectoryVariables: ['PSScriptRoot'],
  findLocalImports: (text) => findSourcedFiles(text, DOT_SOURCE_COMMAND),
  evalCommands: splitOnWhitespace('iex invoke-expression'),
  fenceLanguages: splitOnWhitespace('powershell pwsh ps ps1'),
};
