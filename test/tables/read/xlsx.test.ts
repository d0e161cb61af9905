import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readTable } from '@/lib/tables/read/read-table';
import { codes, lastColumn, texts, values } from './sheets';

const link = (id: string, kind: string, target: string) =>
  `<Relationship Id="${id}" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/${kind}" Target="${target}"/>`;
const inline = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const header = `<row>${inline('Name')}${inline('Value')}</row>`;
const worksheet = (rows: string) => `<?xml version="1.0"?><worksheet><sheetData>${rows}</sheetData></worksheet>`;

/** A strict workbook with a chart sheet first, parts under unusual names, and no references to rows or cells. */
function pack(rows: string, parts: Record<string, string | Uint8Array> = {}): Buffer {
  const all = {
    'xl/workbook.xml':
      '<workbook><sheets><sheet name="Chart" r:id="c"/><sheet name="R&amp;D" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('c', 'chartsheet', 'chart.xml')}${link('a', 'worksheet', '/XL/Data.xml')}${link('s', 'sharedStrings', '../words.xml')}</Relationships>`,
    'xl/data.xml': worksheet(header + rows),
    ...parts,
  };
  const encoded = Object.entries(all).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]);
  return Buffer.from(zipSync(Object.fromEntries(encoded), { level: 1 }));
}

const read = (bytes: Uint8Array) => readTable(bytes, 'data.xlsx');
const record = (cell: string) => `<row>${inline('Ann')}${cell}</row>`;

describe('the XML of a workbook', () => {
  it('is followed by its links, past a chart sheet', async () => {
    const table = await read(pack(record('<c><v>5</v></c>')));
    expect([table.sheet, values(table), table.notices]).toEqual(['R&D', [['Ann', 5]], []]);
  });

  it.each([
    ['<t>a &amp;lt; b &#x20BB7;&#128512;</t>', 'a &lt; b 𠮷😀'],
    ['<t>a_x000D_\r\nb _x005F_x0041_</t>', 'a\nb _x0041_'],
    ['<t><![CDATA[<b>&amp;</t></c><row>]]>!</t>', '<b>&amp;</t></c><row>!'],
    ['<!-- <t>old</t> --><t>new</t>', 'new'],
    ['<t>山田</t><rPh sb="0" eb="2"><t>ヤマダ</t></rPh><phoneticPr fontId="1"/>', '山田'],
    ['<t>a</t>\n <r><rPr><b/></rPr><t xml:space="preserve"> b</t></r>\n <r><t/>\n</r><r><t>c</t></r>', 'a bc'],
    ['<x:r><x:t>a</x:t></x:r>', 'a'],
  ])('gives the text of %j, shared or inline', async (xml, text) => {
    const rows = record('<c t="s"><v>1</v></c>') + record(`<c t="inlineStr"><is>${xml}</is></c>`);
    const table = await read(pack(rows, { 'words.xml': `<sst><si/><si>${xml}</si></sst>` }));
    expect(lastColumn(table)).toEqual([text, text]);
  });

  it.each([
    ["<c\n cm='1' t = 'b' r='B2' >\n<v>1</v>\n</c >", 'TRUE'],
    ['<c t="d"><v>2024-03-15T23:30:00Z</v></c>', '3/15/2024'],
    ['<c t="str"><f>""</f><v></v></c>', ''],
    ['<c s="9"/>', ''],
  ])('gives the cell %j', async (xml, text) => {
    expect(texts(await read(pack(record(xml))))).toEqual([['Ann', text]]);
  });

  it('may hold its rows and cells in any order', async () => {
    const row = (at: number) => `<row r="${at}"><c r="B${at}"><v>${at}</v></c><c r="A${at}" t="str"><v>x</v></c></row>`;
    expect(lastColumn(await read(pack(row(7) + row(3))))).toEqual([3, 7]);
  });

  it('may be UTF-16', async () => {
    const sheet = Buffer.from(`\ufeff${worksheet(header + record(inline('𠮷田')))}`, 'utf16le');
    expect(lastColumn(await read(pack('', { 'xl/data.xml': sheet })))).toEqual(['𠮷田']);
  });

  it('loses no character where it is unpacked in pieces', async () => {
    const written = Array.from({ length: 400 }, (_, at) => `${at}${'𠮷张<row>é'.repeat(90 + (at % 7))}`);
    const markup = written.map((text, at) => (at % 2 ? `<![CDATA[${text}]]>` : text.replaceAll('<', '&lt;')));
    const rows = markup.map((xml, at) => record(inline(xml)) + record(`<c t="s"><v>${at}</v></c>`)).join('');
    const words = `<sst>${markup.map((xml) => `<si><t>${xml}</t></si>`).join('')}</sst>`;
    expect(lastColumn(await read(pack(rows, { 'words.xml': words })))).toEqual(written.flatMap((text) => [text, text]));
  });

  it('gives each cell of a shared formula its own references', async () => {
    const first = '<c><f t="shared" ref="B2:B3" si="0">LOG10(C2)*$D$1&amp;"A1"</f></c>';
    const table = await read(pack(record(first) + record('<c><f t="shared" si="0"/></c>')));
    expect(lastColumn(table)).toEqual(['=LOG10(C2)*$D$1&"A1"', '=LOG10(C3)*$D$1&"A1"']);
  });

  it('takes formats from the styles of cells, not from conditional ones', async () => {
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[>1]0.0;0"/></numFmts>
      <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="164"></xf></cellXfs>
      <dxfs><dxf><numFmt numFmtId="164" formatCode="0%"/></dxf></dxfs></styleSheet>`;
    const table = await read(pack(record('<c s="1"><v>5</v></c>'), { 'xl/styles.xml': styles }));
    expect(texts(table)).toEqual([['Ann', '5.0']]);
  });

  it('of another sheet may be damaged', async () => {
    const book = '<workbook><sheets><sheet name="A" r:id="a"/><sheet name="B" r:id="gone"/></sheets></workbook>';
    const table = await read(pack(record('<c><v>5</v></c>'), { 'xl/workbook.xml': book }));
    expect([lastColumn(table), codes(table)]).toEqual([[5], ['other_sheets']]);
  });
});

describe('a workbook is refused', () => {
  it.each([
    ['a missing string', '<c t="s"><v>3</v></c>'],
    ['a cell that is not closed', '<c><v>1</v><c><v>2</v></c>'],
    ['a broken attribute', '<c r=B2><v>1</v></c>'],
    ['a cell beyond the last column', '<c r="ZZZZZZ2"><v>1</v></c>'],
  ])('for %s', async (_, xml) => {
    await expect(read(pack(record(xml)))).rejects.toThrow(/data\.xlsx is damaged/);
  });

  it.each([
    [600 * 1024 * 1024, /more than 512 MB/],
    [10, /damaged/],
  ])('when its sheet declares %i bytes', async (size, message) => {
    const bytes = pack('');
    const centralRecord = bytes.lastIndexOf('PK\x01\x02');
    bytes.writeUInt32LE(size, centralRecord + 24);
    await expect(read(bytes)).rejects.toThrow(message);
  });
});
