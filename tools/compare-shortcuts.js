// Checks that each fast path gives the same result as the full parse, for every file in a directory of real skills:
// npm run compare-shortcuts -- <directory>
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { fdir } from 'fdir';
import { queryDocument } from '../__tests__/support/answers.js';
import { SourceFile } from '../build/core/source-file.js';
import { checkMarkdownComplexity } from '../build/parsers/markdown/complexity.js';
import { MarkdownDocument } from '../build/parsers/markdown/document.js';
import { analyzeScript } from '../build/parsers/scripts/analyze-script.js';
import { detectScriptLanguage } from '../build/parsers/scripts/language-registry.js';
import { countTokens, estimateTokenUpperBound } from '../build/parsers/tokens/tokenizer.js';

async function hasIdenticalResults(source, language) {
  const { text } = source;
  if (language)
    return isDeepStrictEqual(
      await analyzeScript(text, language),
      await analyzeScript(text, language, { shouldPrefilter: false }),
    );
  const querySource = (shouldParseWhole) => queryDocument(new MarkdownDocument(source, 0, { shouldParseWhole }));
  return (
    isDeepStrictEqual(querySource(false), querySource(true)) &&
    (await estimateTokenUpperBound(text)) >= (await countTokens(text))
  );
}

const counts = { markdown: 0, scripts: 0, differing: 0 };
const crawler = new fdir({ excludeSymlinks: true })
  .withFullPaths()
  .exclude((name) => name === '.git' || name === 'node_modules');
for (const path of crawler.crawl(process.argv[2] ?? '.').sync()) {
  const language = detectScriptLanguage(path);
  if (language === 'other' || (!language && !path.endsWith('.md'))) continue;
  const source = new SourceFile(path, readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  if (!language && checkMarkdownComplexity(source)) continue;
  counts[language ? 'scripts' : 'markdown']++;
  if (await hasIdenticalResults(source, language)) continue;
  counts.differing++;
  console.log(`Fast path and full parse differ: ${path}`);
}
console.log(counts);
process.exitCode = counts.differing > 0 ? 1 : 0;
