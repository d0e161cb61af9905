import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { changePackage } from '@/lib/documents/package/change-package';
import { openPackage } from '@/lib/documents/package/open-package';
import { elementsIn, textIn } from '@/lib/documents/package/xml-tree';
import { allText } from '@/lib/documents/read/all-text';
import { textsIn } from '@/lib/documents/texts-in';
import { needsSetting } from '../../../support/outside';
import { landscape } from '../../../support/pictures';
import { deckOf, readDeck, written } from '../../write/pptx/decks';
import { linesOf } from '../docx-files';

const place = ([x, y, w, h], tag = 'a:xfrm') =>
  `<${tag}><a:off x="${x * 12700}" y="${y * 12700}"/><a:ext cx="${w * 12700}" cy="${h * 12700}"/></${tag}>`;
const line = (text, properties = '', run = '<a:rPr/>') => `<a:p>${properties}<a:r>${run}<a:t>${text}</a:t></a:r></a:p>`;
const shape = (paragraphs, { box, ph = '', name = 'Shape' } = {}) =>
  `<p:sp><p:nvSpPr><p:cNvPr id="2" name="${name}"/><p:cNvSpPr/><p:nvPr>${ph}</p:nvPr></p:nvSpPr><p:spPr>${box ? place(box) : ''}</p:spPr><p:txBody>${paragraphs}</p:txBody></p:sp>`;
const text = (words, ...box) => shape(line(words), { box });
const title = (words) => shape(line(words), { ph: '<p:ph type="title"/>' });
const frame = (kind, content) =>
  `<p:graphicFrame><p:nvGraphicFramePr/><a:graphic><a:graphicData uri="x/${kind}">${content}</a:graphicData></a:graphic></p:graphicFrame>`;
const picture = (id, y, media = '') =>
  `<p:pic><p:nvPicPr><p:cNvPr id="3" name="P" descr="Hills"/><p:nvPr>${media}</p:nvPr></p:nvPicPr><p:blipFill><a:blip r:embed="${id}"/></p:blipFill><p:spPr>${place([0, y, 200, 100])}</p:spPr></p:pic>`;

/** A cover, and a slide on a title-and-content layout that holds these shapes, under someone else's theme. */
async function read(shapes: (add) => string, { attributes = '', after = '' } = {}) {
  const { file, slides } = await written(deckOf('# A\nText'));
  const changes = changePackage(file);
  const { path } = slides[1];
  const add = (kind, target, content) => {
    if (content) changes.write(target, content, 'application/octet-stream');
    return changes.relate(path, kind, target, !content);
  };
  changes.write('ppt/theme/theme1.xml', '<a:theme name="Office Theme"/>');
  changes.write(path, `<p:sld${attributes}><p:cSld><p:spTree>${shapes(add)}</p:spTree></p:cSld>${after}</p:sld>`);
  const { document, losses, pages } = await readDeck(changes.save());
  const lost = Object.fromEntries(
    losses.filter(({ code }) => code !== 'slide_layout').map(({ code, isContent }) => [code, isContent]),
  );
  return { ...document, losses, lost, pages, texts: document.blocks.flatMap(textsIn) };
}

