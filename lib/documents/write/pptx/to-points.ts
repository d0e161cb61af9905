import { displayWidth } from '@/lib/core/display-width';
import { sliceInlines } from '../../inlines';
import { itemLabel } from '../../list-marker';
import { listContinued, shapeNames, withDetail } from '../../shape-names';
import { type Block, type Inline, type KeyFigures, type List, plainText, type Table } from '../../tree';

export interface Part {
  name: string;
  content: Inline[];
}

export interface Point {
  number?: string;
  lead: Part;
  rest?: Part;
}

/** A few parallel things, each set on its own. `steps` is a timeline that runs down the slide. */
export interface PointsPiece {
  kind: 'points';
  block: Block;
  look: 'figures' | 'timeline' | 'steps' | 'cards' | 'rows';
  points: Point[];
  /** Of the columns of a table that is set as a timeline. */
  titles?: Part[];
}

/** Where an item's lead ends, and where its rest begins. */
type Cut = [number, number];

const month =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b';
const count = '[\\d一二三四五六七八九十]{1,3}';
const moment = [
  '(?:19|20)\\d\\d(?:[-/.]\\d\\d?){0,2}(?!\\d)(?: ?年[初中底末]?)?',
  `(?:\\d\\d?(?: ?[-–] ?\\d\\d?)? )?${month}(?: \\d\\d?\\b)?`,
  '(?:Q[1-4]|H[12]|FY ?\\d{2,4})\\b',
  '(?:Week|Month|Year|Day|Phase|Stage|Sprint)s? (?:\\d+|[IV]+|[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive)(?:[-–]\\d+)?\\b',
  '\\d\\d?:\\d\\d',
  `第? ?${count}(?:[-–~至]${count})? ?(?:季度|阶段|月份?[初中底末]?(?:[上中下]旬)?|日)`,
  `第 ?${count}(?:[-–~至]${count})? ?(?:周|天|年|期|个月)`,
  `阶段 ?${count}|[上下]半年`,
].join('|');
const when = new RegExp(`^(?:${moment})(?:[ ,]*(?:[-–—~至]|to)? *(?:${moment})){0,4}(?: ?[(（][^()（）]{1,16}[)）])?`);
const figure = /^(?:[约超近]|[~≈<>] ?)?[-+−]?(?:[¥￥$€£]|[A-Z]{3} ?)?\d[\d,.]*(?:\/\d+)? ?(?:[%‰+×]|\p{L}{1,8})?$/u;

function cutAtDate(content: readonly Inline[]): Cut | undefined {
  const text = plainText(content);
  const date = when.exec(text.slice(0, 60))?.[0] ?? '';
  const gap = /^ *(?:[:：，]|[—–]+|- )? */.exec(text.slice(date.length))?.[0] ?? '';
  // "2000 people came" opens with no date, and "May brings" is a sentence.
  const isParted =
    gap.trim() !== '' ||
    (gap !== '' && /\d/.test(date) && /\D/.test(date) && !/^[a-z]/.test(text.slice(date.length + gap.length)));
  return date && isParted ? [date.length, date.length + gap.length] : undefined;
}

function cutAtFigure(content: readonly Inline[]): Cut | undefined {
  const [, label = '', gap = '', value = ''] = /^([^:：\n]{1,40}?)( *(?:: |：) *)(.+)$/.exec(plainText(content)) ?? [];
  return figure.test(value) && displayWidth(value) <= 16 ? [label.length, label.length + gap.length] : undefined;
}

/** A bold opening is a lead-in only when punctuation parts it from the rest; otherwise it is half a sentence. */
function cutAtLead(content: readonly Inline[]): Cut | undefined {
  const [first] = content;
  if (!first?.bold || displayWidth(first.text) > 48 || first.text.includes('\n')) return undefined;
  const end = first.text.replace(/[:：.。]? *$/, '').length;
  const gap = (/[?？!！]$/.test(first.text) ? /^ */ : /^ *(?:[:：.。]|[—–]+|- ) */).exec(plainText(content).slice(end));
  return gap && end > 0 ? [end, end + gap[0].length] : undefined;
}

function listPoints(list: List, cutOf?: (content: readonly Inline[]) => Cut | undefined): Point[] | undefined {
  const points = list.items.flatMap(({ content }, index): Point[] => {
    const label = list.ordered ? itemLabel(list, index, 0) : undefined;
    const name = withDetail(shapeNames.item, label) + (index > 0 ? listContinued : '');
    const number = list.marker ? label : label?.slice(0, -1).padStart(2, '0');
    if (!cutOf) return [{ number, lead: { name, content } }];
    const [end, start] = cutOf(content) ?? [];
    if (end === undefined || start === undefined || !/^./.test(plainText(content).slice(start))) return [];
    const gap = sliceInlines(content, end, start);
    const bold = plainText(gap.slice(0, gap[0]?.bold ? 1 : 0));
    const parted = withDetail(shapeNames.itemText, `${bold}|${plainText(gap).slice(bold.length)}`);
    const rest = { name: parted, content: sliceInlines(content, start) };
    return [{ number, lead: { name, content: sliceInlines(content, 0, end) }, rest }];
  });
  return points.length === list.items.length ? points : undefined;
}

/** The ways in which a short flat list may be set, best first. */
export function listLooks(block: List, afterCards: boolean): PointsPiece[] {
  const { length } = block.items;
  if (length < 2 || length > 8 || block.items.some((item) => item.children)) return [];
  const as = (points: Point[] | undefined, ...looks: PointsPiece['look'][]): PointsPiece[] =>
    points ? looks.map((look) => ({ kind: 'points', block, look, points })) : [];
  // Where items may be cited by number, the number stays in sight.
  const dated = length > 2 && !block.marker ? listPoints(block, cutAtDate) : undefined;
  const led = length <= 6 ? listPoints(block, cutAtLead) : undefined;
  return [
    ...as(length <= 4 && !block.ordered ? listPoints(block, cutAtFigure) : undefined, 'figures'),
    ...as(length <= 6 ? dated : undefined, 'timeline'),
    ...as(dated, 'steps'),
    ...as(afterCards || length === 5 ? undefined : led, 'cards'),
    ...as(led, 'rows'),
    ...as(block.ordered && length <= 6 ? listPoints(block) : undefined, 'rows'),
  ];
}

/** Dates beside events make a timeline; dates beside amounts stay a table. */
export function tableLooks(block: Table): PointsPiece[] {
  const { columns, rows } = block;
  if (columns.length !== 2 || rows.length < 3 || rows.length > 6 || block.total || block.look || block.spans) return [];
  if (!rows.every(([date = '', event = '']) => date && when.exec(date)?.[0] === date && event && !figure.test(event)))
    return [];
  const part = (text = '', name: string = shapeNames.cell): Part => ({ name, content: [{ text }] });
  const titles = columns.map(({ title, align }, at) =>
    part(title, withDetail(shapeNames.columnTitle, align) + (at > 0 ? listContinued : '')),
  );
  const points = rows.map(([date, event]) => ({ lead: part(date), rest: part(event) }));
  return [{ kind: 'points', block, look: 'timeline', points, titles }];
}

export function figurePoints(block: KeyFigures): PointsPiece {
  const points = block.items.map(({ label, value }, at) => ({
    lead: { name: shapeNames.figureLabel + (at > 0 ? listContinued : ''), content: [{ text: label }] },
    rest: { name: shapeNames.figure, content: [{ text: value }] },
  }));
  return { kind: 'points', block, look: 'figures', points };
}
