import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { landscape, logo } from '@/test/support/pictures';
import { type Pdf, put, readDrawn } from './pdf-files';

const sentence = 'The stock was counted twice, and the second count agreed with the books in every store. ';
const prose = (name: string, times: number) => `${name} begins. ${sentence.repeat(times)}${name} ends.`;
const piped = (rows: string[][]) => rows.map((row) => `|${row.join('|')}|`);

interface Grid {
  top?: number;
  pitch?: number;
  isRuled?: boolean;
}

/** Four columns, with the titles set left and the figures right. A cell wraps at `\n`. */
function drawTable(pdf: Pdf, rows: string[][], { top = 150, pitch = 20, isRuled = false }: Grid = {}): void {
  let y = top;
  for (const row of rows) {
    const height = pitch + 12 * Math.max(...row.map((cell) => cell.split('\n').length - 1));
    pdf.font(row[0] === 'Item' ? 'Helvetica-Bold' : 'Helvetica');
    for (const [at, cell] of row.entries()) {
      const left = 60 + at * 115;
      if (isRuled) pdf.rect(left, y - 4, 115, height).stroke();
      for (const [line, text] of cell.split('\n').entries()) {
        put(pdf, text, at > 1 && row[0] !== 'Item' ? left + 100 - pdf.widthOfString(text) : left + 4, y + line * 12);
      }
    }
    y += height;
  }
}

const header = ['Item', 'Details', 'Qty', 'Amount'];

describe('rebuilding text from positions', () => {
  it('finds the title, headings, emphasis, links and nested lists', async () => {
    const { document, lines, losses } = await readDrawn((pdf) => {
      pdf
        .fontSize(22)
        .text('Stock report')
        .moveDown(0.5)
        .fontSize(15)
        .text('1 Findings')
        .fontSize(10)
        .text(prose('One', 2))
        .moveDown();
      pdf.font('Helvetica-Bold').text('Next steps').moveDown(0.3).text('Count ', { continued: true });
      pdf
        .font('Helvetica-Oblique')
        .text('again', { continued: true })
        .font('Helvetica')
        .text(' by ', { continued: true });
      pdf.text('the rules', { link: 'https://example.com/rules' });
      const items = [
        ['3.', 'Third', 60],
        ['•', 'Inner', 80],
        ['4.', 'Fourth', 60],
      ] as const;
      for (const [at, [label, text, x]] of items.entries()) {
        put(pdf, label, x, 220 + at * 14);
        put(pdf, text, x + 20, 220 + at * 14);
      }
    });
    expect(document.title).toBe('Stock report');
    expect(lines).toEqual([
      '# 1 Findings',
      prose('One', 2),
      '## Next steps',
      'Count again by the rules',
      '3. Third',
      '  - Inner',
      '4. Fourth',
    ]);
    expect(document.blocks[3]).toMatchObject({
      content: [
        { text: 'Count ', bold: true },
        { text: 'again', italic: true },
        { text: ' by ' },
        { text: 'the rules', link: 'https://example.com/rules' },
      ],
    });
    expect(losses).toEqual([]);
  });

  it.each(['left', 'justify'] as const)(
    'reads two columns set %s in order, between text that spans both',
    async (align) => {
      const { lines } = await readDrawn((pdf) => {
        pdf
          .text(prose('Above', 2), 60, 120)
          .text(prose('Columns', 9), 60, 170, { columns: 2, columnGap: 20, height: 130, width: 475, align });
        pdf.font('Helvetica-Bold').text('Outcome', 60, 320).font('Helvetica').text(prose('Below', 2), 60, 340);
      });
      expect(lines).toEqual([prose('Above', 2), prose('Columns', 9), '# Outcome', prose('Below', 2)]);
    },
  );

  it('joins a paragraph over pages, without the running head, page numbers and logo between', async () => {
    const { document, lines, codes } = await readDrawn(
      (pdf) => {
        pdf.text(prose('Long', 150));
        for (let page = 0; page < pdf.bufferedPageRange().count; page++) {
          pdf.switchToPage(page);
          put(pdf, 'Internal use only', 60, 25);
          put(pdf, String(page + 1), 290, 805);
          pdf.image(Buffer.from(logo().bytes), 450, 15, { height: 20 });
        }
      },
      { bufferPages: true },
    );
    expect(lines).toEqual([prose('Long', 150)]);
    expect(document.header).toBe('Internal use only');
    expect(codes).toEqual(['page_furniture']);
  });

  it('does not take the last line of like pages for a footer, however open the spacing', async () => {
    const { document, lines } = await readDrawn((pdf) => {
      for (const page of [0, 1, 2]) {
        if (page > 0) pdf.addPage();
        for (let line = 0; line < 8; line++) put(pdf, `Clause ${line}.`, 60, 630 + line * 19);
      }
    });
    expect(lines).toHaveLength(24);
    expect(document.footer).toBeUndefined();
  });

  it('mends a word that was broken at a line’s end, and keeps a true hyphen', async () => {
    const start =
      'The auditors finished their work on the accounts of all of the stores in the north, and on the yearly';
    const { lines } = await readDrawn((pdf) => {
      for (const [at, line] of [`${start} recon-`, `ciliation. ${start} well-`, 'known reconciliation.'].entries())
        put(pdf, line, 60, 150 + at * 12);
    });
    expect(lines).toEqual([`${start} reconciliation. ${start} well-known reconciliation.`]);
  });

  it.each([90, 180, 270])('reads a page whose text is turned by %i degrees', async (angle) => {
    const rows = [header, ['Tape', '', '4', '12.00'], ['Film', 'Clear', '', '7.50']];
    const { lines } = await readDrawn((pdf) =>
      drawTable(pdf.rotate(angle, { origin: [297, 421] }), rows, { top: 300 }),
    );
    expect(lines).toEqual(piped(rows));
  });
});

