import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { parseXml } from '@/lib/documents/package/parse-xml';
import { toXml } from '@/lib/documents/package/xml-tree';
import { readFile } from '@/lib/documents/read/read-file';
import { parseMergeField } from '@/lib/documents/template/compile/parse-merge-field';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { evaluate } from '@/lib/tables/formula/evaluate';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { measureDelimited } from '@/lib/tables/read/measure-delimited';
import { numberDisplay } from '@/lib/tables/read/number-display';
import { parseDate } from '@/lib/tables/read/parse-date';
import { parseNumber } from '@/lib/tables/read/parse-number';
import { readTable } from '@/lib/tables/read/read-table';
import { calculateTool } from '@/lib/tools/agent/calculate';
import { docxTemplate, table } from '../support/templates';
import { book } from '../tables/formula/cases';
import { fuzz, runs, textOf } from './fuzzing';
import { pieces } from './pieces';

const call = fc
  .tuple(fc.constantFrom(...pieces.functions), fc.array(fc.constantFrom(...pieces.operands), { maxLength: 4 }))
  .map(([name, operands]) => `${name}(${operands.join(',')})`);
const formula = fc.oneof(textOf(pieces.formula, 10), call);

describe('whatever it is given, it answers or refuses clearly:', () => {
  it('the XML parser, whose trees are written and read back unchanged', () => {
    let parsed = 0;
    const property = fc.property(textOf(pieces.xml, 6), (inside) => {
      let xml: string;
      try {
        xml = toXml(parseXml(`<r>${inside}</r>`));
      } catch (error) {
        // Its callers add the file's name to a plain error.
        expect(Object.getPrototypeOf(error)).toBe(Error.prototype);
        return;
      }
      parsed++;
      expect(toXml(parseXml(xml))).toBe(xml);
    });
    fc.assert(property, runs(1000));
    expect(parsed).toBeGreaterThan(0);
  });

  it('the reader of delimited text', async () => {
    expect(await fuzz(textOf(pieces.csv, 40), 300, (csv) => readTable(Buffer.from(csv), 'a.csv'))).toBeGreaterThan(0);
  });

  it('the count of delimited text, which is exact for a sound file', () => {
    const rows = fc.array(fc.array(textOf(pieces.csv, 4), { minLength: 1 }), { minLength: 1 });
    const property = fc.property(rows, (values) => {
      const csv = values.map((row) => row.map((value) => `"${value.replaceAll('"', '""')}"`).join(',')).join('\n');
      expect(measureDelimited(csv, ',', 'a.csv')).toEqual({ rows: values.length, cells: values.flat().length });
    });
    fc.assert(property, runs(100));
  });

  it('the parsers of numbers and dates, which give only real ones', () => {
    const property = fc.property(textOf(pieces.value, 7), (text) => {
      for (const cell of Object.values({ ...parseNumber(text), ...parseDate(text), ...parseDate(text, true) })) {
        if (cell?.type === 'number') expect(Number.isFinite(cell.value)).toBe(true);
        if (cell?.type === 'date') expect(Date.parse(cell.value)).not.toBeNaN();
      }
    });
    fc.assert(property, runs(3000));
  });

  it('a number format', async () => {
    const input = fc.tuple(textOf(pieces.format, 8), fc.double({ noNaN: true, noDefaultInfinity: true }));
    const show = ([code, value]: [string, number]) => numberDisplay(code, { chinese: false, date1904: false })(value);
    expect(await fuzz(input, 500, show)).toBeGreaterThan(0);
  });

  it('the template compiler', async () => {
    const line = textOf(pieces.tag, 5);
    const body = fc
      .tuple(line, line, line, line)
      .map(([a, b, c, d]) => docxTemplate([`${a} `, table([[`${b} `, `${c} `]]), `${d} `]));
    expect(await fuzz(body, 200, (bytes) => compileTemplate(bytes, 'a.docx'))).toBeGreaterThan(0);
  });

  it('the reader of merge fields', async () => {
    const origin = { written: 'MERGEFIELD', filename: 'a.docx', place: 'the body' };
    const read = (rest: string) => parseMergeField(`MERGEFIELD ${rest}`, origin);
    expect(await fuzz(textOf(pieces.mergeField, 8), 1000, read)).toBeGreaterThan(0);
  });

  it('the formula engine, whose tokens join to the formula', async () => {
    const calculate = (text: string) => {
      expect(
        tokenize(text)
          .map((token) => token.text)
          .join(''),
      ).toBe(text);
      evaluate(text, { sheet: 'Data', row: 2, column: 8 }, book);
    };
    expect(await fuzz(formula, 2000, calculate)).toBeGreaterThan(0);
  });

  it('the calculator', async () => {
    const calculate = (text: string) => calculateTool.run({ expressions: [text] }, { language: 'en', room: 2000 });
    expect(await calculate('1e308%')).toMatchObject({ isError: true });
    expect(await fuzz(formula, 1000, calculate)).toBeGreaterThan(0);
  });

  it('the readers of Markdown and plain text', async () => {
    const read = async (text: string) => {
      parseMarkdown(text);
      for (const filename of ['a.md', 'a.txt']) await readFile({ filename, bytes: Buffer.from(text) });
    };
    expect(await fuzz(textOf(pieces.markdown, 30), 150, read)).toBeGreaterThan(0);
  });
});
