import { describe, expect, it } from 'vitest';
import { asSlides } from '@/lib/documents/convert/as-slides';
import { splitTables } from '@/lib/documents/convert/split-tables';
import { printedPart, unprinted } from '@/lib/documents/convert/unprinted';
import { withoutComments } from '@/lib/documents/convert/without-comments';
import { readFile } from '@/lib/documents/read/read-file';
import { writeDocument } from '@/lib/documents/write/write-document';
import { paragraph, run, wordFile } from '../join/word-files';
import { linesOf, link } from '../read/docx-files';
import { table } from '../write/docx/written';

async function open(filename, content) {
  const file = { filename, bytes: Buffer.from(content) };
  return { ...(await readFile(file)), file };
}
const holding = (blocks, losses = []) => ({ document: { title: '', language: 'en', blocks }, pages: null, losses });

describe('a PDF that LibreOffice prints', () => {
  it('needs review for its tracked changes, and is not blamed for the words that they break up', async () => {
    const deleted = '<w:del><w:r><w:delText>900</w:delText></w:r></w:del>';
    const opened = await open('a.docx', wordFile(paragraph(run('It costs ') + deleted + run('1200'))));
    expect(unprinted(opened)).toMatchObject([{ isContent: true, message: { en: expect.stringContaining('markup') } }]);
    expect(printedPart(opened).blocks).toEqual([]);
  });

  it('lacks the pictures that the file only links to', async () => {
    const picture = '<w:r><w:drawing><wp:inline><a:blip r:link="far"/></wp:inline></w:drawing></w:r>';
    const links = link('far', 'image', 'chart.png', 'TargetMode="External"');
    const opened = await open('a.docx', wordFile(paragraph(run('See') + picture), {}, links));
    expect(unprinted(opened)).toMatchObject([{ code: 'pictures', isContent: true }]);
  });

  it('is not expected to show the data behind a chart', () => {
    const [data, words] = [
      table([
        ['', 'Sales'],
        ['May', '4.8'],
      ]),
      table([['Name', 'Town']]),
    ];
    data.columns[1].align = 'right';
    expect(printedPart(holding([data, words], [{ code: 'chart_as_table' }])).blocks).toEqual([words]);
    expect(printedPart(holding([data, words])).blocks).toEqual([data, words]);
  });
});

describe('a table that is too wide', () => {
  const figures = Array.from({ length: 30 }, (_, at) => `${at},000,000`);
  const titles = ['No.', 'Name', 'Pay', ...Array(29).fill('')];
  const wide = table([titles, ['1', 'Li', ...figures]], {
    total: ['Total', '', ...figures],
    spans: [{ row: 0, column: 2, count: 30 }],
  });

  it.each(['docx', 'pdf', 'pptx'] as const)('becomes parts that fit in %s, each naming its rows', async (format) => {
    const { document, losses } = splitTables(holding([wide]), format, {});
    expect(document.blocks.flatMap(({ rows }) => rows[0].slice(2))).toEqual(figures);
    expect(document.blocks.flatMap(({ total }) => total.slice(2))).toEqual(figures);
    for (const { columns, rows } of document.blocks)
      expect([...rows[0].slice(0, 2), columns[2].title]).toEqual(['1', 'Li', 'Pay']);
    expect(losses).toMatchObject([{ code: 'split_tables', isContent: false }]);
    expect((await writeDocument(document, format)).notices).toEqual([]);
  });

  it('stays whole in a workbook', () => {
    expect(splitTables(holding([wide]), 'xlsx', {}).document.blocks).toEqual([wide]);
  });
});

describe('a Markdown file', () => {
  it('keeps its comments off the page, but not those in code', async () => {
    const opened = await open(
      'a.md',
      'Pay <!-- too low? -->now\n\n<!--\nold\n\nterms\n-->\n\n```\n<!-- a -->\n```\n\n`<!-- b -->`',
    );
    const { document, losses } = await withoutComments(opened, opened.file);
    expect(linesOf(document.blocks)).toEqual(['Pay now', '<!-- a -->', '<!-- b -->']);
    expect(losses).toMatchObject([{ message: { en: expect.stringContaining('2 comments') } }]);
  });

  it('lets no struck, raised or linked word of a subtitle be misread', async () => {
    const { document, file } = await open('a.md', '# A\n~~5~~ 4 m<sup>2</sup>, [map](https://a.com)\n\n---\n\n## B');
    expect(asSlides(document, file).subtitle).toBe('~~5~~ 4 m², map (https://a.com)');
  });

  it('has its comments as notes when no rule parts it, and its labels as labels', async () => {
    const text = '# T\n\n_S_ <!-- subtitle -->\n\n## A\n- a\n<!-- one\n\ntwo -->\n\nB\n-\n\nb <!-- three -->';
    const { document, file } = await open('a.md', text);
    const { title, subtitle, blocks } = asSlides(document, file);
    expect([title, subtitle, ...linesOf(blocks)]).toEqual(['T', 'S', '# A', '• a', '<notes>', '# B', 'b', '<notes>']);
    expect(blocks[2].text).toBe('one\n\ntwo');
  });

  it('shows none of our own labels on a slide', async () => {
    const { document, file } = await open('a.md', '# T\n\n_S_ <!-- subtitle -->\n\n---\n\n## A');
    const { subtitle, blocks } = asSlides(document, file);
    expect([subtitle, ...linesOf(blocks)]).toEqual(['S', '## A']);
  });

  it('is parted into slides after its front matter, whose settings are on no slide', async () => {
    const text =
      '---\nmarp: true\n---\n<!-- _class: lead -->\n\n# Launch\nMarch\n\n---\n\n## Aims\n- a\n\n---\n\n- b\n';
    const { document, file } = await open('a.md', text);
    const { title, subtitle, blocks } = asSlides(document, file);
    expect([title, subtitle]).toEqual(['Launch', 'March']);
    expect(linesOf(blocks)).toEqual(['<notes>', '<notes>', '## Aims', '• a', '<break>', '• b']);
  });
});