describe('rebuilding tables from positions', () => {
  it.each([true, false])(
    'keeps blank and wrapped cells in their columns (ruled: %s), and asks for a look',
    async (isRuled) => {
      const rows = [
        header,
        ['Wrap', 'Stretch film for the\noutbound dock', '12', '1,200.50'],
        ['Labels', '', '4,000', ''],
        ['', 'Refund', '', '(45.00)'],
      ];
      const { lines, losses, document } = await readDrawn((pdf) => drawTable(pdf, rows, { isRuled }));
      expect(lines).toEqual(piped(rows).map((line) => line.replace('\n', ' ')));
      expect(document.blocks[0]).not.toHaveProperty('look');
      expect(losses).toMatchObject([
        { code: 'rebuilt_tables', isContent: true, message: { en: expect.stringContaining('page 1') } },
      ]);
    },
  );

  it('puts every figure of any sparse table under its own title', async () => {
    const figure = fc.oneof(
      fc.constant(''),
      fc.integer({ min: -9999, max: 999_999 }).map((value) => value.toLocaleString('en-US')),
    );
    const row = fc.tuple(
      fc.constantFrom('Tape', 'Pallet wrap'),
      fc.constantFrom('', 'Blue', 'Two rolls'),
      figure,
      figure,
    );
    const table = fc
      .array(row, { minLength: 2, maxLength: 12 })
      .map((rows) => [header, ...rows, ['Total', '', '1', '2']]);
    await fc.assert(
      fc.asyncProperty(table, fc.boolean(), fc.constantFrom(14, 20, 28), async (rows, isRuled, pitch) => {
        expect((await readDrawn((pdf) => drawTable(pdf, rows, { isRuled, pitch }))).lines).toEqual(piped(rows));
      }),
      {
        seed: 3,
        numRuns: Number(process.env.ROUND_TRIPS ?? 25),
        examples: [[[header, ['Tape', '', '', ''], ['Tape', '', '', ''], ['Total', '', '1', '2']], false, 28]],
      },
    );
  });

  it.each([true, false])('joins a table over pages with its header once (ruled: %s)', async (isRuled) => {
    const rows = Array.from({ length: 8 }, (_, at) => ['Part', 'Steel', String(at), `${at}.50`]);
    const { lines, document } = await readDrawn((pdf) => {
      drawTable(pdf, [header, ...rows.slice(0, 4)], { top: 690, isRuled });
      drawTable(pdf.addPage(), [header, ...rows.slice(4)], { top: 60, isRuled });
    });
    expect(lines).toEqual(piped([header, ...rows]));
    expect(document.header).toBeUndefined();
  });

  it('parts the rows of a statement that has rules only between its columns', async () => {
    const rows = [header, ['Rent', 'March', '1', '900'], ['Fee', '', '2', '15'], ['Tax', 'Local', '3', '40']];
    const { lines } = await readDrawn((pdf) => {
      drawTable(pdf, rows);
      for (let at = 0; at < 4; at++)
        pdf
          .rect(60 + at * 115, 146, 115, 18)
          .rect(60 + at * 115, 164, 115, 62)
          .stroke();
    });
    expect(lines).toEqual(piped(rows));
  });

  it('makes no table when a figure stands between two columns', async () => {
    const { document, lines, codes } = await readDrawn((pdf) => {
      const rows = [
        ['Rent', '1,000', '2,000'],
        ['Fees', '3,000', '4,000'],
        ['Tax', '5,000', '6,000'],
      ];
      for (const [at, row] of rows.entries())
        for (const [column, text] of row.entries()) put(pdf, text, [60, 200, 240][column] ?? 0, 150 + at * 16);
      put(pdf, 'Other', 60, 198);
      put(pdf, '77,000.00', 212, 198);
    });
    expect(document.blocks.map((block) => block.type)).not.toContain('table');
    expect(lines.at(-1)).toBe('Other 77,000.00');
    expect(codes).toEqual(['unclear_tables']);
  });
});

