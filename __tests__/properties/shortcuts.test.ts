import * as fc from 'fast-check';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { SourceFile } from '../../src/core/source-file.js';
import { MarkdownDocument } from '../../src/parsers/markdown/document.js';
import { analyzeScript } from '../../src/parsers/scripts/analyze-script.js';
import { mayBuildPaths } from '../../src/parsers/scripts/evaluation/path-prefilter.js';
import { findScriptRelativePaths } from '../../src/parsers/scripts/evaluation/script-relative-paths.js';
import { countTokens, countTokensIfOverLimit, estimateTokenUpperBound } from '../../src/parsers/tokens/tokenizer.js';
import { queryDocument } from '../support/answers.js';
import {
  createScriptArbitrary,
  getPropertyParameters,
  markdownArbitrary,
  SCRIPT_LINES,
} from '../support/arbitraries.js';

test('parsing Markdown block by block gives the same results as parsing it whole', async () => {
  const queryText = (text, shouldParseWhole) =>
    queryDocument(new MarkdownDocument(new SourceFile('a.md', text), 0, { shouldParseWhole }));
  await fc.assert(
    fc.property(markdownArbitrary, (text) => expect(queryText(text, false)).toEqual(queryText(text, true))),
    { ...getPropertyParameters(1000), examples: [['    ```\n\n-     \n-'], ['Pad\n- 2. ```\n     [a](a.md)']] },
  );
});

test.each(Object.keys(SCRIPT_LINES))(
  'the keyword prefilter does not change the analysis of a %s script',
  async (grammar) => {
    await fc.assert(
      fc.property(createScriptArbitrary(grammar), async (text) => {
        expect(await analyzeScript(text, grammar)).toEqual(
          await analyzeScript(text, grammar, { shouldPrefilter: false }),
        );
      }),
      getPropertyParameters(150),
    );
  },
);

test.each(Object.keys(SCRIPT_LINES))(
  'a %s script that the path prefilter skips builds no path that contains a name',
  async (grammar) => {
    await fc.assert(
      fc.property(createScriptArbitrary(grammar), async (text) => {
        if (!mayBuildPaths(text, grammar))
          expect(
            (await findScriptRelativePaths(text, grammar, { shouldPrefilter: false })).filter(({ path }) =>
              /\w/.test(path),
            ),
          ).toEqual([]);
      }),
      getPropertyParameters(300),
    );
  },
);

test("token counts equal gpt-tokenizer's, and the upper bound is never below them", async () => {
  await fc.assert(
    fc.property(
      fc.oneof(markdownArbitrary, fc.string({ unit: 'grapheme' }), fc.lorem()),
      fc.nat(60),
      async (text, limit) => {
        const expectedCount = encode(text, { disallowedSpecial: new Set() }).length;
        expect(await countTokens(text)).toBe(expectedCount);
        expect(await estimateTokenUpperBound(text)).toBeGreaterThanOrEqual(expectedCount);
        expect(await countTokensIfOverLimit(text, limit)).toBe(expectedCount > limit ? expectedCount : undefined);
      },
    ),
    getPropertyParameters(200),
  );
});
