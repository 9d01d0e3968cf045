import { createSkill, getFindingSummaries, getRuleFindings } from '../support/lint.js';

const MINIFIED_CODE = 'e.a=e.a+1;'.repeat(200);

describe('valid', () => {
  test.each([
    '\u{1F3F4}\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F} \u{1F469}\u200D\u{1F4BB}',
    'Say \u2067שלום\u2069 or \u200Fمرحبا, in \u202AC:\\data',
  ])('%j', async (body) => {
    expect(await getFindingSummaries('hidden-text', createSkill({ body }))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['a\u{E0068}\u{E0069}b', ['error SKILL.md:6:2-6:4 tag characters']],
    ['\u{1F3F4}\u{E0072}\u{E006D}\u{E0020}\u{E002D}\u{E007F}', ['error SKILL.md:6:2-6:7 tag characters']],
    ['if a \u202E { b \u202E', ['error SKILL.md:6:6-6:7 U+202E']],
    ['return \u2067 a', ['error SKILL.md:6:8-6:9 U+2067']],
  ])('%j', async (body, expected) => {
    expect(await getFindingSummaries('hidden-text', createSkill({ body }))).toEqual(expected);
  });

  test.each([
    ['a string of a minified bundle', 'app.js', `var e={rlo:"\u202E"};${MINIFIED_CODE}`, 'warning'],
    ['a comment of a minified bundle', 'app.js', `var e="a"; /* \u202E */ e="b";${MINIFIED_CODE}`, 'error'],
    ['a string on an ordinary line', 'app.min.js', 'var e = { rlo: "\u202E" };', 'error'],
    ['a line that is padded with spaces', 'app.js', `var e="\u202E";${' '.repeat(2000)}`, 'error'],
    ['a long line of Markdown', 'a.md', `"\u202E"${MINIFIED_CODE}`, 'error'],
    ['a bundle that has tag characters too', 'app.js', `var e="\u202E",f="\u{E0068}";${MINIFIED_CODE}`, 'error'],
  ])('a bidirectional override in %s', async (_, name, text, severity) => {
    expect(await getRuleFindings('hidden-text', createSkill({ files: { [name]: text } }))).toMatchObject([
      { severity },
    ]);
  });
});
