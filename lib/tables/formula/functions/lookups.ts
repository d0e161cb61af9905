import { type Area, arrayOf, partOf, valuesIn } from '../area';
import { type Call, type Definitions, define } from '../call';
import { compare, fail, refuse, sound, wildcardSource } from '../coerce';
import type { Value } from '../value';

type Search = 'exact' | 'wildcards' | 'ascending' | 'descending';

/** The place in a row or column, from 0, or -1. */
function find(given: Value, line: Area, search: Search, isFromEnd = false): number {
  const wanted = sound(given);
  if (line.rows > 1 && line.columns > 1) fail('#N/A');
  if (wanted === null) return search === 'wildcards' ? -1 : refuse('a look-up of a blank cell');
  const values = valuesIn(line);
  if (search === 'exact' || search === 'wildcards') {
    const pattern =
      search === 'wildcards' && typeof wanted === 'string' && new RegExp(`^${wildcardSource(wanted)}$`, 'i');
    const matches = (value: Value) => {
      if (typeof value !== typeof wanted) return false;
      if (pattern) return pattern.test(String(value));
      return typeof value === 'string' ? compare(value, wanted, 'equality') === 0 : value === wanted;
    };
    return isFromEnd ? values.findLastIndex(matches) : values.findIndex(matches);
  }
  const direction = search === 'ascending' ? 1 : -1;
  let found = -1;
  let previous: Value = null;
  for (const [place, value] of values.entries()) {
    if (typeof value !== typeof wanted) continue;
    // Excel halves the list, so what it finds in one that is out of order is an accident.
    if (previous !== null && direction * compare(previous, value) > 0) refuse('a nearest match in an unsorted list');
    if (direction * compare(value, wanted) <= 0) found = place;
    previous = value;
  }
  return found;
}

const found = (place: number) => (place < 0 ? fail('#N/A') : place);
const rowOf = (area: Area, row: number) => partOf(area, row, 0, 1, area.columns);
const columnOf = (area: Area, column: number) => partOf(area, 0, column, area.rows, 1);
const itemOf = (line: Area, place: number) => (line.rows === 1 ? line.at(0, place) : line.at(place, 0));

const tableLookup = (lineOf: typeof rowOf, size: 'rows' | 'columns') =>
  define(3, 4, (call) => {
    const [wanted, table, line] = [sound(call.value(0)), call.area(1), call.whole(2)];
    const place = found(find(wanted, lineOf(table, 0), call.boolean(3, true) ? 'ascending' : 'wildcards'));
    if (line < 1 || line > table[size]) fail(line < 1 ? '#VALUE!' : '#REF!');
    return itemOf(lineOf(table, line - 1), place);
  });

function position(call: Call, axis: 'row' | 'column'): Area | number {
  if (call.count === 0) return call.here[axis];
  const { origin, rows, columns } = call.area(0);
  if (!origin) return fail('#VALUE!');
  return axis === 'row'
    ? arrayOf(rows, 1, (row) => origin.row + row)
    : arrayOf(1, columns, (_, at) => origin.column + at);
}

export const lookups: Definitions = {
  VLOOKUP: tableLookup(columnOf, 'columns'),
  HLOOKUP: tableLookup(rowOf, 'rows'),
  MATCH: define(2, 3, (call) => {
    const kind = call.number(2, 1);
    return (
      1 + found(find(call.value(0), call.area(1), kind === 0 ? 'wildcards' : kind > 0 ? 'ascending' : 'descending'))
    );
  }),
  LOOKUP: define(2, 3, (call) => {
    const [keys, results] = [call.area(1), call.area(call.count - 1)];
    const isLike = (area: Area) =>
      Math.min(area.rows, area.columns) === 1 && area.rows + area.columns === keys.rows + keys.columns;
    if (!isLike(keys) || !isLike(results)) refuse('LOOKUP in anything but two lists of one length');
    return itemOf(results, found(find(call.value(0), keys, 'ascending')));
  }),
  XLOOKUP: define(3, 6, (call) => {
    const [keys, results, mode, order] = [call.area(1), call.area(2), call.number(4), call.number(5) || 1];
    if ((mode !== 0 && mode !== 2) || Math.abs(order) !== 1) refuse('XLOOKUP with a nearest match or a binary search');
    const isDown = keys.columns === 1 && keys.rows === results.rows;
    if (!isDown && !(keys.rows === 1 && keys.columns === results.columns)) fail('#VALUE!');
    const place = find(call.value(0), keys, mode === 2 ? 'wildcards' : 'exact', order < 0);
    return place < 0 ? (call.operand(3) ?? fail('#N/A')) : (isDown ? rowOf : columnOf)(results, place);
  }),
  INDEX: define(2, 3, (call) => {
    const area = call.area(0);
    if (call.count === 2 && area.rows > 1 && area.columns > 1) refuse('INDEX of a table with no column number');
    const [row, column] = call.count === 2 && area.rows === 1 ? [1, call.whole(1)] : [call.whole(1), call.whole(2)];
    if (row < 0 || column < 0) fail('#VALUE!');
    if (row > area.rows || column > area.columns) fail('#REF!');
    const line = row === 0 ? area : rowOf(area, row - 1);
    return column === 0 ? line : columnOf(line, column - 1);
  }),
  ROW: define(0, 1, (call) => position(call, 'row')),
  COLUMN: define(0, 1, (call) => position(call, 'column')),
  ROWS: define(1, 1, (call) => call.area(0).rows),
  COLUMNS: define(1, 1, (call) => call.area(0).columns),
};
