import type { Cell, Row } from '../table';

/**
 * `certain` words mean nothing else. A `plain` one may also be a name or a category, as Total is. A `partial` one is
 * part of a longer text, such as "Total sales" or "Total Energies". A `statistic` is not a sum.
 */
export type LabelKind = 'certain' | 'plain' | 'partial' | 'statistic';

const kinds: [LabelKind, RegExp][] = [
  [
    'certain',
    /^(?:.{0,20}[合总總小][计計]|[合总總小][计計](?:金额|数量|人数|数)|总和|總和|共计|sub-? ?totals?|grand totals?)$/,
  ],
  [
    'plain',
    /^(?:totals?(?: (?:amount|sales|revenue|costs?|due|for .+|\d{4}))?|sum|overall|all|汇总|匯總|累计|总额|总数|总金额|总共|全部|[计計]|summe|gesamt)$/,
  ],
  [
    'statistic',
    /^(?:average|avg|mean|median|max(?:imum)?|min(?:imum)?|count|平均[值数分]?|均值|最[大小]值|最[高低]分?|计数|(?:班级|年级|全班|总)平均分?|(?:及格|合格|优秀)率|(?:class|overall) (?:average|mean))$/,
  ],
  ['partial', /^(?:grand |sub-?)?totals?\b|\b(?:sub-?)?totals?$|^sum of\b|^[合总總小共][计計]|(?:汇总|累计|总额)$/],
];

export function totalKindOf({ type, text }: Cell): LabelKind | undefined {
  if (type !== 'text' || text.length > 60) return undefined;
  return /[合总總小共累]\s*[计計]|[汇匯]\s*[总總]|[总總]\s*[和额数金共]|均|[格秀]率|class (?:av|me)|^[\s*.【[(（]*[计計]|^[\s*.【[(（]*(?:最|全\s*部|(?:over)?all|av[eg]|me(?:an|dian)|max|min|count|gesamt)|tot|sum/i.test(
    text,
  )
    ? kindOfWords(text)
    : undefined;
}

function kindOfWords(text: string): LabelKind | undefined {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=.)\(.*\)|[:*.【】[\]()]/g, '')
    .replace(/\s+(?=\p{Script=Han})/gu, '')
    .trim();
  return kinds.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Unlike Average, Max or 最高, these are never a person or a rating. */
export function isOnlyStatistic({ text }: TotalLabel): boolean {
  return /平均|均值|最.[分值]|率|(?:class|overall) /i.test(text);
}

export interface TotalLabel {
  kind: LabelKind;
  column: number;
  text: string;
}

/** The cell that most strongly marks a row as a total. */
export function totalLabelIn(row: Row): TotalLabel | undefined {
  let best: TotalLabel | undefined;
  row.cells.forEach((cell, column) => {
    const kind = totalKindOf(cell);
    if (kind && (!best || rank(kind) < rank(best.kind))) best = { kind, column, text: cell.text };
  });
  return best;
}

function rank(kind: LabelKind): number {
  return kinds.findIndex(([each]) => each === kind);
}

/** Whether a row opens with a word such as 合计 or Total. As a later cell, the word may head a column. */
export function opensWithTotal(row: Row): boolean {
  const first = row.cells.find((cell) => cell.type !== 'blank');
  const kind = first && totalKindOf(first);
  return kind === 'certain' || kind === 'plain';
}