describe('what is not text', () => {
  it('keeps a picture in its place, with its pixels', async () => {
    const picture = landscape(96, 54);
    const { document, losses } = await readDrawn((pdf) => {
      pdf.text('Before.', 60, 150).image(Buffer.from(picture.bytes), 60, 180, { width: 192 }).text('After.', 60, 320);
    });
    expect(document.blocks).toMatchObject([
      { type: 'paragraph' },
      { type: 'image', width: 192, picture: { width: 96, height: 54 } },
      { type: 'paragraph' },
    ]);
    const [, image] = document.blocks;
    const pixels = (png: Uint8Array) => inflateSync(png.subarray(Buffer.from(png).indexOf('IDAT') + 4));
    expect(image?.type === 'image' && pixels(image.picture.bytes)).toEqual(pixels(picture.bytes));
    expect(losses).toEqual([]);
  });

  it('finds a picture that is drawn in an unusual way', async () => {
    const { lines } = await readDrawn((pdf) => {
      pdf.text('Before.', 60, 150).image(Buffer.from(landscape(96, 54).bytes), 0, 0, { width: 1 });
      pdf.addContent('q 200 0 0 -100 60 400 cm /I1 Do 0 0 m 0 0 l n Q');
    });
    expect(lines).toEqual(['Before.', '![]']);
  });

  it('reports a drawn chart, and does not take its labels for a table', async () => {
    const { lines, codes } = await readDrawn((pdf) => {
      pdf.text(prose('Text', 1), 60, 120).fontSize(8);
      for (const [at, height] of [40, 90, 65].entries()) {
        pdf.rect(100 + at * 70, 300 - height, 40, height).fill('#225588');
        put(pdf, `Q${at + 1}`, 110 + at * 70, 305);
        put(pdf, String(height), 110 + at * 70, 317);
      }
    });
    expect(lines).toEqual([prose('Text', 1), '~ Q1 · Q2 · Q3 · 40 · 90 · 65']);
    expect(codes).toEqual(['drawings']);
  });

  it('keeps what was typed into a form, and comments', async () => {
    const { lines, codes } = await readDrawn((pdf) => {
      put(pdf.font('Helvetica').initForm(), 'Applicant:', 60, 150);
      pdf
        .formText('name', 110, 146, 150, 16, { value: 'R&D <A>' })
        .note(300, 300, 20, 20, 'Check the date')
        .strike(60, 150, 40, 10);
    });
    expect(lines).toEqual(['Applicant: R&D <A>', '~ Check the date']);
    expect(codes.sort()).toEqual(['comments', 'form_fields', 'markings']);
  });

  it('tells of a strike-out as well as of its comment', async () => {
    const { lines, codes } = await readDrawn((pdf) => {
      put(pdf.font('Helvetica'), 'Pay 900.', 60, 150);
      pdf.annotate(60, 150, 40, 10, {
        Subtype: 'StrikeOut',
        QuadPoints: [60, 650, 100, 650, 60, 640, 100, 640],
        Contents: Object('Agreed'),
      });
    });
    expect(lines).toEqual(['Pay 900.', '~ Agreed']);
    expect(codes.sort()).toEqual(['comments', 'markings']);
  });

  it('tells of a file that is pinned to a page with a description', async () => {
    const { lines, codes } = await readDrawn((pdf) => {
      put(pdf.font('Helvetica'), 'See the figures.', 60, 150);
      pdf.fileAnnotation(300, 300, 20, 20, { src: Buffer.from('1,2'), name: 'a.csv', description: 'Figures' });
    });
    expect(lines).toEqual(['See the figures.', '~ Figures']);
    expect(codes.sort()).toEqual(['attachments', 'comments']);
  });
});

