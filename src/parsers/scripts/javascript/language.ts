import { DEFAULT_CODE_OPTION, type Language } from '../language.js';
import { splitOnWhitespace } from '../word-list.js';
import { findJavaScriptLocalImports, findJavaScriptPackageImports } from './imports.js';

export const JAVASCRIPT_LANGUAGE: Language = {
  grammar: 'javascript',
  extensions: splitOnWhitespace('.js .mjs .cjs .jsx'),
  interpreters: splitOnWhitespace('node nodejs'),
  codeOption: DEFAULT_CODE_OPTION,
  scriptPathVariables: splitOnWhitespace('__filename import.meta.url import.meta.filename import.meta.path'),
  scriptDirectoryVariables: splitOnWhitespace('__dirname import.meta.dirname import.meta.dir'),
  findLocalImports: findJavaScriptLocalImports,
  findPackageImports: findJavaScriptPackageImports,
};

export const TYPESCRIPT_LANGUAGE: Language = {
  ...JAVASCRIPT_LANGUAGE,
  grammar: 'typescript',
  extensions: splitOnWhitespace('.ts .mts .cts'),
  interpreters: splitOnWhitespace('bun deno ts-node'),
};

export const TSX_LANGUAGE: Language = {
  ...JAVASCRIPT_LANGUAGE,
  grammar: 'tsx',
  extensions: ['.tsx'],
  interpreters: ['tsx'],
};
