import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { checkJoined, fingerprint } from '@/lib/documents/join/check-joined';
import { joinFiles } from '@/lib/documents/join/join-files';
import { readLines } from '@/lib/documents/office/read-lines';
import { rewriteZip } from '@/lib/documents/write/rewrite-zip';
import { writeDocument } from '@/lib/documents/write/write-document';
import { readBack } from '../reopen';
import { chinesePolicy, chineseReport } from '../samples';
import { field, inTurn, letterTo, paragraph, partsOf, run, section, wordFile } from './word-files';

const join = (format, files) => joinFiles(format, inTurn(files));
const written = (format) =>
  Promise.all(
    [chineseReport, { ...chinesePolicy, subtitle: '试行' }, chineseReport].map(
      async (each) => (await writeDocument(each, format)).bytes,
    ),
  );
const all = (xml, pattern) => [...xml.matchAll(pattern)].map(([, value]) => value);
const change = (bytes, part, from, to) =>
  rewriteZip(bytes, { xml: (path, xml) => (part.test(path) ? xml.replace(from, to) : xml) });

describe('joinFiles', () => {
  it.each(['docx', 'pptx'])('keeps every block and chart of %s files, each chart in its own part', async (format) => {
    const files = await written(format);
    const { bytes, notices } = await join(format, files);
    const blocks = async (file) =>
      (await readBack(file, format)).parts.filter(({ type }) => ['chart', 'table', 'item'].includes(type));
    const charts = (file) => Object.keys(partsOf(file)).filter((name) => /charts\/chart\d+\.xml$/.test(name));
    expect(await blocks(bytes)).toEqual((await Promise.all(files.map(blocks))).flat());
    expect(charts(bytes)).toHaveLength(files.flatMap(charts).length);
    expect(notices).toEqual([]);
  });

  it('gives each document its own ids and bookmarks', async () => {
    const parts = partsOf(
      (
        await join(
          'docx',
          ['Ann', 'Bo', 'Cy'].map((name) => letterTo(name)),
        )
      ).bytes,
    );
    const ids = (pattern) => new Set(all(parts['word/document.xml'], pattern));
    expect(ids(/paraId="(\w+)"/g).size).toBe(3);
    expect(ids(/<w:bookmarkStart[^>]* w:id="(\w+)"/g).size).toBe(6);
    expect(ids(/<w:bookmarkStart[^>]* w:name="(\w+)"/g).size).toBe(6);
    expect(ids(/<w:footnoteReference[^>]* w:id="(\w+)"/g).size).toBe(6);
    expect([...ids(/<w:commentRangeEnd w:id="(\w+)"/g)]).toEqual(all(parts['word/comments.xml'], / w:id="(\w+)"/g));
  });

  it('stores a header once for the documents that share it', async () => {
    const { bytes } = await join(
      'docx',
      ['Ann', 'Bo', 'Ann'].map((name) => letterTo(name)),
    );
    expect(all(Object.values(partsOf(bytes)).join(''), /Header of (\w+)/g)).toEqual(['Ann', 'Bo']);
  });

  it('leaves text that looks like markup alone', async () => {
    const text = `$& $1 r:id="x" w14:paraId="1" NUMPAGES &lt;w:p&gt;`;
    const { bytes } = await join('docx', [letterTo('Ann'), letterTo(text)]);
    expect(partsOf(bytes)['word/document.xml']).toContain(`Dear ${text}<`);
  });

  it.each([
    ['join_page_total', wordFile(paragraph(field('NUMPAGES')) + section('', '<w:pgNumType w:start="0"/>'))],
    ['join_blank_pages', wordFile(paragraph(run('A')) + section(), { settings: '<w:evenAndOddHeaders/>' })],
    [
      'join_endnotes',
      wordFile(paragraph('<w:r><w:endnoteReference w:id="1"/></w:r>'), {
        endnotes: `<w:endnote w:id="1">${paragraph(run('A'))}</w:endnote>`,
      }),
    ],
    [
      'join_note_numbers',
      change(letterTo('Ann'), /document.xml$/, '<w:type', '<w:footnotePr><w:numFmt w:val="ganada"/></w:footnotePr>$&'),
    ],
  ])('says what cannot be kept for each document: %s', async (code, file) => {
    expect((await join('docx', [file, file])).notices).toMatchObject([{ code }]);
  });

  it('gives each slide its own id, and a place in a section', async () => {
    const [plain] = await written('pptx');
    const own = all(partsOf(plain)['ppt/presentation.xml'], /<p:sldId id="(\d+)"/g).map(
      (id) => `<p14:sldId id="${id}"/>`,
    );
    const sections = `<p:extLst><p:ext uri="x"><p14:sldIdLst xmlns:p14="x">${own.join('')}</p14:sldIdLst></p:ext></p:extLst>`;
    const deck = change(plain, /presentation.xml$/, '</p:presentation>', `${sections}$&`);
    const xml = partsOf((await join('pptx', [deck, deck])).bytes)['ppt/presentation.xml'];
    const ids = all(xml, /<p:sldId id="(\d+)"/g);
    expect(new Set(ids).size).toBe(2 * own.length);
    expect(all(xml, /<p14:sldId id="(\d+)"/g)).toEqual(ids);
  });

  it('says when slide numbers cannot restart and comments are left out', async () => {
    const drawn = change((await written('pptx'))[0], /slideLayouts/, /<p:ph type="sldNum"[^>]*>/, '');
    const comments = '<Relationship Id="c" Type="x/comments" Target="../presProps.xml"/>';
    const deck = change(drawn, /slide1.xml.rels/, '</Relationships>', `${comments}$&`);
    expect((await join('pptx', [deck, deck])).notices).toMatchObject([
      { code: 'join_comments' },
      { code: 'join_slide_numbers' },
    ]);
  });

  it('numbers only the headings that their own document numbered', async () => {
    const [plain, numbered] = await written('docx');
    const headings = async (file) =>
      (await readBack(file, 'docx')).parts.filter(
        ({ type, text }) => type === 'heading' && ![chineseReport.title, chinesePolicy.title].includes(text),
      );
    for (const files of [
      [plain, numbered],
      [numbered, plain],
    ]) {
      expect(await headings((await join('docx', files)).bytes)).toEqual(
        (await Promise.all(files.map(headings))).flat(),
      );
    }
  });

  it('keeps the pages of PDFs in order, and their fonts once', async () => {
    const files = await written('pdf');
    const { bytes } = await join('pdf', files);
    const text = async (file) => (await readLines(file)).pages.flat().join('');
    const singles = await Promise.all(files.map(async (file) => text((await join('pdf', [file])).bytes)));
    expect(singles[1]).toContain(chinesePolicy.title);
    expect(await text(bytes)).toBe(singles.join(''));
    const fonts = (file) => all(Buffer.from(file).toString('latin1'), /(\/FontFile2)/g).length;
    const alone = async (file) => fonts((await join('pdf', [file])).bytes);
    expect(fonts(bytes)).toBeGreaterThan(0);
    expect(fonts(bytes)).toBe((await alone(files[0])) + (await alone(files[1])));
  });

  it('keeps a link between two pages of a PDF inside its own document', async () => {
    const source = await PDFDocument.create();
    const [from, to] = [source.addPage(), source.addPage()];
    from.node.addAnnot(source.context.register(source.context.obj({ Subtype: 'Link', Dest: [to.ref, 'Fit'] })));
    const file = await source.save();
    const pages = (await PDFDocument.load((await join('pdf', [file, file])).bytes)).getPages();
    expect(pages[2].node.Annots().lookup(0).get(PDFName.of('Dest')).get(0)).toBe(pages[3].ref);
  });

  it.each(['docx', 'pptx', 'pdf'])('names the %s file that is damaged, and refuses to join none', async (format) => {
    const [file] = await written(format);
    await expect(join(format, [file, file.subarray(0, 900)])).rejects.toThrow(/^File 2 cannot be joined: /);
    await expect(join(format, [])).rejects.toThrow(/no files to join/);
  });

  it('refuses files of another template or format', async () => {
    const [[document], [deck]] = [await written('docx'), await written('pptx')];
    await expect(join('docx', [document, letterTo('Ann')])).rejects.toThrow(/File 2.*same template/);
    await expect(join('docx', [deck])).rejects.toThrow(/not a Word document/);
    await expect(join('pptx', [deck, change(deck, /presentation.xml$/, 'sldSz cx="', '$&1')])).rejects.toThrow(
      /slide size/,
    );
  });
});

