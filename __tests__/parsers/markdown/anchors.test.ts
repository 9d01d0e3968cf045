import { SourceFile } from '../../../src/core/source-file.js';
import { toSlug } from '../../../src/parsers/markdown/anchors.js';
import { MarkdownDocument } from '../../../src/parsers/markdown/document.js';

test.each([
  ['Quoting & escaping', 'quoting--escaping'],
  ['The _optional_ row_count', 'the-optional-row_count'],
  ['Area in m²', 'area-in-m'],
])('the slug of %j is %j', (title, expected) => {
  expect(toSlug(title)).toBe(expected);
});

test.each([
  ['# Quoting & escaping', 'quoting--escaping', true],
  ['# Quoting & escaping', 'Quoting_escaping', true],
  ['# Rows\n\n# Rows', 'rows-1', true],
  ['# Rows\n\n# Rows', 'rows-2', false],
  ['# Area in m²', 'area-in-m', true],
  ['# Area in m²\n\n# Area in m²', 'area-in-m²-1', true],
  ['# Rows {#custom}', 'rows', true],
  ['# Rows {#custom}', 'custom', true],
  ['<a name="legacy"></a>', 'user-content-legacy', true],
  ['#\u00A0Rows', 'rows', true],
  ['```\n# Rows\n```', 'rows', false],
  ['', 'top', true],
  ['', 'L3-L7', true],
])('in %j, hasAnchor(%j) is %s', (text, fragment, expected) => {
  expect(new MarkdownDocument(new SourceFile('a.md', text), 0).hasAnchor(fragment)).toBe(expected);
});
