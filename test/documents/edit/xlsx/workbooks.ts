import * as XLSX from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import { sheetEditSchema } from '@/lib/core/sheet-edit';
import { xlsxEditor } from '@/lib/documents/edit/xlsx/xlsx-editor';
import { escapeText } from '@/lib/documents/package/xml-tree';
import { columnLetters } from '@/lib/tables/formula/address';

const schemas = 'http://schemas.openxmlformats.org';
const links = `${schemas}/officeDocument/2006/relationships`;
export const spaces = `xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${links}"`;
const sheetType = (kind) => `application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml`;

export const style = { header: 1, text: 2, money: 3, date: 4, title: 5, totalText: 6, totalMoney: 7, figureHeader: 8 };
const xf = (format, font, fill, border, inner = '') =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="${fill}" borderId="${border}" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1">${inner}</xf>`;
const styles = `<styleSheet ${spaces}><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>
<fonts count="4"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><color rgb="FFFFFFFF"/><name val="Calibri"/></font><font><b/><sz val="16"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FF1F4E79"/></patternFill></fill></fills>
<borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border><border><left/><right/><top/><bottom style="hair"/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="9">${xf(0, 0, 0, 0)}${xf(0, 1, 2, 0)}${xf(0, 0, 0, 1)}${xf(4, 0, 0, 1)}${xf(164, 0, 0, 1)}${xf(0, 2, 0, 0, '<alignment horizontal="center"/>')}${xf(0, 3, 0, 1)}${xf(4, 3, 0, 1)}${xf(0, 1, 2, 0, '<alignment horizontal="right"/>')}</cellXfs>
<dxfs count="1"><dxf><font><color rgb="FFC00000"/></font></dxf></dxfs></styleSheet>`;

/** A formula with its stored result. */
export const f = (formula, value?, attributes = '') => ({ formula, value, attributes });
export const styled = (s, cell) => ({ ...(cell !== null && typeof cell === 'object' ? cell : { value: cell }), s });

const relationships = (list) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${list
    .map(
      ([kind, target], at) =>
        `<Relationship Id="rId${at + 1}" Type="${links}/${kind}" Target="${target}"${kind === 'hyperlink' ? ' TargetMode="External"' : ''}/>`,
    )
    .join('')}</Relationships>`;

/** Each sheet is its rows, or `{ rows, before, after, links, rowAttributes }`. A part is `[content type, XML, links]`. */
export function workbook(sheets, { names = '', properties = '', after = '', parts = {}, bookLinks = [] } = {}) {
  const strings = new Map();
  const cellXml = (given, address) => {
    const { formula, value, attributes, s } = given !== null && typeof given === 'object' ? given : { value: given };
    const start = `<c r="${address}"${s ? ` s="${s}"` : ''}`;
    if (formula !== undefined) {
      const result = value === undefined ? '' : `<v>${escapeText(String(value))}</v>`;
      return `${start}${typeof value === 'string' ? ' t="str"' : ''}><f${attributes}>${escapeText(formula)}</f>${result}</c>`;
    }
    if (typeof value !== 'string') return value === null ? (s ? `${start}/>` : '') : `${start}><v>${value}</v></c>`;
    if (!strings.has(value)) strings.set(value, strings.size);
    return `${start} t="s"><v>${strings.get(value)}</v></c>`;
  };
  const all = { ...parts };
  for (const [at, given] of Object.values(sheets).entries()) {
    const sheet = Array.isArray(given) ? { rows: given } : given;
    const rows = sheet.rows.map(
      (cells, row) =>
        `<row r="${row + 1}"${sheet.rowAttributes?.[row + 1] ?? ''}>${cells.map((cell, column) => cellXml(cell, columnLetters(column + 1) + (row + 1))).join('')}</row>`,
    );
    const xml = `<worksheet ${spaces}>${sheet.before ?? ''}<sheetData>${rows.join('')}</sheetData>${sheet.after ?? ''}</worksheet>`;
    all[`xl/worksheets/sheet${at + 1}.xml`] = [sheetType('worksheet'), xml, sheet.links];
  }
  const items = [...strings.keys()].map(
    (text) => `<si>${text.startsWith('<r>') ? text : `<t>${escapeText(text)}</t>`}</si>`,
  );
  const list = Object.keys(sheets).map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`);
  all['xl/sharedStrings.xml'] = [sheetType('sharedStrings'), `<sst ${spaces}>${items.join('')}</sst>`];
  all['xl/styles.xml'] = [sheetType('styles'), styles];
  all['xl/workbook.xml'] = [
    sheetType('sheet.main'),
    `<workbook ${spaces}>${properties}<bookViews><workbookView/></bookViews><sheets>${list.join('')}</sheets>${names && `<definedNames>${names}</definedNames>`}${after}</workbook>`,
    [
      ...list.map((_, at) => ['worksheet', `worksheets/sheet${at + 1}.xml`]),
      ['styles', 'styles.xml'],
      ['sharedStrings', 'sharedStrings.xml'],
      ...bookLinks,
    ],
  ];
  const overrides = Object.entries(all).map(
    ([path, [type]]) => `<Override PartName="/${path}" ContentType="${type.includes('/') ? type : sheetType(type)}"/>`,
  );
  const files = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
  };
  for (const [path, [, xml, related]] of Object.entries(all)) {
    files[path] = xml;
    if (related) files[path.replace(/[^/]+$/, '_rels/$&.rels')] = relationships(related);
  }
  return zipParts(files);
}

export const zipParts = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
export const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]));

/** Every cell by sheet and address, as an independent reader sees it. */
export const cellsOf = (bytes) => XLSX.read(bytes, { cellNF: true }).Sheets;
export const valuesOf = (sheet) =>
  XLSX.utils.sheet_to_json(sheet, { header: 1, defval: null, UTC: true, rawNumbers: true });

export const apply = (bytes, edits, options = {}) =>
  xlsxEditor.apply(
    { filename: 'book.xlsx', bytes },
    edits.map((each) => sheetEditSchema.parse(each)),
    { language: 'en', ...options },
  );

/** Makes the edits, which must leave no fault, and opens the result. */
export async function edit(bytes, ...edits) {
  const edited = await apply(bytes, edits);
  expect(edited.faults).toEqual([]);
  const sheets = edited.bytes ? cellsOf(edited.bytes) : {};
  const parts = edited.bytes ? partsOf(edited.bytes) : {};
  const [sheet] = Object.values(sheets);
  return {
    ...edited,
    sheets,
    sheet,
    parts,
    xml: parts['xl/worksheets/sheet1.xml'],
    codes: edited.notices.map(({ code }) => code),
  };
}

export const sortBy = (column, descending = false) => ({ op: 'sort_rows', by: [{ column, descending }] });
export const is = (column, value) => [{ column, test: 'is', value }];
export const set = (cell, value) => ({ op: 'set_cells', cells: [{ cell, value }] });
