import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib';
import { CFB } from '@e965/xlsx';
import { listZip, type PackedEntry } from '@/lib/system/zip/read-zip';
import { writeZip } from '@/lib/system/zip/write-zip';
import { docxTemplate, pptxTemplate, wordNamespaces } from './templates';

export interface Oversized {
  filename: string;
  make(): Uint8Array;
  /** Matches the message under a heap of 512 MB. */
  refusal: RegExp;
  /** Only where it is not `too_large`. */
  code?: 'invalid_input';
  /** Only where inspecting it would succeed, since that shows a text as it is. */
  refusedAs?: 'conversion';
}

const megabyte = 2 ** 20;
const schemas = 'http://schemas.openxmlformats.org';

/** A text, or a text and how often it is repeated. */
type Stretch = string | [string, number];

/** Packs a megabyte of each repeated text once, so that a huge part takes no time to make. */
function part(name: string, ...stretches: Stretch[]): PackedEntry {
  const blocks: Buffer[] = [];
  let [size, crc] = [0, 0];
  const add = (text: string, times: number) => {
    const bytes = Buffer.from(text);
    const block = deflateRawSync(bytes, { finishFlush: constants.Z_FULL_FLUSH });
    for (let time = 0; time < times && bytes.length > 0; time++) {
      blocks.push(block);
      crc = crc32(bytes, crc);
      size += bytes.length;
    }
  };
  for (const stretch of stretches) {
    const [text, count] = typeof stretch === 'string' ? [stretch, 1] : stretch;
    const together = Math.min(count, Math.ceil(megabyte / text.length));
    add(text.repeat(together), Math.floor(count / together));
    add(text.repeat(count % together), 1);
  }
  const packed = Buffer.concat([...blocks, deflateRawSync('')]);
  return { name, method: 8, crc, size, packedSize: packed.length, packed };
}

function withParts(file: Uint8Array, parts: PackedEntry[]): Uint8Array {
  const names = new Set(parts.map(({ name }) => name));
  return writeZip([...listZip(file).filter(({ name }) => !names.has(name)), ...parts]);
}

