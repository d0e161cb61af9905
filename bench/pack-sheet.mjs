import { utils, write } from '@e965/xlsx';

/** @typedef {string | number | import('@e965/xlsx').CellObject | null} SheetCell */

/**
 * Counts days as Excel does, so that the time zone of this machine plays no part.
 * @param {number} time From `Date.UTC`.
 * @param {string} code
 * @returns {SheetCell}
 */
export function dateCell(time, code) {
  return { t: 'n', v: (time - Date.UTC(1899, 11, 30)) / 86_400_000, z: code };
}

/**
 * An .xlsx with shared strings, as Excel saves one.
 * @param {string} name
 * @param {Record<string, number>} widths Each heading, with its column's width in characters.
 * @param {SheetCell[][]} rows
 * @returns {Buffer}
 */
export function packSheet(name, widths, rows) {
  const sheet = utils.aoa_to_sheet([Object.keys(widths), ...rows], { dense: true });
  sheet['!cols'] = Object.values(widths).map((wch) => ({ wch }));
  return write(utils.book_new(sheet, name), { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}
