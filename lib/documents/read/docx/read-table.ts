import { isTotalLabel } from '../../markdown/to-table';
import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, elementsIn } from '../../package/xml-tree';
import type { KeyFigures, Table } from '../../tree';
import { isOn, ownValue, setting } from './parts';
import type { Role, Style } from './read-styles';
import { hasMarks, type Line, lineText, type Piece, type Story, textLines } from './story';

interface Cell {
  /** Its edges, on the table's grid. */
  from: number;
  to: number;
  pieces: Piece[];
  lines: Line[];
  /** That of its first paragraph, even an empty one. */
  role?: Role;
  properties?: Element;
}

/** Word's own limit is 63. */
const mostColumns = 256;

const isBlank = ({ pieces }: Cell) => pieces.every((piece) => piece.type === 'line' && !lineText(piece));

/** The table, and then what its cells held that is not text. */
export function readTable(table: Element, story: Story): Piece[] {
  const { losses, styles } = story;
  const rowElements = elementsIn(table, 'w:tr', /^w:tr$/).filter((row) => !isDeleted(row, 'w:trPr', 'w:del', story));
  const { role } = styles.get(setting(childNamed(table, 'w:tblPr'), 'w:tblStyle') ?? '');
  const all = rowElements.map((row) => readCells(row, story)).filter((row) => row.length > 0);
  // A timeline's plot only draws its dates, unless someone has written in it.
  const isPlot = styles.isOurs && role === 'timelineTable' && all.slice(1).every((row) => row.slice(2).every(isBlank));
  const rows = isPlot ? all.map((row) => row.slice(0, 2)) : all;
  if (isPlot) for (const cell of elementsIn(rowElements[0], 'w:tc').slice(2)) story.passed.add(cell);
  const cells = rows.flat();
  const [first] = cells;
  if (!first) return [];
  if (first.role === 'figureLabel' || first.role === 'figureValue') return [toFigures(cells)];
  // One cell around many paragraphs is only a frame.
  if (cells.length === 1 && !styles.isOurs && first.pieces.length > 1) return first.pieces;
  const look = lookOf(table, rowElements[0], rows, story);
  if (look === 'bare' && !styles.isOurs && isLayout(rows)) {
    losses.add('layout_tables');
    return cells.flatMap(({ pieces }) => pieces);
  }

  const edges = [...new Set([0, ...cells.map(({ from }) => from)])].sort((a, b) => a - b);
  const spans: NonNullable<Table['spans']> = [];
  const leanings = edges.map(() => ({ left: 0, center: 0, right: 0 }));
  const texts = rows.map((row, index) => {
    const line = edges.map(() => '');
    for (const { from, to, pieces, lines } of row) {
      const column = edges.indexOf(from);
      const count = edges.filter((edge) => edge >= from && edge < to).length;
      if (count > 1) spans.push({ row: index, column, count });
      line[column] = textLines(pieces).join('\n');
      const leaning = leanings[column];
      if (leaning && lines[0] && count === 1) leaning[lines[0].look.align ?? 'left'] += index === 0 ? 0.5 : 1;
      if (lines.some(hasMarks)) losses.add('plain_cells');
    }
    return line;
  });

  const [titles = [], ...body] = texts;
  const isTotal = styles.isOurs
    ? rows.at(-1)?.[0]?.role === 'totalCell'
    : !look && body.length > 1 && isTotalLabel(body.at(-1)?.[0] ?? '');
  const total = isTotal ? body.pop() : undefined;
  const columns = leanings.map((leaning, at) => ({
    title: titles[at] ?? '',
    align: (['left', 'center', 'right'] as const).reduce((best, each) => (leaning[each] > leaning[best] ? each : best)),
  }));
  const inner = cells.flatMap((cell) => cell.pieces);
  const lifted = inner.filter(({ type }) => type === 'image' || type === 'chart');
  losses.add('placed_pictures', undefined, lifted.length);
  losses.add('nested_tables', undefined, inner.filter(({ type }) => type === 'table').length);
  if (lifted.length > 0 && texts.flat().every((text) => text === '')) return lifted;
  return [
    {
      type: 'table',
      columns,
      rows: body,
      ...(total && { total }),
      ...(look && { look }),
      ...(spans.length > 0 && { spans }),
    },
    ...lifted,
  ];
}

/** A table that only places the parts of a page, as in a CV. As cells, its headings and lists would be plain text. */
function isLayout(rows: readonly Cell[][]): boolean {
  const holdsSections = ({ lines }: Cell) => lines.length > 5 && lines.some(({ level }) => level);
  const holdsTitle = ({ lines: [first, second] }: Cell) =>
    second && (first?.role === 'title' || (first?.size ?? 0) >= 40);
  const cells = rows.flat();
  return (
    rows.length <= 3 && (cells.some(holdsSections) || (rows.length === 1 && cells.filter(holdsTitle).length === 1))
  );
}

