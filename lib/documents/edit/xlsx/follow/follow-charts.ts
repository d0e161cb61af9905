import { tokenize } from '@/lib/tables/formula/tokenize';
import { attributeOf } from '../../../package/parse-xml';
import { childrenNamed, type Element, element, localName, replace, textIn, textNode } from '../../../package/xml-tree';
import { limits, numbersIn } from '../book/area';
import { type Book, type Cell, cellAt, say } from '../book/book';
import { encodeEscapes } from '../book/cell-text';
import { child, children, descendants, prefixOf, setChildren, setText } from '../book/elements';
import { shownText } from '../book/shown';
import { openResolver } from '../formulas/resolver';
import { type Following, followFormula } from './follow-formula';

export function partsOfType({ file, changes }: Book, type: RegExp): Element[] {
  return file.entries.filter(({ name }) => type.test(file.contentType(name))).map(({ name }) => changes.edit(name));
}

const chartFormulas = (book: Book) =>
  partsOfType(book, /\.chart(?:ex)?\+xml$/).flatMap((chart) => descendants(chart, 'f', 'sqref'));

export function followCharts(following: Following): void {
  const label = () => say(following.book, 'a chart', '图表');
  for (const formula of chartFormulas(following.book)) {
    setText(formula, followFormula(following, { label }, tokenize(textIn(formula))));
  }
}

function refreshCache(book: Book, cache: Element, cells: readonly (Cell | undefined)[]): void {
  const texts = cells.map((cell) => {
    if (localName(cache) === 'numCache') return typeof cell?.value === 'number' ? String(cell.value) : '';
    return shownText(book, cell);
  });
  const old = new Map(children(cache, 'pt').map((point) => [Number(attributeOf(point, 'idx')), textIn(point).trim()]));
  const isSame = (text: string, at: number) => text.trim() === (old.get(at) ?? '');
  if (Number(attributeOf(child(cache, 'ptCount'), 'val')) === texts.length && texts.every(isSame)) return;
  const prefix = prefixOf(cache);
  const points = texts.flatMap((text, at) =>
    text === ''
      ? []
      : [element(`${prefix}pt`, ` idx="${at}"`, [element(`${prefix}v`, '', [textNode(encodeEscapes(text))])])],
  );
  const count = element(`${prefix}ptCount`, ` val="${texts.length}"`);
  setChildren(cache, [...children(cache, 'formatCode'), count, ...points, ...children(cache, 'extLst')]);
}

/** A chart keeps a copy of its figures, which previews show. */
export function refreshCharts(book: Book): void {
  const resolver = openResolver(book);
  for (const formula of chartFormulas(book)) {
    const { regions, watched } = resolver.readsOf(tokenize(textIn(formula)), {});
    if (![...watched, ...regions.map(({ sheet }) => sheet)].some(({ steps }) => steps.length > 0)) continue;
    const cells = regions.flatMap(({ sheet, top, left, bottom, right }) =>
      numbersIn([top, bottom === limits.row ? sheet.grid.rows.length - 1 : bottom]).flatMap((row) =>
        numbersIn([left, right]).map((column) => cellAt(sheet, row, column)),
      ),
    );
    for (const cache of childrenNamed(formula.parent).filter((each) => /Cache$|^lvl$/.test(localName(each)))) {
      if (/^(?:num|str)Cache$/.test(localName(cache)) && watched.length === 0) refreshCache(book, cache, cells);
      else replace(cache);
    }
  }
}
