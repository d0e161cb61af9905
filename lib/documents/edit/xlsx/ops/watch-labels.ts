import type { Address } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { holds } from '../book/area';
import { type Book, cellAt, listSome, notify, placeOf, quoted, type Sheet } from '../book/book';
import { openResolver } from '../formulas/resolver';
import { formulasOf } from '../formulas/walk-formulas';

/**
 * A summary looks its figures up by labels of its own, which may still have the texts that are `gone` from these
 * places. Returns what gives notice of those that no later edit has changed.
 */
export function watchLabels(
  book: Book,
  edited: Sheet,
  places: readonly Address[],
  gone: ReadonlySet<string>,
): () => void {
  const resolver = openResolver(book);
  const labels = book.sheets.flatMap(formulasOf).flatMap((home) => {
    if (!/(?:IFS?|LOOKUP|MATCH|SUMPRODUCT)\(/i.test(home.formula.text)) return [];
    const { regions } = resolver.readsOf(tokenize(home.formula.text), home);
    const old = regions.flatMap(({ sheet, top, bottom, left, right }) => {
      const text = top === bottom && left === right && cellAt(sheet, top, left)?.value;
      return typeof text === 'string' && gone.has(text) ? [{ sheet, text, place: placeOf(sheet, top, left) }] : [];
    });
    const readsEdited = () =>
      regions.some((region) => region.sheet === edited && places.some(({ row, column }) => holds(region, row, column)));
    return old.length > 0 && readsEdited() ? old : [];
  });
  return () => {
    const left = labels.filter(({ sheet, text }) =>
      sheet.grid.rows.some((line) => line?.cells.some((cell) => cell?.value === text)),
    );
    if (!left[0]) return;
    const [where, text] = [listSome(book, [...new Set(left.map(({ place }) => place))]), quoted(book, left[0].text)];
    notify(
      book,
      'stale_text',
      `Formulas still look up the old text in ${where}, such as ${text}, and miss what was replaced. Change it there too.`,
      `公式仍按 ${where} 中的旧文字（如${text}）查找，已匹配不到替换后的内容，请一并修改。`,
    );
  };
}
