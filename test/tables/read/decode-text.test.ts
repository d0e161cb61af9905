import { describe, expect, it } from 'vitest';
import { decodeText } from '@/lib/tables/read/decode-text';
import { readTable } from '@/lib/tables/read/read-table';
import { codes, encode, notice, values } from './sheets';

const chinese = '姓名,部门\n张伟,销售部\n李喆,技术部\n';

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(chinese), []],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${chinese}`), []],
    ['UTF-16LE', Buffer.from(`\ufeff${chinese}`, 'utf16le'), []],
    ['UTF-16BE', Buffer.from(`\ufeff${chinese}`, 'utf16le').swap16(), []],
    ['UTF-16 without a mark', Buffer.from(chinese, 'utf16le'), ['encoding']],
  ])('reads %s', (_, bytes, expected) => {
    const decoded = decodeText(bytes, 'a.txt');
    expect([decoded.text, codes(decoded)]).toEqual([chinese, expected]);
  });

  it.each([
    ['gb18030', 'GB18030', chinese],
    ['gb18030', 'GB18030', 'id,city\n1,深圳\n'],
    ['gb18030', 'GB18030', '會議記錄：請各部門於週五前提交預算。'],
    ['big5', 'Big5', '姓名,部門\n陳大文,業務部\n'],
    ['shift_jis', 'Shift_JIS', '氏名,部署\n山田太郎,営業部\n'],
    ['euc-jp', 'EUC-JP', 'これは売上のデータです。'],
    ['windows-1252', 'Windows-1252', 'Name,Größe\nMüller,5 €\n'],
    ['windows-1252', 'Windows-1252', 'It’s Renée’s résumé.'],
    ['macintosh', 'Mac Roman', 'Name\nRenée Müller\n'],
  ])('recognises %s, names it as %s, and reads %j', (encoding, name, text) => {
    const decoded = decodeText(encode(text, encoding), 'a.txt');
    expect(decoded.text).toBe(text);
    expect(notice(decoded, 'encoding')).toContain(name);
  });

  it('raises a doubt when no encoding is likely, and obeys one that is named', () => {
    const bytes = encode('Имя\nАлександр', 'windows-1251');
    expect(notice(decodeText(bytes, 'a.txt'), 'ambiguous')).toContain('--encoding');
    expect(decodeText(bytes, 'a.txt', 'windows-1251')).toEqual({ text: 'Имя\nАлександр', notices: [] });
  });

  it('keeps UTF-8 that has one damaged character, and says where', () => {
    const decoded = decodeText(Buffer.from(`${chinese}王`).subarray(0, -1), 'a.txt');
    expect(decoded.text).toBe(`${chinese}\ufffd`);
    expect(notice(decoded, 'ambiguous')).toContain('line 4');
  });

  it.each([
    ['a PDF', Buffer.from('%PDF-1.7\n')],
    ['every byte', Uint8Array.from({ length: 256 }, (_, byte) => byte)],
    ['zeros', new Uint8Array(64)],
    ['a NUL', Buffer.from('a\0b and more text that follows')],
  ])('refuses %s', (_, bytes) => {
    expect(() => decodeText(bytes, 'a.txt')).toThrow(/a\.txt.*(?:not a text file|binary)/);
  });

  it('lets a CSV saved in GBK be read, with a notice naming the encoding', async () => {
    const table = await readTable(encode(chinese, 'gb18030'), 'staff.csv');
    expect(values(table)).toEqual([
      ['张伟', '销售部'],
      ['李喆', '技术部'],
    ]);
    expect(notice(table, 'encoding')).toContain('GBK');
  });
});