describe('gaps and margins that mislead', () => {
  it('finds columns that are less than a character apart, and says so', async () => {
    const rows = [
      ['Code', 'Name', 'City'],
      ['A100', 'Bolts', 'Leeds'],
      ['A101', 'Nuts', 'York'],
      ['A102', 'Pins', 'Bath'],
    ];
    const { lines, codes } = await readDrawn((pdf) => {
      for (const [y, row] of rows.entries())
        for (const [x, text] of row.entries()) put(pdf, text, [60, 88, 119][x], 150 + y * 18);
    });
    expect(lines).toEqual(piped(rows));
    expect(codes).toEqual(['rebuilt_tables']);
  });

  it('reads underlined blanks as part of their sentences, not as columns', async () => {
    const { lines, losses } = await readDrawn((pdf) => {
      for (const [at, value] of ['8,500', '9,000', ''].entries()) {
        const [y, left] = [150 + at * 24, 63 + pdf.widthOfString('The rent is')];
        put(pdf, 'The rent is', 60, y);
        put(pdf, value, left + 18, y);
        pdf
          .moveTo(left, y + 9)
          .lineTo(left + 60, y + 9)
          .stroke();
        put(pdf, 'a month.', left + 63, y);
      }
    });
    expect(lines).toEqual(['8,500', '9,000', '_'.repeat(12)].map((value) => `The rent is ${value} a month.`));
    expect(losses).toEqual([]);
  });

  it('keeps footnotes whose numbers run with those of the pages', async () => {
    const notes = ['See the ledger.', 'Counted in May.', 'Before tax.'];
    const { lines, document } = await readDrawn((pdf) => {
      for (const [at, note] of notes.entries()) {
        if (at > 0) pdf.addPage();
        pdf.text(prose(`Part ${at}`, 3), 60, 150);
        put(pdf, String(at + 1), 60, 770);
        put(pdf, note, 78, 770);
      }
    });
    for (const note of notes) expect(lines.join()).toContain(note);
    expect(document.footer).toBeUndefined();
  });
});
