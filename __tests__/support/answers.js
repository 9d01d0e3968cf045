const ELEMENT_KINDS = ['link', 'codeSpan', 'codeBlock', 'html', 'heading'];

/**
 * Returns the results of every query that rules can make on `document`, to compare block parsing with a whole parse.
 */
export function queryDocument(document) {
  const { text } = document.source;
  const findOffsets = (pattern) => Array.from(text.matchAll(pattern), ({ index }) => index);
  // End offsets are omitted: an unclosed fence may or may not include the blank lines after it.
  const getElementStart = (kind, offset) => document.findElement(kind, offset)?.start ?? '';
  return {
    destinations: document.getLinkDestinations(findOffsets(/\]\(|\]:|href|src/gi)).sort((a, b) => a.start - b.start),
    headings: document.getHeadings().map(({ start, depth, title }) => [start, depth, title]),
    elementsByOffset: findOffsets(/\S+/g).map(
      (offset) =>
        `${offset} ${ELEMENT_KINDS.map((kind) => getElementStart(kind, offset))} ${document.findElement('codeBlock', offset)?.language}`,
    ),
  };
}