function isDeleted(element: Element, properties: string, mark: string, story: Story): boolean {
  if (!childAt(element, properties, mark)) return false;
  story.losses.add('tracked_changes');
  story.passed.add(element);
  return true;
}

function readCells(row: Element, story: Story): Cell[] {
  const count = (text: string | undefined) => Math.max(0, Math.min(mostColumns, Number(text) || 0));
  const cells: Cell[] = [];
  let from = count(setting(childNamed(row, 'w:trPr'), 'w:gridBefore'));
  for (const cell of elementsIn(row, 'w:tc', /^w:tc$/)) {
    if (isDeleted(cell, 'w:tcPr', 'w:cellDel', story)) continue;
    const properties = childNamed(cell, 'w:tcPr');
    const to = from + (count(setting(properties, 'w:gridSpan')) || 1);
    const pieces = story.readPieces(cell, story);
    const last = cells.at(-1);
    if (setting(properties, 'w:vMerge') === 'restart') story.losses.add('merged_rows');
    if (last && pieces.length === 0 && /^(?:continue)?$/.test(setting(properties, 'w:hMerge') ?? 'no')) last.to = to;
    else {
      const { role } = story.styles.get(setting(childAt(cell, 'w:p', 'w:pPr'), 'w:pStyle'));
      cells.push({ from, to, pieces, lines: pieces.filter((piece) => piece.type === 'line'), role, properties });
    }
    from = to;
  }
  return cells;
}

function toFigures(cells: Cell[]): KeyFigures {
  const items = cells.map(({ lines }) => {
    const textOf = (isValue: boolean) =>
      lines
        .filter(({ role }) => (role === 'figureValue') === isValue)
        .map(lineText)
        .join(' ');
    return { label: textOf(false), value: textOf(true) };
  });
  return { type: 'figures', items: items.filter(({ label, value }) => label || value) };
}

function lookOf(table: Element, firstRow: Element | undefined, rows: Cell[][], story: Story): Table['look'] {
  const properties = childNamed(table, 'w:tblPr');
  const style = story.styles.get(setting(properties, 'w:tblStyle') ?? '');
  if (style.role === 'formTable') return 'form';
  if (style.role === 'bareTable') return 'bare';
  const [top = [], second = []] = rows;
  if (top[0]?.role === 'headerCell' || isOn(setting(childNamed(firstRow, 'w:trPr'), 'w:tblHeader'))) return undefined;
  if (rows.length > 1 && stylesFirstRow(properties, style)) return undefined;

  const borders = [properties, ...style.chain.map((each) => childNamed(each, 'w:tblPr'))]
    .flatMap((each) => childrenNamed(childNamed(each, 'w:tblBorders')))
    .filter((side, index, all) => all.findIndex(({ name }) => name === side.name) === index);
  const isDrawn = (side: Element) =>
    !/^(?:nil|none)$/.test(ownValue(side)) && attributeOf(side, 'w:color') !== 'FFFFFF';
  const cellBorders = (cell: Cell) => childrenNamed(childNamed(cell.properties, 'w:tcBorders'));
  const isShaded = ({ properties }: Cell) =>
    /^(?!FFFFFF)[\dA-F]{6}$/i.test(attributeOf(childNamed(properties, 'w:shd'), 'w:fill'));
  const isBold = ({ lines }: Cell) => lines.every((line) => line.isBold);
  const standsOut = (test: (cell: Cell) => boolean) =>
    top.length >= Math.min(2, second.length) &&
    top.every(test) &&
    top.some(({ lines }) => lines.length > 0) &&
    !second.every(test);
  if (standsOut(isShaded)) return undefined;
  const isRuled = rows.some((row) =>
    row.some((cell) => cellBorders(cell).some(isDrawn) || (cellBorders(cell).length < 4 && borders.some(isDrawn))),
  );
  if (!isRuled) return 'bare';
  // The bold labels of a form have blanks beside them.
  return standsOut(isBold) && top.slice(1).every(({ lines }) => lines.length > 0) ? undefined : 'form';
}

function stylesFirstRow(properties: Element | undefined, { chain }: Style): boolean {
  const look = childNamed(properties, 'w:tblLook');
  const flag = attributeOf(look, 'w:firstRow');
  const isAsked = flag ? isOn(flag) : !look || (Number.parseInt(ownValue(look), 16) & 0x20) !== 0;
  const parts = chain.flatMap((style) => childrenNamed(style, 'w:tblStylePr'));
  return isAsked && parts.some((part) => attributeOf(part, 'w:type') === 'firstRow');
}
