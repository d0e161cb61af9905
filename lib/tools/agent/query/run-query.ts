import { isOctavoError } from '@/lib/core/errors';
import { inTimeOrder, partialPeriods, periodLabel } from '@/lib/tables/periods';
import { dayOfSerial } from '@/lib/tables/read/calendar-day';
import type { Row } from '@/lib/tables/table';
import { groupScope, type Key, rowScope } from './aggregate';
import { compute, settle } from './compute';
import { headingOf, type Item, ofGroups, readItem, splitEntries } from './items';
import { loose, nameFinder, namesOf } from './names';
import { aggregateOf, call, holds, isSame, type Node, operandsOf, refuse, spansGroups, usesRows } from './node';
import { comparer, groupsOf, inTurn, isTime, keysOf } from './order';
import { parse } from './parse';
import { type Remarks, type Scope, startRemarks } from './scope';
import { type Frame, pick, pickRows, placesWhere, type Series } from './series';
import { named } from './show';

export interface Query {
  derive?: string[];
  where?: string;
  group_by?: string[];
  select?: string[];
  sort?: string[];
  limit?: number;
}

export interface Result {
  columns: Series[];
  /** The rows that met the condition. */
  matched: Row[];
  /** The result's rows before the limit. */
  size: number;
  isSummary: boolean;
  /** The places of the columns that name the groups. */
  keys: number[];
  /** For each column, its figure for all of the groups together, where it has one. */
  overall: (Series | undefined)[];
  operands: number[];
}

type Plan = Record<'derived' | 'keys' | 'outputs', Item[]> & {
  where?: Node;
  sorts: { node: Node; isDescending: boolean }[];
  isSummary: boolean;
};

/** A later name hides an earlier one that differs only in case or spaces. */
function define(names: Map<string, Node>, name: string, node: Node): void {
  for (const known of [...names.keys()]) if (loose(known) === loose(name)) names.delete(known);
  names.set(name, node);
}

