import { format, resolveConfig } from 'prettier';
import { ROOT } from '../run.js';

export const REFERENCE = `${ROOT}docs/elements.md`;

const code = text => `\`${text}\``;
const codes = texts => texts.map(code).join(', ');

function table(headings, rows) {
  const line = cells => `| ${cells.map(cell => String(cell ?? '').replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '-'), ...rows].map(line).join('\n');
}

function optionRow({ name, attribute, defaultValue, choices, range, reflect, startsGame, description }) {
  const values = choices ? `One of ${codes(choices)}.` : range && `From ${range.join(' to ')}.`;
  const notes = [description, values, startsGame && 'A change starts a new game.', reflect && 'It reflects.'];
  const names = attribute ? codes([...new Set([attribute, name])]) : `${code(name)} (property only)`;
  return [
    names,
    defaultValue === false ? 'off' : (defaultValue ?? '') === '' ? '' : code(defaultValue),
    notes.filter(Boolean).join(' '),
  ];
}

const signature = ({ name, parameters }) =>
  code(parameters ? `${name}(${parameters.map(each => each.name).join(', ')})` : name);
const described = rows => rows.map(({ name, description }) => [code(name), description]);

/** How each list of an element is written. */
const WRITERS = {
  options: rows => table(['Attribute, property', 'Default', 'Meaning'], rows.map(optionRow)),
  members: rows =>
    table(
      ['Member', 'Meaning'],
      rows.map(member => [signature(member), member.description]),
    ),
  commands: rows =>
    table(
      ['Command', 'Keys', 'Word in `controls`', 'Does'],
      rows.map(({ name, keys, word, holdsKeys, description }) => [
        code(name),
        keys.join(', '),
        word && code(word),
        `${description}${holdsKeys ? ' The key works only while the button is shown.' : ''}`,
      ]),
    ),
  events: rows =>
    table(
      ['Event', 'When', '`detail`'],
      rows.map(({ name, description, fields }) => [code(name), description, codes(fields)]),
    ),
  parts: rows => table(['Part', 'Is'], described(rows)),
  slots: rows => table(['Slot', 'Is'], described(rows)),
  cssProperties: rows => table(['Custom property', 'Sets'], described(rows)),
  strings: rows =>
    `${codes(rows.map(({ name, values }) => (values.length ? `${name}(${values.join(', ')})` : name)))}.`,
};

function rowsOf(elements, owner, list) {
  if (owner === 'both') return elements[0][list].filter(row => row.shared ?? ['events', 'slots'].includes(list));
  return elements.find(({ tag }) => tag === owner)[list].filter(row => !row.shared || list === 'commands');
}

/** `text` with whatever follows each `<!-- generated: OWNER LIST -->`, up to `<!-- end -->`, written afresh. */
export async function fillReference(text, elements) {
  const filled = text.replace(
    /(<!-- generated: (\S+) (\w+) -->).*?(<!-- end -->)/gs,
    (_, opening, owner, list, closing) => `${opening}\n\n${WRITERS[list](rowsOf(elements, owner, list))}\n\n${closing}`,
  );
  return format(filled, { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE });
}
