import { bindScope } from '@/lib/documents/template/values/bind-scope';

export const number = (value, text = String(value), unit = undefined) => ({ type: 'number', value, text, unit });
export const date = (value, text = value) => ({ type: 'date', value, text });
export const slot = (field, ...formats) => ({ field, formats });
export const scope = (slots, ...sections) => ({ slots, sections });
export const section = (field, body, inverted = false) => ({ field, inverted, spansCells: false, body });

function toCell(given) {
  if (typeof given !== 'string') return given;
  return { type: given ? 'text' : 'blank', text: given };
}

/** Fills a scope from records whose keys are the headings. The first record is row 2. */
export function fill(template, records, options = {}) {
  const columns = Object.keys(records[0]);
  const bound = bindScope(template, {
    columns,
    columnOf: new Map(columns.map((name, index) => [name, index])),
    loops: new Set(['rows']),
    allowBlank: new Set(),
    language: 'en',
    ...options,
  });
  return bound(records.map((record, index) => ({ number: index + 2, cells: Object.values(record).map(toCell) })));
}

/** The text of one tag over one column, or its first fault as "kind: message". */
export function shown(formats, cells, { heading = 'x', ...options } = {}) {
  const records = [cells].flat().map((cell) => ({ [heading]: cell }));
  const { content, faults } = fill(scope([slot(heading, ...[formats].flat())]), records, options);
  return faults[0] ? `${faults[0].kind}: ${faults[0].message}` : content.values[0];
}