const links = (...targets: [string, string][]) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${targets
    .map(
      ([type, target]) =>
        `<Relationship Id="${type}" Type="${schemas}/officeDocument/2006/relationships/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

const sheet = (rows: Stretch[], ...after: Stretch[]) =>
  part('xl/sheet.xml', '<worksheet><sheetData>', ...rows, '</sheetData>', ...after, '</worksheet>');
const cell = '<c><v>1</v></c>';
const twoRows: Stretch = [`<row>${cell}${cell}</row>`, 2];
const book = (...sheets: Stretch[]) =>
  part(
    'xl/workbook.xml',
    `<workbook xmlns:r="${schemas}/officeDocument/2006/relationships"><sheets>`,
    ...sheets,
    '</sheets></workbook>',
  );
const tab = '<sheet name="Data" sheetId="1" r:id="worksheet"/>';

function xlsx(...parts: PackedEntry[]): Uint8Array {
  const plain = writeZip([
    part('[Content_Types].xml', '<Types><Default Extension="xml" ContentType="application/xml"/></Types>'),
    part('_rels/.rels', links(['officeDocument', 'xl/workbook.xml'])),
    part('xl/_rels/workbook.xml.rels', links(['worksheet', 'sheet.xml'], ['sharedStrings', 'sharedStrings.xml'])),
    book(tab),
    sheet([twoRows]),
  ]);
  return withParts(plain, parts);
}

const body = (...inside: Stretch[]) =>
  part('word/document.xml', `<w:document ${wordNamespaces}><w:body>`, ...inside, '</w:body></w:document>');
const docx = (...parts: PackedEntry[]) => withParts(docxTemplate('{{name}}'), parts);
const pptx = (...parts: PackedEntry[]) => withParts(pptxTemplate('{{name}}'), parts);
const slide = (...inside: Stretch[]) => part('ppt/slides/slide1.xml', '<p:sld>', ...inside, '</p:sld>');
const padding = () => part('padding.xml', [' ', 600 * megabyte]);
const understated = (entry: PackedEntry) => ({ ...entry, size: 1000 });

function crowd(): PackedEntry[] {
  const empty = part('');
  return Array.from({ length: 60_000 }, (_, at) => ({ ...empty, name: `${at}` }));
}

function pdf(pages: number, content: Buffer, more = '', kind = ''): Uint8Array {
  const kids = Array.from({ length: pages }, (_, at) => `${at + 5} 0 R`);
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${more}>>`,
    `<</Type/Pages/Count ${pages}/Kids[${kids.join(' ')}]/MediaBox[0 0 595 842]/Resources<</Font<</F 4 0 R>>>>>>`,
    `<<${kind}/Filter/FlateDecode/Length ${content.length}>>stream\n${content.toString('latin1')}\nendstream`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...kids.map(() => '<</Type/Page/Parent 2 0 R/Contents 3 0 R>>'),
  ];
  let file = '%PDF-1.4\n';
  const places = objects.map((object, at) => {
    const place = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  const count = objects.length + 1;
  const end = `trailer<</Size ${count}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(`${file}xref\n0 ${count}\n0000000000 65535 f \n${places.join('')}${end}`, 'latin1');
}

/** Runs of small numbers, in the records of Excel 97. */
function xls(rows: number): Uint8Array {
  const run = Buffer.alloc(4 + 6 + 256 * 6);
  run.writeUInt16LE(0xbd, 0);
  run.writeUInt16LE(run.length - 4, 2);
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, 'Workbook', Buffer.alloc(rows * run.length, run));
  return CFB.write(container, { type: 'buffer' });
}

const words = 'BT /F 12 Tf 72 400 Td (Hello) Tj ET\n';
/** It lacks the checksum at its end, which no reader of PDFs asks for. */
const stream = (...stretches: Stretch[]) => Buffer.concat([Buffer.from([0x78, 0x9c]), part('', ...stretches).packed]);

const text =
  (...stretches: Stretch[]) =>
  () =>
    Buffer.from(stretches.map((each) => (typeof each === 'string' ? each : each[0].repeat(each[1]))).join(''));

const unpacks = /unpacks to more than 512 MB/;
const parts = /more than 50,000 parts/;
const elements = /more than 3,000,000 XML elements/;
const cells = /more than 5,000,000 cells/;
const memory = /needs more memory than/;
const damaged = { refusal: /is damaged/, code: 'invalid_input' } as const;
const deepXml = { refusal: /nested more than 400 deep/, code: 'invalid_input' } as const;
const deepMarkdown = { refusal: /nested more than 100 deep/, code: 'invalid_input', refusedAs: 'conversion' } as const;

/** Each is under the limit of an upload. */
export const oversized: Oversized[] = [
  { filename: 'bomb.xlsx', make: () => xlsx(padding()), refusal: unpacks },
  { filename: 'bomb.docx', make: () => docx(padding()), refusal: unpacks },
  { filename: 'bomb.pptx', make: () => pptx(padding()), refusal: unpacks },
  { filename: 'lying.xlsx', make: () => xlsx(understated(sheet([[' ', 600 * megabyte]]))), ...damaged },
  { filename: 'lying.docx', make: () => docx(understated(body([' ', 600 * megabyte]))), ...damaged },
  { filename: 'parts.xlsx', make: () => xlsx(...crowd()), refusal: parts },
  { filename: 'parts.docx', make: () => docx(...crowd()), refusal: parts },
  {
    filename: 'long-text.docx',
    make: () => docx(body('<w:p><w:r><w:t>', ['word ', 60e6], '</w:t></w:r></w:p>')),
    refusal: /XML in .* more than 128 MB/,
  },
  { filename: 'elements.docx', make: () => docx(body(['<w:p/>', 8e6])), refusal: elements },
  { filename: 'elements.pptx', make: () => pptx(slide(['<a:p/>', 8e6])), refusal: elements },
  {
    filename: 'paragraphs.docx',
    make: () => docx(body(['<w:p><w:r><w:t>a</w:t></w:r></w:p>', 900_000])),
    refusal: memory,
  },
  {
    filename: 'links.docx',
    make: () => docx(part('_rels/.rels', '<Relationships>', ['<Relationship/>', 4e6], '</Relationships>')),
    refusal: elements,
  },
  { filename: 'deep.docx', make: () => docx(body(['<w:sdt>', 100_000], ['</w:sdt>', 100_000])), ...deepXml },
  { filename: 'deep.pptx', make: () => pptx(slide(['<p:grpSp>', 100_000], ['</p:grpSp>', 100_000])), ...deepXml },
  {
    filename: 'entities.docx',
    make: () =>
      docx(
        part('word/document.xml', '<!DOCTYPE d [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><w:document>&b;</w:document>'),
      ),
    refusal: /DOCTYPE/,
    code: 'invalid_input',
  },
  {
    filename: 'sections.docx',
    make: () => docxTemplate(`${'{{#a}}'.repeat(2000)}{{name}}${'{{/a}}'.repeat(2000)}`),
    refusal: /nested more than 20 deep/,
    code: 'invalid_input',
  },
  {
    filename: 'slides.pptx',
    make: () =>
      pptx(
        part(
          'ppt/presentation.xml',
          '<p:presentation><p:sldIdLst>',
          ['<p:sldId id="256" r:id="slidesslide1xml"/>', 50_000],
          '</p:sldIdLst></p:presentation>',
        ),
      ),
    refusal: /more than 5,000 slides/,
  },
  {
    filename: 'rows.xlsx',
    make: () => xlsx(sheet([[`<row>${cell}</row>`, 2e6]])),
    refusal: /more than 1,048,576 rows/,
  },
  { filename: 'cells.xlsx', make: () => xlsx(sheet([[`<row>${cell.repeat(100)}</row>`, 200_000]])), refusal: cells },
  { filename: 'one-row.xlsx', make: () => xlsx(sheet(['<row>', [cell, 20e6], '</row>'])), refusal: cells },
  {
    filename: 'far-cells.xlsx',
    make: () =>
      xlsx(sheet([Array.from({ length: 20_000 }, (_, at) => `<row><c r="XFD${at + 1}"><v>1</v></c></row>`).join('')])),
    refusal: memory,
  },
  {
    filename: 'merges.xlsx',
    make: () =>
      xlsx(
        sheet(
          [[`<row>${cell}${cell}</row>`, 20_000]],
          '<mergeCells>',
          ['<mergeCell ref="B2:XFD1048576"/>', 50_000],
          '</mergeCells>',
        ),
      ),
    refusal: /cells under its merged ranges/,
  },
  {
    filename: 'strings.xlsx',
    make: () => xlsx(part('xl/sharedStrings.xml', '<sst>', ['<si><t>a</t></si>', 20e6], '</sst>')),
    refusal: /more than 5,000,000 texts/,
  },
  {
    filename: 'long-string.xlsx',
    make: () => xlsx(part('xl/sharedStrings.xml', '<sst><si><t>', ['word ', 80e6], '</t></si></sst>')),
    refusal: memory,
  },
  {
    filename: 'styles.xlsx',
    make: () => xlsx(part('xl/styles.xml', '<styleSheet><cellXfs>', ['<xf/>', 20e6], '</cellXfs></styleSheet>')),
    refusal: elements,
  },
  { filename: 'sheets.xlsx', make: () => xlsx(book([tab, 100_000])), refusal: /more than 2,000 sheets/ },
  { filename: 'cells.xls', make: () => xls(5000), refusal: memory },
  { filename: 'lines.csv', make: text(['1,2\r\n', 3e6]), refusal: /more than 2,000,000 lines/ },
  {
    filename: 'ragged.csv',
    make: text(['a,', 16_000], 'a\n', ['b,1\n', 5000]),
    refusal: /more than 20,000,000 cells in one table/,
  },
  { filename: 'tags.docx', make: () => docxTemplate('{{a}}'.repeat(50_000)), refusal: /more than 5,000 tags/ },
  { filename: 'marks.md', make: text(['a] ', 50_000]), refusal: /more than 5,000 brackets/, refusedAs: 'conversion' },
  { filename: 'rows.csv', make: text(['1,2\n', 1.5e6]), refusal: /more than 1,048,576 rows/ },
  { filename: 'columns.csv', make: text(['a,', 2e6], 'a\n1'), refusal: /more than 16,384 columns/ },
  { filename: 'cells.csv', make: text([`${'1,'.repeat(99)}1\n`, 60_000]), refusal: cells },
  {
    filename: 'endless.csv',
    make: text('name,note\nAda,"', ['word ""a"",\n', 1e6]),
    refusal: /quotation mark in row 2 is not closed/,
    code: 'invalid_input',
  },
  { filename: 'pages.pdf', make: () => pdf(20_000, deflateSync(words)), refusal: /more than 5,000 pages/ },
  {
    filename: 'objects.pdf',
    make: () => pdf(1, stream(['0 ', 50e6]), '', '/Type/ObjStm/N 1/First 4'),
    refusal: memory,
  },
  { filename: 'stream.pdf', make: () => pdf(1, stream(words, [' ', 600 * megabyte])), refusal: /more than 256 MB/ },
  {
    filename: 'drawing.pdf',
    make: () => pdf(1, stream([words, 3e6])),
    refusal: /A page of .* more than 32 MB/,
  },
  {
    filename: 'deep.pdf',
    make: () => pdf(1, deflateSync(words), `/Deep${'['.repeat(1e5)}${']'.repeat(1e5)}`),
    ...damaged,
  },
  {
    filename: 'long.md',
    make: text(['*a* *b* *c*\n\n', 150_000]),
    refusal: /more than 1,000,000 lines and marks/,
    refusedAs: 'conversion',
  },
  {
    filename: 'long.txt',
    make: text(['a\n\n', 3e6]),
    refusal: /more than 2,000,000 lines/,
    refusedAs: 'conversion',
  },
  {
    filename: 'headings.md',
    make: text(['a\n--\n', 20_000]),
    refusal: /more than 2,000 underlined headings/,
    refusedAs: 'conversion',
  },
  { filename: 'quotes.md', make: text(['> ', 50_000], 'a'), ...deepMarkdown },
  { filename: 'lists.md', make: text(['- ', 50_000], 'a'), ...deepMarkdown },
  {
    filename: 'indents.md',
    make: text(...Array.from({ length: 1000 }, (_, at) => `${'  '.repeat(at)}- a\n`)),
    ...deepMarkdown,
  },
  { filename: 'brackets.md', make: text(['![', 2000], 'a', ['](b)', 2000]), ...deepMarkdown },
  { filename: 'emphasis.md', make: text(['*a **b ', 1000], 'c', [' b** a*', 1000]), ...deepMarkdown },
  { filename: 'stars.md', make: text(['*', 90_000], 'a', ['*', 90_000]), ...deepMarkdown },
];
