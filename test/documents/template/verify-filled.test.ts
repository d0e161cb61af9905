import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import { verifyFilled } from '@/lib/documents/template/verify-filled';
import { listZip } from '@/lib/system/zip/read-zip';
import { docxTemplate } from '../../support/templates';
import { contentOf, rowsOf } from './filled';

const bytes = docxTemplate(['Dear {{a}}', '{{#rows}}{{n}}{{/rows}}'], { footer: ['{{b}}'] });
const template = compileTemplate(bytes, 'a.docx');
const row = { a: 'R&D <b>\nx', b: 'foot', rows: rowsOf('1', '2') };
const content = contentOf(template.scope, row);
const file = fillTemplate(template, content);

describe('verifying', () => {
  it('passes a sound file, wherever it lies in memory', () => {
    expect(verifyFilled(template, content, new Uint8Array([0, ...file]).subarray(1))).toBeNull();
  });

  it.each([
    [{ a: 'R&D <b> x' }, 'word/document.xml'],
    [{ rows: rowsOf('12') }, 'word/document.xml'],
    [{ rows: rowsOf('2', '1') }, 'word/document.xml'],
    [{ b: 'fool' }, 'word/footer1.xml'],
  ])('catches the file of a row that differs by %j', (change, part) => {
    const other = fillTemplate(template, contentOf(template.scope, { ...row, ...change }));
    expect(verifyFilled(template, content, other)).toBe(`the text of ${part} is not that of this row`);
  });

  it('catches every flipped bit, but for padding that changes nothing', () => {
    const packed = listZip(file)
      .slice(-2)
      .map((entry) => [entry.packed.byteOffset - file.byteOffset, entry.packedSize]);
    for (let at = 0; at < file.length; at++) {
      const damaged = Buffer.from(file);
      damaged[at] ^= 1 << (at % 8);
      if (verifyFilled(template, content, damaged) !== null) continue;
      expect(packed.some(([start, length]) => at >= start && at < start + length)).toBe(true);
      expect(unzipSync(damaged)).toEqual(unzipSync(file));
    }
  });

  it('names the damaged part', () => {
    for (const { name, packed } of listZip(file)) {
      const damaged = Buffer.from(file);
      damaged[packed.byteOffset - file.byteOffset + 20] ^= 0xff;
      expect(verifyFilled(template, content, damaged)).toContain(name);
    }
  });

  it('catches a file that is cut anywhere, is too long, or is not filled', () => {
    for (let end = 0; end < file.length; end += 7) {
      expect(verifyFilled(template, content, file.subarray(0, end))).toMatch(/cut short|directory/);
    }
    for (const other of [Buffer.concat([file, file]), bytes])
      expect(verifyFilled(template, content, other)).not.toBeNull();
  });

  it.each([
    ['<w:b/>', 'is not that of this row'],
    ['</w:t><w:br/>', 'is not well-formed XML'],
    ['&nbsp;', 'is not well-formed XML'],
  ])('catches a filler that writes a line break as %s', (lineBreak, problem) => {
    const faulty = compileTemplate(bytes, 'a.docx');
    for (const piece of faulty.layout.parts[0].pieces) if (piece.type === 'value') piece.joints.lineBreak = lineBreak;
    expect(verifyFilled(faulty, content, fillTemplate(faulty, content))).toContain(problem);
  });
});
