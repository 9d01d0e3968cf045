// Parses the skill listing in a prompt that a client sent to the model.
const ENTITIES = { lt: '<', gt: '>', amp: '&', apos: "'", quot: '"' };
const XML_ENTRY = /^ *<skill>\n *<name>(.*)<\/name>\n *<description>([^]*?)<\/description>\n.*\n *<\/skill>\n/gm;
const LINE_ENTRY = /^- (\S+(?: \(.*?\))?):(?: |$)([^]*?)\n(?=- |\n|<)/gm;
const LIST_HEADING = /with the Skill tool:\n|### Available skills\n/;

/** Returns the name, description and full text of each entry. */
export function parseListing(prompt) {
  const list = prompt.split(LIST_HEADING)[1];
  const matches = list === undefined ? prompt.matchAll(XML_ENTRY) : list.matchAll(LINE_ENTRY);
  return Array.from(matches, ([text, name, description]) => ({
    text,
    name,
    description: description
      .replace(/\(file: .*\)$/, '')
      .replace(/&(\w+);/g, (entity, entityName) => ENTITIES[entityName] ?? entity)
      .replace(/\s+/g, ' ')
      .trim(),
  }));
}
