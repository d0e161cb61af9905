import { columnLetters, formatRange, sheetPrefix } from '@/lib/tables/formula/address';
import { storedFormula } from '@/lib/tables/formula/stored-formula';
import type { Value } from '@/lib/tables/formula/value';
import { remember } from '@/lib/tables/read/remember';
import { linkAddress } from '../link-address';
import { formulaOf } from './calculate-cells';
import { fitRow, formatOf, loneProseIn, tallestRow } from './fit-sheet';
import { cellAttribute, cellText } from './markup';
import { hasChinese, heightOf } from './measure-text';
import { isTabular } from './roles';
import type { Align, Cell, Row, Sheet } from './workbook';
import type { Writing } from './writing';

const longestText = 32_767;
const longestAddress = 2079;

/** A sheet's rows, with the merges and links that Excel lists after them. */
export function rowsXml(sheet: Sheet, widths: readonly number[], path: string, writing: Writing) {
  const { looks, styles, valueIn } = writing;
  const [rows, merges, links]: [string[], string[], string[]] = [[], [], []];
  const usualHeight = heightOf(1, looks.record, false);
  const lettersOf = remember(columnLetters);
  const plainString = remember((text: string) => writing.stringId(`<t xml:space="preserve">${cellText(text)}</t>`));
  let tableWidth = 0;

  const contentOf = (cell: Cell, value: Value, { role }: Row, place: string): string => {
    const formula = formulaOf(cell);
    const stored = formula === undefined ? '' : `<f>${cellText(storedFormula(formula, writing.nameOf))}</f>`;
    if (value === null) return stored ? `>${stored}</c>` : '/>';
    if (typeof value === 'number') return `>${stored}<v>${value}</v></c>`;
    if (typeof value === 'boolean') return ` t="b">${stored}<v>${Number(value)}</v></c>`;
    if (typeof value === 'object') return ` t="e">${stored}<v>${cellText(value.error)}</v></c>`;
    if (value.length > longestText) {
      writing.cut.push(`${writing.nameOf(sheet.name)}!${place}`);
      return contentOf(
        cell,
        `${value.slice(0, longestText - 1).replace(/[\ud800-\udbff]$/, '')}…`,
        { role, cells: [] },
        place,
      );
    }
    if (stored) return ` t="str">${stored}<v>${cellText(value)}</v></c>`;
    const runs = typeof cell.value === 'object' && cell.value && 'runs' in cell.value ? cell.value.runs : undefined;
    const isWhole = runs?.reduce((length, run) => length + run.text.length, 0) === value.length;
    return ` t="s"><v>${runs && isWhole ? writing.stringId(styles.runs(runs, role)) : plainString(value)}</v></c>`;
  };

  const addLink = (link: NonNullable<Cell['link']>, place: string) => {
    if (typeof link === 'object') {
      links.push(`<hyperlink ref="${place}" location="${cellAttribute(sheetPrefix(writing.nameOf(link.sheet)))}A1"/>`);
      return;
    }
    const address = linkAddress(link);
    if (address && address.length <= longestAddress) {
      links.push(`<hyperlink ref="${place}" r:id="${writing.parts.linkOut(path, address)}"/>`);
    }
  };

  const alignOf = (cell: Cell | null | undefined): Align =>
    cell?.align ?? (cell && typeof valueIn(cell) === 'number' ? 'right' : 'left');
  const headingAlign = (index: number, column: number) => {
    const below = sheet.rows.slice(index + 1, index + 20).filter(({ role }) => role === 'record');
    return alignOf(below.map(({ cells }) => cells[column]).find((cell) => cell && cell.value !== null));
  };

  sheet.rows.forEach((row, index) => {
    const { role, cells } = row;
    const look = looks[role];
    const number = index + 1;
    const { height, wrapped } = fitRow(row, widths, looks, valueIn);
    if (height > tallestRow) writing.tall.push(`${writing.nameOf(sheet.name)}!${number}:${number}`);
    if (role === 'header' || role === 'form') tableWidth = cells.length;
    const lone = loneProseIn(row);
    const parts: string[] = [];
    for (let column = 0, end = Math.max(cells.length, isTabular(role) ? tableWidth : 0); column < end; column++) {
      const cell = cells[column] ?? (isTabular(role) && !sheet.widths ? { value: null } : null);
      if (!cell) continue;
      const value = valueIn(cell);
      const across = column === lone ? widths.length - column : (cell.across ?? 1);
      const align =
        cell.align ?? (role !== 'header' ? alignOf(cell) : across > 1 ? 'center' : headingAlign(index, column));
      const format = formatOf(cell);
      const style = styles.idOf({
        role,
        format,
        align,
        // A filter's button would cover the end of a heading at the right, and its figures stay in line with it.
        indent: !look.isInset || align === 'center' ? 0 : align === 'right' && role !== 'form' ? 2 : 1,
        wraps: wrapped.has(column),
        namesFamily: align === 'right' && column % 2 === 1,
        isChinese: hasChinese(typeof value === 'string' ? value : format),
      });
      const place = lettersOf(column + 1) + number;
      parts.push(
        `<c r="${place}" s="${style}"${contentOf(cell, value === '' && !formulaOf(cell) ? null : value, row, place)}`,
      );
      if (cell.link) addLink(cell.link, place);
      if (across > 1 || (cell.down ?? 1) > 1) {
        const range = { top: number, left: column + 1, bottom: index + (cell.down ?? 1), right: column + across };
        merges.push(`<mergeCell ref="${formatRange(range)}"/>`);
      }
      // A merged cell's rules are drawn from each cell that it covers.
      for (let covered = 1; look.borders && covered < across; covered++) {
        parts.push(`<c r="${lettersOf(column + covered + 1)}${number}" s="${style}"/>`);
      }
      column += across - 1;
    }
    const size = height === usualHeight ? '' : ` ht="${Math.min(height, tallestRow)}" customHeight="1"`;
    const settings = size + (row.hidden ? ' hidden="1"' : '');
    if (parts.length > 0 || settings) rows.push(`<row r="${number}"${settings}>${parts.join('')}</row>`);
  });
  return { rows: rows.join(''), merges, links, usualHeight };
}