describe('reading someone else’s deck', () => {
  it('takes bullets from the master, and marks and links from the runs', async () => {
    const { title: name, blocks } = await read((add) => {
      const link = `<a:rPr i="1"><a:hlinkClick r:id="${add('hyperlink', 'https://example.com/?a&b')}"/></a:rPr>`;
      const number = '<a:pPr><a:buAutoNum type="arabicPeriod" startAt="3"/></a:pPr>';
      const body =
        line('one', '', '<a:rPr b="1"/>') +
        line('inner', '<a:pPr lvl="1"/>', link) +
        line('plain', '<a:pPr><a:buNone/></a:pPr>') +
        line('third', number);
      return (
        shape(body, { ph: '<p:ph idx="1"/>' }) +
        title('Topic') +
        shape(line('free'), { box: [56, 495, 99, 20], name: 'Decoration' })
      );
    });
    expect(name).toBe('Deck');
    expect(blocks).toEqual(
      parseMarkdown('# Topic\n- **one**\n  - [*inner*](https://example.com/?a&b)\n\nplain\n\n3. third\n\nfree'),
    );
  });

  it.each([
    ['sldNum', 'Confidential | #', ['Confidential']],
    ['dt', 'Draft · #', ['Draft']],
    ['sldNum', 'Slide # of 12', []],
    ['sldNum', '第#页，共12页', []],
    ['sldNum', 'Page 2', []],
  ])('keeps only the words of a %s placeholder that reads %s', async (type, words, kept) => {
    const field = `</a:t></a:r><a:fld type="${type === 'dt' ? 'datetime1' : 'slidenum'}"><a:t>2</a:t></a:fld><a:r><a:t>`;
    const margin = shape(line(words.replace('#', field)), { ph: `<p:ph type="${type}"/>` });
    expect((await read(() => title('A') + margin + margin)).texts).toEqual(['A', ...kept]);
  });

  const bulletAt = (words, level) => line(words, `<a:pPr lvl="${level}"><a:buChar char="•"/></a:pPr>`);
  const numberAt = (words, level) => line(words, `<a:pPr lvl="${level}"><a:buAutoNum type="arabicPeriod"/></a:pPr>`);
  const linesIn = async (...lines) => linesOf((await read(() => shape(lines.join('')))).blocks);

  it('keeps items of one level side by side when the level above has no item', async () => {
    expect(await linesIn(line('Steps'), numberAt('a', 1), numberAt('b', 1), numberAt('c', 0))).toEqual([
      'Steps',
      '1. a',
      '2. b',
      '1. c',
    ]);
    expect(await linesIn(bulletAt('a', 0), bulletAt('b', 2), bulletAt('c', 2), bulletAt('d', 1))).toEqual([
      '• a',
      '  • b',
      '  • c',
      '  • d',
    ]);
  });

  it('counts on past an indented paragraph, and afresh after one that is level', async () => {
    const under = line('why', '<a:pPr lvl="1"/>');
    expect(await linesIn(numberAt('a', 0), under, numberAt('b', 0), line('Then'), numberAt('c', 0))).toEqual([
      '1. a',
      'why',
      '2. b',
      'Then',
      '1. c',
    ]);
  });

  it('reads columns one after another, a grid by rows, and a group as a whole', async () => {
    const columns = [
      text('6', 0, 450, 900, 30),
      text('5', 500, 200, 400, 200),
      text('4', 500, 150, 400, 40),
      text('3', 0, 200, 400, 200),
      text('2', 0, 150, 400, 40),
      text('1', 0, 100, 900, 30),
    ];
    expect((await read(() => columns.join(''))).texts.join('')).toBe('123456');
    const group = `<p:grpSp><p:nvGrpSpPr/><p:grpSpPr>${place([500, 100, 400, 100])}</p:grpSpPr>${text('3', 0, 9, 5, 5)}${text('2', 0, 0, 5, 5)}</p:grpSp>`;
    const grid = [text('5', 500, 250, 400, 100), text('4', 0, 250, 400, 100), group, text('1', 0, 100, 400, 100)];
    expect((await read(() => grid.join(''))).texts.join('')).toBe('12345');
  });

  it('keeps each key figure with the label below it', async () => {
    const words = ['$452K', 'Revenue', '140', 'Orders', '3.1%', 'Returns'];
    const boxes = words.map((each, at) => text(each, 300 * Math.floor(at / 2), 180 + 64 * (at % 2), 250, 57));
    expect((await read(() => text('Week', 0, 20, 900, 50) + boxes.join(''))).texts).toEqual(['Week', ...words]);
  });

  it('takes a large text box at the top for the title', async () => {
    const large = shape(line('Topic', '', '<a:rPr sz="3200"/>'), { box: [0, 20, 900, 50] });
    expect((await read(() => text('Text', 0, 100, 900, 50) + large)).blocks).toEqual(parseMarkdown('# Topic\nText'));
  });

  it('keeps cells that span columns, and says that those spanning rows were split', async () => {
    const cell = (words, attributes = '') => `<a:tc ${attributes}><a:txBody>${line(words)}</a:txBody></a:tc>`;
    const rows = [
      cell('H', 'gridSpan="2"') + cell('', 'hMerge="1"'),
      cell('a', 'rowSpan="2"') + cell('b'),
      cell('', 'vMerge="1"') + cell('c'),
    ];
    const { blocks, lost } = await read(() =>
      frame('table', `<a:tbl>${rows.map((row) => `<a:tr>${row}</a:tr>`).join('')}</a:tbl>`),
    );
    expect(blocks).toMatchObject([
      {
        rows: [
          ['a', 'b'],
          ['', 'c'],
        ],
        spans: [{ row: 0, column: 0, count: 2 }],
      },
    ]);
    expect(lost).toEqual({ merged_rows: false });
  });

  it('gives SmartArt as a nested list, in the order of its links', async () => {
    const point = (id) => `<dgm:pt modelId="${id}"><dgm:t>${line(id)}</dgm:t></dgm:pt>`;
    const link = (from, to, order) => `<dgm:cxn srcId="${from}" destId="${to}" srcOrd="${order}"/>`;
    const data = `<dgm:dataModel>${point('b')}${point('c')}${point('a')}<dgm:pt modelId="0" type="doc"/>${link(0, 'c', 1)}${link(0, 'a', 0)}${link('a', 'b', 0)}</dgm:dataModel>`;
    const { blocks, lost } = await read((add) =>
      frame('diagram', `<dgm:relIds r:dm="${add('diagramData', 'ppt/diagrams/data1.xml', data)}"/>`),
    );
    expect(blocks).toEqual(parseMarkdown('- a\n  - b\n- c'));
    expect(lost).toEqual({ smart_art: false });
  });

  it('keeps pictures, and names each kind of thing that it leaves out', async () => {
    const { blocks, lost } = await read(
      (add) => {
        const png = add('image', 'ppt/media/a.png', landscape(20, 10).bytes);
        add('comments', 'ppt/comments/comment1.xml', '<p:cmLst><p:cm/></p:cmLst>');
        const drawn = picture(add('image', 'ppt/media/b.emf', 'EMF'), 200);
        return `${picture(png, 0)}${drawn}${picture(png, 400, '<a:videoFile/>')}<p:cxnSp/>${frame('ole', '<p:oleObj/>')}`;
      },
      { after: '<p:timing><p:spTgt spid="3"/></p:timing>' },
    );
    expect(blocks).toMatchObject([{ type: 'image', alt: 'Hills', width: 200, picture: { width: 20 } }]);
    expect(lost).toEqual({
      pictures: true,
      media: true,
      objects: true,
      comments: true,
      shapes: false,
      animations: false,
    });
  });

  it('leaves out a hidden slide, and says which', async () => {
    const { blocks, losses, pages } = await read(() => title('Secret'), { attributes: ' show="0"' });
    expect([blocks, pages]).toEqual([[], 2]);
    expect(losses.at(-1)).toMatchObject({ isContent: true, message: { en: '1 hidden slide was left out (slide 2).' } });
  });

  it('names the file and the part when a slide is missing', async () => {
    const { file, slides } = await written(deckOf('# A\nText'));
    const changes = changePackage(file);
    changes.remove(slides[1].path);
    await expect(readDeck(changes.save())).rejects.toThrow(/deck.pptx is damaged.*slide2.xml is missing/);
  });
});

const corpus = needsSetting('OCTAVO_CORPUS');

describe.skipIf(!corpus)('reading real decks', () => {
  it('gives every run of text on their slides and notes, with no loss of content', async () => {
    const names = readdirSync(join(corpus, 'slides')).filter((name) => name.endsWith('.pptx'));
    expect(names.length).toBeGreaterThan(0);
    for (const filename of names) {
      const bytes = readFileSync(join(corpus, 'slides', filename));
      const { document, losses } = await readDeck(bytes);
      const file = openPackage({ filename, bytes }, 'pptx');
      const parts = file.entries.filter(({ name }) => /(slides|notesSlides)\/\w+\.xml$/.test(name));
      const runs = parts.flatMap(({ name }) => elementsIn(file.xml(name), 'a:r'));
      for (const run of runs) expect(allText(document), filename).toContain(textIn(run).trim());
      expect(losses.filter(({ isContent }) => isContent)).toEqual([]);
    }
  });
});
