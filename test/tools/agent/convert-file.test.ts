import { describe, expect, it } from 'vitest';
import { readFile } from '@/lib/documents/read/read-file';
import { toText } from '@/lib/documents/to-text';
import { convertFileTool } from '@/lib/tools/agent/convert-file';
import { writeDocumentTool } from '@/lib/tools/agent/write-document';
import { salesCsv } from '@/test/support/sheets';
import { contextWith, faultsOf, write } from './writing-context';

const memo = (await write(writeDocumentTool, 'memo', '# Memo\nR&D <A> is approved.')).file.bytes;
const files = { 'memo.docx': memo, 'sales.csv': salesCsv, 'notes.md': '# Notes\n\n![Map](map.png)\n\nGo.' };
const convert = (file, format, more = {}) => convertFileTool.run({ file, format }, contextWith({ files, ...more }));

describe('convert_file', () => {
  it('converts a file of the workspace, and says that its layout is not kept', async () => {
    const {
      text,
      files: [made],
    } = await convert('memo', '.PDF');
    expect(text).toMatch(/^Converted memo\.docx to memo\.pdf: 1 page\.\nLibreOffice is not installed/);
    expect([made.kind, toText((await readFile(made.file)).document)]).toEqual([
      'converted',
      'Memo\nR&D <A> is approved.',
    ]);
    expect(convertFileTool.uses({ format: '.PDF' })).toEqual(['write_pdf']);
  });

  it('names the content that was lost', async () => {
    expect((await convert('notes.md', 'docx', { language: 'zh' })).text).toMatch(/1 picture was left out \(map\.png\)/);
  });

  it('turns separated values into a workbook that passes review', async () => {
    const {
      text,
      files: [{ file }],
    } = await convert('sales.csv', 'xlsx');
    expect(text).toContain('sales.xlsx: 1 table, 6 rows.');
    expect(await faultsOf(file)).toEqual([]);
  });

  it('refuses an unknown file, an unknown format and the format that a file has', async () => {
    await expect(convert('plan.docx', 'pdf')).rejects.toThrow(/The files are: memo\.docx/);
    await expect(convert('memo.docx', 'html')).rejects.toThrow(/format.*docx/);
    await expect(convert('memo.docx', 'docx')).rejects.toThrow(/already/);
  });
});
