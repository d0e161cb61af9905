import { CFB } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { readTable } from '@/lib/tables/read/read-table';
import { patched, sheet, workbook } from './sheets';

const staff = sheet([
  ['Name', 'Pay'],
  ['Ann', 1234],
]);
const xlsx = workbook({ Staff: staff });
const csv = Buffer.from('Name,Pay\n\nAnn,1');

function encrypted(): Uint8Array {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, '/EncryptionInfo', Buffer.alloc(64));
  CFB.utils.cfb_add(container, '/EncryptedPackage', Buffer.alloc(64));
  return CFB.write(container, { type: 'buffer' });
}

const altered = Buffer.from(Buffer.from(xlsx).toString('latin1').replace('1234', '1284'), 'latin1');
const cutSheet = patched(xlsx, { 'worksheets/sheet1': (xml) => xml.slice(0, xml.lastIndexOf('<row')) });

it.each<[string, string, Uint8Array, RegExp, SheetOptions?]>([
  ['no bytes', 'a.xlsx', new Uint8Array(), /is empty/],
  ['only separators', 'a.csv', Buffer.from(',,\n \n'), /is empty/],
  ['only empty sheets', 'a.xlsx', workbook({ Staff: sheet([]) }), /is empty/],
  ['only hidden data', 'a.xlsx', workbook({ A: sheet([]), B: staff }, { hidden: ['B'] }), /"B" \(hidden\).*--sheet/],
  ['half a download', 'a.xlsx', xlsx.subarray(0, xlsx.length / 2), /damaged/],
  ['half an .xls', 'a.xls', workbook({ staff }, { type: 'xls' }).subarray(0, 1500), /damaged/],
  ['a changed byte', 'a.xlsx', altered, /damaged/],
  ['a sheet that is cut short', 'a.xlsx', cutSheet, /damaged/],
  ['a password', 'a.xlsx', encrypted(), /remove the password/],
  ['text named as a workbook', 'a.xlsx', csv, /rename it to \.csv/],
  ['a web page named as a workbook', 'a.xls', Buffer.from('<html><table></table></html>'), /web page/],
  ['a Word file named as a workbook', 'a.xlsx', zipSync({ 'word/document.xml': csv }), /Word document/],
  ['a workbook named as text', 'a.csv', xlsx, /\.xlsx.*real extension/],
  ['another kind of file', 'a.ods', csv, /not a sheet/],
  ['an unclosed quotation mark', 'a.csv', Buffer.from('a,b\n1,2\n"x,3\ny,4'), /row 3 is not closed/],
  ['an unknown sheet', 'a.xlsx', xlsx, /no sheet named "Pay".*"Staff".*--sheet/, { sheet: 'Pay' }],
  ['an unknown encoding', 'a.csv', csv, /"klingon".*--encoding/, { encoding: 'klingon' }],
  ['the wrong encoding', 'a.csv', Uint8Array.of(0xd0, 0xd5, 0xc3, 0xfb), /not valid utf-8/, { encoding: 'utf8' }],
  ['a header beyond the data', 'a.csv', csv, /ends at row 3.*--header-row/, { header_row: 9 }],
  ['a blank header', 'a.csv', csv, /nothing in row 2.*--header-row/, { header_row: 2 }],
])('refuses %s, naming the file and the cause', async (_, filename, bytes, cause, options) => {
  const reading = readTable(bytes, filename, options);
  await expect(reading).rejects.toMatchObject({ code: 'invalid_input', message: expect.stringContaining(filename) });
  await expect(reading).rejects.toThrow(cause);
});
