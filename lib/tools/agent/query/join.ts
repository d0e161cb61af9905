import { stemOf } from '@/lib/core/formats';
import { clip } from '@/lib/core/text';
import type { Table } from '@/lib/tables/table';
import { listThatFits } from '../reading/fit';
import { loose, nameFinder, namesOf, unknownColumn } from './names';
import { refuse } from './node';
import { keysOf } from './order';
import { nameRows, type Remarks } from './scope';
import { commonTexts, type Frame, frameOf, pick, placesWhere, type Series } from './series';

function columnIn({ columns }: Frame, ...spellings: string[]): Series | undefined {
  const find = nameFinder(namesOf(columns));
  const bare = (text: string) => text.trim().replace(/^[["'`]|[\]"'`]$/g, '');
  const node = spellings
    .flatMap((text) => [text, bare(text), bare(text.replace(/^.*\./, ''))])
    .map(find)
    .find(Boolean);
  return columns.find(({ name }) => node?.type === 'column' && name === node.name);
}

function keyPairs(left: Frame, right: Frame, on: readonly string[]): [Series, Series][] {
  const shared = left.columns.filter(({ name }) => columnIn(right, name)).map(({ name }) => name);
  if (on.length === 0 && shared.length !== 1) {
    const choices =
      shared.length > 0
        ? `Both have: ${shared.join(', ')}`
        : `The second has: ${listThatFits([...namesOf(right.columns).keys()], 150)}`;
    refuse(`Give join_on, as "Key" or "Key = Other key". ${choices}.`);
  }
  return (on.length > 0 ? on : shared).map((pair) => {
    const [first = '', second = first] = pair.split(/==?|＝/);
    const isSwapped =
      !(columnIn(left, first) && columnIn(right, second)) && columnIn(left, second) && columnIn(right, first);
    const need = (frame: Frame, name: string) =>
      columnIn(frame, name) ?? unknownColumn(name.trim(), namesOf(frame.columns));
    return isSwapped ? [need(left, second), need(right, first)] : [need(left, first), need(right, second)];
  });
}

/** A row with a blank key matches nothing. */
function joinedKeys(columns: readonly Series[], { rows }: Frame): (string | null)[] {
  const keys = columns.map(keysOf);
  return rows.map((_, at) => (keys.every((each) => each[at]) ? keys.map((each) => each[at]).join('\n') : null));
}

/** Adds the other table's columns to each row, as VLOOKUP does: no row is dropped or repeated, so totals stay true. */
export function join(left: Frame, table: Table, on: readonly string[], remarks: Remarks): Frame {
  const right = frameOf(table);
  const title = table.sheet && !/^(?:sheet|工作表)\d*$/i.test(table.sheet) ? table.sheet : stemOf(table.filename);
  const pairs = keyPairs(left, right, on);
  const ownKeys = joinedKeys(
    pairs.map(([own]) => own),
    left,
  );
  const firstOf = new Map<string | null, number>();
  const repeated = new Set<string | null>();
  for (const [at, key] of joinedKeys(
    pairs.map(([, other]) => other),
    right,
  ).entries()) {
    if (firstOf.has(key)) repeated.add(key);
    else if (key !== null) firstOf.set(key, at);
  }
  const matches = ownKeys.map((key) => firstOf.get(key) ?? -1);
  const examples = (places: number[]) =>
    listThatFits(
      pairs.slice(0, 1).flatMap(([own]) => commonTexts(pick(own, places)).map((text) => clip(text, 30))),
      40,
    ) || '–';

  const unmatched = placesWhere(matches, (match) => match === -1);
  if (unmatched.length > 0) {
    const rows = nameRows(left, unmatched);
    remarks.warn('unmatched', {
      en: `${title} has no match for ${rows.en} (${examples(unmatched)}), so its columns are blank there.`,
      zh: `${rows.zh}（${examples(unmatched)}）在“${title}”中没有匹配项，相应的列留空。`,
    });
  }
  const doubled = placesWhere(ownKeys, (_, at) => repeated.has(ownKeys[at] ?? null));
  if (doubled.length > 0) {
    remarks.warn('duplicate_keys', {
      en: `${title} has several rows for ${examples(doubled)}; the first of each was used.`,
      zh: `“${title}”中 ${examples(doubled)} 各有多行，只取了第一行。`,
    });
  }
  const taken = new Set(left.columns.map(({ name }) => loose(name)));
  const added = right.columns
    .filter((column) => !(taken.has(loose(column.name)) && pairs.some(([, other]) => other === column)))
    .map((column) => {
      const name = taken.has(loose(column.name)) ? `${title}.${column.name}` : column.name;

      return { ...pick(column, matches), name };
    });
  const renamed = added.filter(({ name }) => !right.columns.some((column) => column.name === name));
  if (renamed[0])
    remarks.tell(`A column that both tables have is the first one's; for the other's, write [${renamed[0].name}].`);
  return { columns: [...left.columns, ...added], rows: left.rows };
}