function plan(query: Query, frame: Frame, remarks: Remarks): Plan {
  const names = namesOf(frame.columns);
  const syntax = { names, hasTable: true, tell: remarks.tell };
  const entries = (list: string[] | undefined) => splitEntries(list, syntax);
  const offer = (item: Item): Item => {
    const { label, node } = item;
    if (label && !nameFinder(names)(label)) names.set(label, node);
    return item;
  };
  const isGrouped = entries(query.group_by).length > 0;
  const derived: Item[] = [];
  const summed: Item[] = [];
  for (const entry of entries(query.derive)) {
    const item = readItem(entry, syntax);
    const label = headingOf(item, remarks.language);
    if (isGrouped && holds(ofGroups(item.node), aggregateOf)) summed.push(offer({ ...item, label }));
    else {
      derived.push({ ...item, label });
      if (!names.has(label)) define(names, label, { type: 'column', name: label });
    }
  }
  const columns = [...names].filter(([name, node]) => node.type === 'column' && node.name === name);
  for (const entry of entries(query.group_by)) if (/=|\sas\s/i.test(entry)) offer(readItem(entry, syntax));
  const chosen = entries(query.select).flatMap((entry): Item[] => {
    if (entry === '*') return columns.map(([typed, node]) => ({ node, typed }));
    const item = readItem(entry, syntax);
    const label = item.label ?? [...names].find(([, node]) => node === item.node && node.type !== 'column')?.[0];
    return [offer({ ...item, label })];
  });
  const keys = entries(query.group_by).map((entry) => readItem(entry, syntax));
  const where = query.where?.trim() ? parse(query.where.replace(/^\s*where\s/i, ''), syntax) : undefined;
  if (isGrouped && where && holds(where, aggregateOf)) {
    refuse('where tests rows before they are grouped. To test the groups, leave that out, then query the result.');
  }

  const isSummary = isGrouped || chosen.some(({ node }) => holds(node, aggregateOf) && !usesRows(node));
  const byDefault = isGrouped
    ? [{ node: call('COUNT'), typed: 'count()' }]
    : columns.map(([typed, node]) => ({ node, typed }));
  const listed = chosen.length > 0 ? chosen : summed.length > 0 ? summed : byDefault;
  const outputs = [...keys.filter((key) => !listed.some(({ node }) => isSame(node, key.node))), ...listed].map(
    (item) => {
      const node = isSummary ? ofGroups(item.node) : item.node;
      return { ...item, node, label: headingOf(item, remarks.language) };
    },
  );
  // Among groups, "Sales desc" is about the sum of Sales that is shown.
  for (const { node } of isSummary ? outputs.toReversed() : []) {
    const [arg] = node.type === 'call' && aggregateOf(node) ? node.args : [];
    const isOnly =
      outputs.filter((other) => aggregateOf(other.node) && holds(other.node, (each) => isSame(each, arg))).length === 1;
    if (arg?.type === 'column' && isOnly && !keys.some((key) => isSame(key.node, arg))) names.set(arg.name, node);
  }
  const inner = { ...syntax, names: new Map([...names, ...columns]) };
  for (const { label, node } of outputs) define(names, label, node);
  const sorts = entries(query.sort).map((entry) => {
    const [, minus, text = '', direction = ''] =
      /^(-?)\s*(.+?)(?:[\s:]+((?:asc|desc)(?:ending)?)|\s*([升降]序))?$/is.exec(entry.trim()) ?? [];
    const placed = /^\d\d?$/.test(text) && !names.has(text) ? outputs[Number(text) - 1] : undefined;
    const { node } = placed ?? readItem(text, /^\w+\(/.test(text) && !names.has(text) ? inner : syntax);
    if (node.type === 'literal') refuse(`Sort by a column, not by ${text}.`);
    return {
      node: isSummary ? ofGroups(node) : node,
      isDescending: minus === '-' || /^desc/i.test(direction) || entry.endsWith('降序'),
    };
  });
  return { derived, where, keys, outputs, sorts, isSummary };
}

function derive(frame: Frame, items: readonly Item[], remarks: Remarks): Frame {
  return items.reduce(({ columns, rows }, { label = '', node }) => {
    const scope = rowScope({ columns, rows }, remarks);
    const series = settle(named(compute(node, scope), label), scope);
    return { rows, columns: [...columns.filter(({ name }) => name !== label), series] };
  }, frame);
}

function filter(frame: Frame, where: Node | undefined, remarks: Remarks): Frame {
  if (!where) return frame;
  const scope = rowScope(frame, remarks);
  const { shape, values } = settle(compute(where, scope), scope);
  if (shape.type !== 'truth') refuse('where needs a condition, such as [Region] = "East" and [Sales] > 100.');
  return pickRows(
    frame,
    placesWhere(values, (value) => value === true),
  );
}

/** Periods come in time order, from where a fiscal year starts, and other groups as they first appear. */
function orderedGroups(keys: readonly Key[], size: number): number[][] {
  if (keys.length === 0) return [Array.from({ length: size }, (_, at) => at)];
  const comparers = keys.map(({ series }) => {
    if (isTime(series) || series.shape.type === 'number') return comparer(series, false, inTimeOrder);
    const own = keysOf(series);
    const firsts = new Map(own.map((key, at) => [key, key === '' ? size : at] as const).reverse());
    return (a: number, b: number) => (firsts.get(own[a] ?? '') ?? 0) - (firsts.get(own[b] ?? '') ?? 0);
  });
  const compare = inTurn(comparers);
  return groupsOf(
    keys.map(({ series }) => series),
    size,
  ).sort(([a = 0], [b = 0]) => compare(a, b));
}

function tellPartialPeriods({ node, series: { shape } }: Key, rows: Scope): void {
  if (node.type !== 'call' || !node.args[0] || !shape.grain) return;
  const { grain } = shape;
  const serials = [...new Set(compute(node.args[0], rows).values)];
  const days = serials.flatMap((value) => (typeof value === 'number' && dayOfSerial(value)) || []).sort();
  // A few scattered dates say nothing of what is covered.
  const partial =
    days.length < 20 ? [] : [...new Set(partialPeriods(days, grain))].map((day) => periodLabel(day, grain, 'en'));
  if (partial.length > 0) rows.remarks.tell(`The dates cover only part of ${partial.join(' and ')}.`);
}

function overallOf({ node }: Item, frame: Frame, remarks: Remarks): Series | undefined {
  if (
    usesRows(node) ||
    holds(node, spansGroups) ||
    !holds(node, aggregateOf) ||
    holds(node, (each) => each.type === 'call' && /^(?:GROWTH|RANK|IF)$/.test(each.name))
  )
    return undefined;
  try {
    const series = compute(
      node,
      groupScope(rowScope(frame, startRemarks(remarks.language)), [], [[...frame.rows.keys()]]),
    );
    return series.shape.type === 'number' ? series : undefined;
  } catch (error) {
    // Groups in different currencies have no total.
    if (isOctavoError(error)) return undefined;
    throw error;
  }
}

export function runQuery(whole: Frame, query: Query, remarks: Remarks): Result & { used: Node[] } {
  const { derived, where, keys, outputs, sorts, isSummary } = plan(query, whole, remarks);
  // A share or a rank is among the rows that are kept, unless it decides which those are.
  const isTested =
    where && holds(where, (node) => node.type === 'column' && derived.some(({ label }) => label === node.name));
  const frame = isTested
    ? filter(derive(whole, derived, remarks), where, remarks)
    : derive(filter(whole, where, remarks), derived, remarks);

  const rows = rowScope(frame, remarks);
  const grouping = keys.map((key) => ({
    node: key.node,
    series: settle(named(compute(key.node, rows), headingOf(key, remarks.language)), rows),
  }));
  for (const key of grouping) tellPartialPeriods(key, rows);
  const scope = isSummary ? groupScope(rows, grouping, orderedGroups(grouping, rows.size)) : rows;
  const columns = outputs.map(({ label = '', node }) => settle(named(compute(node, scope), label), scope));

  const sortKeyOf = (node: Node) =>
    columns[outputs.findIndex((output) => isSame(output.node, node))] ?? settle(compute(node, scope), scope);
  const compare = inTurn(sorts.map(({ node, isDescending }) => comparer(sortKeyOf(node), isDescending)));
  const order = Array.from({ length: scope.size }, (_, at) => at).sort(compare);
  const kept = order.slice(0, query.limit);
  const ties =
    sorts.length > 0 ? order.slice(kept.length).filter((at) => compare(at, kept.at(-1) ?? at) === 0).length : 0;
  if (ties > 0) remarks.tell(`The limit cuts off ${ties} more that tie with the last row.`);

  const items = [...derived, ...keys, ...outputs].map(({ node }) => node);
  return {
    columns: columns.map((column) => pick(column, kept)),
    matched: frame.rows,
    size: scope.size,
    isSummary,
    keys: outputs.flatMap(({ node }, at) => (keys.some((key) => isSame(key.node, node)) ? at : [])),
    overall: keys.length > 0 && scope.size > 1 ? outputs.map((output) => overallOf(output, frame, remarks)) : [],
    operands: [...new Set(items.flatMap(operandsOf))],
    used: [...items, ...sorts.map(({ node }) => node), ...(where ? [where] : [])],
  };
}
