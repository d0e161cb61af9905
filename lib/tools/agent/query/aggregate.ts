import { sum } from '@/lib/core/sum';
import { clip } from '@/lib/core/text';
import type { Value } from '@/lib/tables/formula/value';
import { listThatFits } from '../reading/fit';
import { withoutNoise } from './apply-formula';
import { compute } from './compute';
import { type Aggregate, aggregateOf, isSame, literal, type Node, refuse, spansGroups } from './node';
import { keysOf } from './order';
import { nameRows, type Remarks, type Scope } from './scope';
import { commonTexts, currencyIn, type Frame, pick, placesWhere, type Series, type Shape, textAt } from './series';
import { cellsOf } from './show';

const largest = (numbers: readonly number[]) => numbers.reduce((a, b) => Math.max(a, b));
const total = (numbers: readonly number[]) => withoutNoise(sum(numbers), largest(numbers.map(Math.abs)));

const summaries: Record<Exclude<Aggregate, 'COUNT' | 'COUNT_DISTINCT'>, (numbers: number[]) => number | null> = {
  SUM: total,
  AVERAGE: (numbers) => total(numbers) / numbers.length,
  MIN: (numbers) => numbers.reduce((a, b) => Math.min(a, b)),
  MAX: largest,
  MEDIAN(numbers) {
    const middle = (numbers.length - 1) / 2;
    const pair = numbers.sort((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1);
    return total(pair) / pair.length;
  },
  STDEV(numbers) {
    const mean = total(numbers) / numbers.length;
    return numbers.length < 2 ? null : Math.sqrt(sum(numbers.map((each) => (each - mean) ** 2)) / (numbers.length - 1));
  },
};

function checkNumbers(name: Aggregate, series: Series, scope: Scope): void {
  const { shape, values } = series;
  const strays = placesWhere(values, (value) => typeof value !== 'number' && typeof value !== 'boolean');
  const isFit =
    shape.type === 'date' ? name === 'MIN' || name === 'MAX' : shape.type !== 'text' || strays.length < values.length;
  if (!isFit && values.some((value) => value !== null)) {
    const examples = listThatFits(commonTexts(series).slice(0, 3), 60);
    refuse(`${series.name} holds values such as ${examples}, so it has no ${name.toLowerCase()}. Use count().`);
  }
  if (strays.length === 0) return;
  const rows = nameRows(scope, strays);
  const example = clip(textAt(series, strays.find((at) => values[at] !== null) ?? -1), 30);
  scope.remarks.warn('left_out', {
    en: `${series.name} has no ${shape.type === 'date' ? 'date' : 'number'} in ${rows.en} (${example || 'blank'}), which the figures leave out.`,
    zh: `“${series.name}”在${rows.zh}没有有效值（${example || '空白'}），统计时未计入。`,
  });
}

function soleUnit({ name, cells = [] }: Series, group: readonly number[]): string | undefined {
  const units = new Set(group.flatMap((at) => (cells[at]?.type === 'number' && cells[at].unit) || []));
  const [first] = units;
  if (units.size < 2) return first;
  return refuse(
    `${name} mixes ${[...units].join(' and ')}. Take one at a time, as in where: [${name}] contains "${first}".`,
  );
}

function aggregate(name: Aggregate, node: Node, groups: readonly number[][], scope: Scope): Series {
  const series = compute((node.type === 'call' && node.args[0]) || literal(true), scope);
  const { values, shape, ranges } = series;
  const common = {
    name: `${name.toLowerCase()}(${series.origin === 'model' ? '' : series.name})`,
    origin: 'code',
    ranges,
  } as const;
  if (name === 'COUNT' || name === 'COUNT_DISTINCT') {
    const keys = name === 'COUNT' ? undefined : keysOf(series);
    const count = (group: readonly number[]): number => {
      const counted = group.filter((at) => values[at] !== null && values[at] !== false && values[at] !== '');
      return keys ? new Set(counted.map((at) => keys[at])).size : counted.length;
    };
    return { ...common, shape: { type: 'number', kind: 'count' }, values: groups.map(count) };
  }
  checkNumbers(name, series, scope);
  const summarise = (group: readonly number[]): Value => {
    const numbers = group
      .map((at) => values[at])
      .filter((value) => typeof value === 'number' || typeof value === 'boolean');
    return numbers.length > 0 ? summaries[name](numbers.map(Number)) : null;
  };
  const keepsKind = shape.kind !== 'label' || name === 'MIN' || name === 'MAX';
  const ofTruths = name === 'AVERAGE' ? ({ kind: 'share', percent: 'sign' } as const) : {};
  const isNumbered = shape.type === 'date' || (shape.type === 'number' && keepsKind);
  const result = isNumbered ? shape : { type: 'number' as const, ...(shape.type === 'truth' && ofTruths) };
  const summary: Series = { ...common, shape: result, values: groups.map(summarise) };
  if (!shape.isMixed || !series.cells) return summary;
  const cells = groups.flatMap((group, at) => {
    const unit = soleUnit(series, group);
    const own: Shape =
      unit === '%' ? { ...shape, percent: 'sign' } : { ...shape, currency: unit ? currencyIn('', unit) : undefined };
    return cellsOf({ ...pick(summary, [at]), shape: own }, scope.remarks.language);
  });
  return { ...summary, cells };
}

/** Among rows, an aggregate is of them all: `[Pay] > avg([Pay])`. */
export function rowScope({ columns, rows }: Frame, remarks: Remarks): Scope {
  const scope: Scope = {
    size: rows.length,
    rows,
    remarks,
    given(node) {
      if (node.type === 'column') return columns.find(({ name }) => name === node.name);
      const name = aggregateOf(node);
      return (
        name &&
        pick(
          aggregate(name, node, [[...rows.keys()]], scope),
          rows.map(() => 0),
        )
      );
    },
  };
  return scope;
}

export interface Key {
  node: Node;
  /** One value for each row. */
  series: Series;
}

export function groupScope(rows: Scope, keys: readonly Key[], groups: readonly number[][]): Scope {
  const firsts = groups.map(([first = -1]) => first);
  const shown = keys.map(({ series }) => pick(series, firsts));
  const scope: Scope = {
    size: groups.length,
    keys: shown,
    remarks: rows.remarks,
    given(node) {
      const key = shown[keys.findIndex((each) => isSame(each.node, node))];
      const name = aggregateOf(node);
      if (name && spansGroups(node))
        return pick(
          aggregate(name, node, [[...groups.keys()]], scope),
          groups.map(() => 0),
        );
      if (key || name) return key ?? (name && aggregate(name, node, groups, rows));
      if (node.type !== 'column') return undefined;
      // Grouped by id, each group has one name.
      const column = compute(node, rows);
      const own = keysOf(column);
      if (groups.every((group) => group.every((at) => own[at] === own[group[0] ?? at]))) return pick(column, firsts);
      return refuse(
        `${node.name} differs between the rows that are summed up. Add it to group_by, or use sum([${node.name}]) or the like. For the row with the highest value, use sort and limit.`,
      );
    },
  };
  return scope;
}