describe('checkJoined', () => {
  const prints = (format, files) => Promise.all(files.map((file) => fingerprint(format, file)));

  it.each([
    ['body', /document.xml$/, 'Dear Bo', 'Dear Ann'],
    ['header', /header/, 'of Bo', 'of Ann'],
    ['footnote', /footnotes/, 'About Bo', 'About Ann'],
    ['comment', /comments/, 'Ask Bo', 'Ask Ann'],
    ['inherited header', /document.xml$/, /(Dear Bo.*?)<w:headerReference[^>]*>/, '$1'],
  ])('names the file whose %s is wrong', async (_, part, from, to) => {
    const files = [letterTo('Ann'), letterTo('Bo')];
    const damaged = change((await join('docx', files)).bytes, part, from, to);
    await expect(checkJoined('docx', damaged, await prints('docx', files))).rejects.toThrow(/the text of file 2/);
  });

  it('notices decks in the wrong order', async () => {
    const [first, second] = await written('pptx');
    const { bytes } = await join('pptx', [second, first]);
    await expect(checkJoined('pptx', bytes, await prints('pptx', [first, second]))).rejects.toThrow(/text of file 1/);
  });

  it.each(['docx', 'pptx', 'pdf'])(
    'notices a %s file that is left out, and a result that is cut short',
    async (format) => {
      const files = await written(format);
      const { bytes } = await join(format, files.slice(1));
      await expect(checkJoined(format, bytes, await prints(format, files))).rejects.toThrow(/where its files have/);
      await expect(checkJoined(format, bytes.subarray(0, 900), [])).rejects.toThrow(/does not open/);
    },
  );
});
