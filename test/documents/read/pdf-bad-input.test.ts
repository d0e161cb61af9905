import { describe, expect, it } from 'vitest';
import { landscape } from '@/test/support/pictures';
import { drawPdf, handwrittenPdf, open, outline, type Pdf, readDrawn } from './pdf-files';

const words = (pdf: Pdf) => pdf.text('The stock was counted twice.', 60, 200);
const scan = (pdf: Pdf) => pdf.image(Buffer.from(landscape(60, 85).bytes), 0, 0, { width: 595 });

function chineseFont(encoding: string, ordering = 'GB1'): string {
  const descriptor = '<</Type/FontDescriptor/FontName/STSong-Light/Flags 6/FontBBox[0 -200 1000 900]/ItalicAngle 0>>';
  const system = `/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>`;
  const inner = `<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light${system}/FontDescriptor ${descriptor}/W[1 95 500 814 907 500]>>`;
  return `<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/${encoding}/DescendantFonts[${inner}]>>`;
}

describe('a PDF that cannot be read', () => {
  it.each([
    ['', 'paper.pdf is empty'],
    ['name,amount\n', 'paper.pdf is not a PDF.'],
    ['PK\x03\x04', 'paper.pdf is not a PDF but a ZIP archive'],
    ['%PDF-1.4\nnothing\n%%EOF', 'paper.pdf is damaged'],
  ])('names what %j is', async (content, message) => {
    await expect(open(Buffer.from(content, 'latin1'))).rejects.toThrow(message);
  });

  it('says that it is cut short, also after an earlier revision', async () => {
    const bytes = await drawPdf(words);
    await expect(open(bytes.subarray(0, -200))).rejects.toThrow('paper.pdf is damaged (it is cut short)');
    await expect(open(Buffer.concat([bytes, Buffer.from('9 0 obj\n<<')]))).rejects.toThrow('cut short');
  });

  it('never gives part of a damaged page as if it were all', async () => {
    const bytes = await drawPdf(words);
    const start = bytes.indexOf('stream\n') + 60;
    await expect(open(bytes.fill(7, start, start + 12))).rejects.toThrow('paper.pdf is damaged');
  });

  it.each(['1.4', '1.7', '1.7ext3'] as const)(
    'needs a password only if opening it does (version %s)',
    async (pdfVersion) => {
      await expect(readDrawn(words, { pdfVersion, userPassword: 'secret' })).rejects.toThrow(
        'paper.pdf is encrypted, and needs a password',
      );
      expect(await readDrawn(words, { pdfVersion, ownerPassword: 'secret' })).toMatchObject({
        lines: ['The stock was counted twice.'],
        losses: [],
      });
    },
  );

  it('says that it is scanned, even with the scanner’s stamp in the margin', async () => {
    await expect(readDrawn(scan)).rejects.toThrow(/paper\.pdf is scanned.*OCR/);
    await expect(
      readDrawn((pdf) => scan(pdf).text('Scanned by an app', 400, 820, { lineBreak: false })),
    ).rejects.toThrow('is scanned');
  });

  it('names the scanned pages among others, but not a blank one', async () => {
    const { losses, lines } = await readDrawn((pdf) => scan(scan(words(pdf).addPage()).addPage().addPage()));
    expect(lines).toEqual(['The stock was counted twice.', '![]', '![]']);
    expect(losses).toMatchObject([
      { code: 'scanned_pages', isContent: true, message: { en: expect.stringContaining('pages 2, 4') } },
    ]);
  });

  it('warns that text laid over a scan may be misread', async () => {
    const { codes, lines } = await readDrawn((pdf) => words(scan(pdf).addContent('3 Tr')));
    expect({ codes, lines }).toEqual({ codes: ['recognised_text'], lines: ['The stock was counted twice.'] });
  });
});

describe('a Chinese font that is not embedded', () => {
  const show = (hex: string) => `BT /F 12 Tf 60 600 Td <${hex}> Tj ET`;

  it.each([
    ['UniGB-UCS2-H', '5408540c00200041003100205586'],
    ['UniGB-UTF16-H', '5408540c00200041003100205586'],
    ['GBK-EUC-H', 'bacfcdac2041312086b4'],
  ])('is read through %s', async (encoding, hex) => {
    const { document, losses } = await open(handwrittenPdf(show(hex), chineseFont(encoding)));
    expect({ lines: outline(document.blocks), losses }).toEqual({ lines: ['合同 A1 喆'], losses: [] });
  });

  it('gives the character where the file names the radical that looks the same', async () => {
    const { document } = await open(handwrittenPdf(show('589e2ed32f08'), chineseFont('UniGB-UCS2-H')));
    expect(outline(document.blocks)).toEqual(['增长人']);
  });

  it('has no space put in where its lines wrap', async () => {
    const line = `<${'5408540c'.repeat(19)}> Tj`;
    const { document } = await open(
      handwrittenPdf(`BT /F 12 Tf 18 TL 70 600 Td ${line} T* ${line} T* <3002> Tj ET`, chineseFont('UniGB-UCS2-H')),
    );
    expect(document).toMatchObject({ language: 'zh', blocks: [{ content: [{ text: `${'合同'.repeat(38)}。` }] }] });
  });

  it.each([
    ['ETen-B5-H', 'CNS1'],
    ['Identity-H', 'GB1'],
    ['Identity-H', 'Identity'],
  ])('is reported when %s of %s gives no characters', async (encoding, ordering) => {
    const font = chineseFont(encoding, ordering);
    await expect(open(handwrittenPdf(show('0a580b50'), font))).rejects.toThrow(
      /paper\.pdf has text that cannot be extracted.*OCR/,
    );
    const { losses } = await open(
      handwrittenPdf(`${show('0a580b50')} BT /H 12 Tf 60 500 Td (Readable words) Tj ET`, font),
    );
    expect(losses).toMatchObject([{ code: 'unreadable_text', isContent: true }]);
  });
});
