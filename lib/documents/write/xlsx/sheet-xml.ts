import { OctavoError } from '@/lib/core/errors';
import { formatCell, formatRange, lastColumn, lastRow, type Range, sheetPrefix } from '@/lib/tables/formula/address';
import { addDrawings } from './add-drawings';
import { fitColumns, fitRow } from './fit-sheet';
import { cellText, listOf, spreadsheetPart } from './markup';
import { rowsXml } from './rows-xml';
import type { Sheet } from './workbook';
import type { Writing } from './writing';

/** In digits: what A4 holds upright at a size that can still be read, and on its side. */
const [portraitWidth, landscapeWidth] = [118, 230];

/** In points. More than this, frozen, would leave a laptop's screen little to scroll. */
const mostFrozen = 220;

/** A sheet's part, with the names by which the workbook knows its filter and its printed header. */
export function sheetXml(sheet: Sheet, path: string, isActive: boolean, writing: Writing) {
  const { theme, looks, valueIn } = writing;
  const widths = sheet.widths ?? fitColumns(sheet, looks, valueIn);
  if (sheet.rows.length > lastRow || widths.length > lastColumn) {
    throw new OctavoError(
      'too_large',
      `Sheet "${sheet.name}" has ${sheet.rows.length.toLocaleString('en')} rows and ${widths.length.toLocaleString('en')} columns, and Excel holds 1,048,576 by 16,384. Split it.`,
    );
  }
  const { rows, merges, links, usualHeight } = rowsXml(sheet, widths, path, writing);
  const { header, filter } = findTable(sheet, widths.length);
  const above = sheet.rows.slice(0, header?.bottom ?? 0);
  const isFrozen = above.reduce((sum, row) => sum + fitRow(row, widths, looks, valueIn).height, 0) <= mostFrozen;
  const width = widths.reduce((sum, each, at) => sum + (sheet.hiddenColumns?.has(at) ? 0 : each), 0);
  const columns = widths.map((each, at) => {
    const hidden = sheet.hiddenColumns?.has(at) ? ' hidden="1"' : '';
    return `<col min="${at + 1}" max="${at + 1}" width="${each}" customWidth="1"${hidden}/>`;
  });
  const breaks = sheet.rows.flatMap((row, at) =>
    row.startsPage && at > 0 ? `<brk id="${at}" max="16383" man="1"/>` : [],
  );
  const whole = { top: 1, left: 1, bottom: Math.max(1, sheet.rows.length), right: Math.max(1, widths.length) };
  const hasGrid = sheet.rows.every(({ role }) => role === 'plain');

  const xml = [
    `<sheetPr>${sheet.widths ? `<tabColor rgb="FF${theme.colors.accent}"/>` : ''}<pageSetUpPr fitToPage="1"/></sheetPr><dimension ref="${formatRange(whole)}"/>`,
    `<sheetViews><sheetView${hasGrid ? '' : ' showGridLines="0"'}${isActive ? ' tabSelected="1"' : ''} workbookViewId="0">`,
    header && isFrozen ? paneXml(header.bottom, width > landscapeWidth && header.top === 1 ? 1 : 0) : '',
    `</sheetView></sheetViews><sheetFormatPr defaultRowHeight="${usualHeight}" customHeight="1"/>`,
    `${listOf('cols', columns, { isCounted: false })}<sheetData>${rows}</sheetData>`,
    filter ? `<autoFilter ref="${formatRange(filter)}"/>` : '',
    listOf('mergeCells', merges) + listOf('hyperlinks', links, { isCounted: false }),
    '<printOptions horizontalCentered="1"/><pageMargins left="0.55" right="0.55" top="0.75" bottom="0.75" header="0.35" footer="0.35"/>',
    `<pageSetup paperSize="9" fitToWidth="${Math.ceil(width / landscapeWidth) || 1}" fitToHeight="0" orientation="${width > portraitWidth ? 'landscape' : 'portrait'}"/>`,
    marginsXml(writing),
    // Excel takes no more than this many.
    breaks.length > 0 && breaks.length <= 1023
      ? `<rowBreaks count="${breaks.length}" manualBreakCount="${breaks.length}">${breaks.join('')}</rowBreaks>`
      : '',
    `<ignoredErrors><ignoredError sqref="${formatRange(whole)}" numberStoredAsText="1"/></ignoredErrors>`,
    addDrawings(sheet, path, writing),
  ];
  const prefix = sheetPrefix(writing.nameOf(sheet.name));
  const names = {
    ...(filter && { _FilterDatabase: prefix + formatRange(filter, { isFixed: true }) }),
    ...(header && { Print_Titles: `${prefix}$${header.top}:$${header.bottom}` }),
  };
  return { xml: spreadsheetPart('worksheet', xml.join('')), names };
}

/** The header of a sheet's only table, and its records where sorting them would move nothing else. */
function findTable({ rows }: Sheet, width: number): { header?: Range; filter?: Range } {
  const top = rows.findIndex(({ role }) => role === 'header');
  const bottom = rows.findLastIndex(({ role }) => role === 'header');
  const last = rows.findLastIndex(({ role }) => role === 'record');
  if (top < 0 || rows.slice(top, bottom).some(({ role }) => role !== 'header')) return {};
  const header = { top: top + 1, left: 1, bottom: bottom + 1, right: rows[bottom]?.cells.length || width };
  const isPlain = rows.slice(bottom, last + 1).every(({ role, cells }, at) => {
    return (at === 0 || role === 'record') && cells.every((cell) => (cell?.across ?? 1) * (cell?.down ?? 1) === 1);
  });
  const isApart = !rows[last + 1]?.cells.some(Boolean);
  return {
    header,
    filter: last > bottom && isPlain && isApart ? { ...header, top: bottom + 1, bottom: last + 1 } : undefined,
  };
}

function paneXml(rows: number, columns: number): string {
  const pane = columns > 0 ? 'bottomRight' : 'bottomLeft';
  const first = formatCell({ row: rows + 1, column: columns + 1 });
  return `<pane${columns > 0 ? ` xSplit="${columns}"` : ''} ySplit="${rows}" topLeftCell="${first}" activePane="${pane}" state="frozen"/><selection pane="${pane}" activeCell="${first}" sqref="${first}"/>`;
}

/** Whether Excel has room for this text in a page's margin, where it allows 255 characters with their codes. */
export function fitsMargin(text: string): boolean {
  return text.replaceAll('&', '&&').length <= 160;
}

function marginsXml({ workbook: { header, footer }, theme }: Writing): string {
  // The font's name ends the size, which would otherwise run on into a text that starts with a digit.
  const small = `&K${theme.colors.muted}&8&"${theme.fonts.body.latin},Regular"`;
  const own = (text: string | undefined) => (text && fitsMargin(text) ? text.replaceAll('&', '&&') : undefined);
  const top = own(header) ? `<oddHeader>${cellText(`&L${small}${own(header)}`)}</oddHeader>` : '';
  return `<headerFooter>${top}<oddFooter>${cellText(`&L${small}${own(footer) ?? '&A'}&R${small}&P / &N`)}</oddFooter></headerFooter>`;
}
