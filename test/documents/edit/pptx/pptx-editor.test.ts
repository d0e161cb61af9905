import { strToU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { writeDocument } from '@/lib/documents/write/write-document';
import { pptxTemplate } from '../../../support/templates';
import { gallery } from '../../gallery';
import { changedParts, edited, outline, partsOf } from '../text/edited';

const edit = (op, what, more) => ({ op, what, ...more });
const outlineAfter = async (bytes, edits) => outline((await edited(bytes, edits)).bytes);
const three = pptxTemplate('One', 'Two', 'Three');

function withChanges(bytes, ...changes) {
  const [parts, texts] = [unzipSync(bytes), partsOf(bytes)];
  for (const [name, from, to] of changes) {
    texts[name] = texts[name].replace(from, to);
    parts[name] = strToU8(texts[name]);
  }
  return zipSync(parts);
}

let deck;
beforeAll(async () => {
  const { document, look } = gallery.find(({ name }) => name === 'deck-brand-en');
  deck = (await writeDocument(document, 'pptx', look)).bytes;
});

describe('slides', () => {
  it('adds one slide to three, and leaves the three unchanged', async () => {
    const { bytes } = await edited(three, edit('insert', 'slide', { after: 1, title: 'R&D', text: '- a\n  - b' }));
    expect(await outline(bytes)).toMatch(/One\nslide 2\n.*R&D\n.*- a\n.* {3}- b\nslide 3\n.*Two\nslide 4\n.*Three$/);
    expect(changedParts(three, bytes)).toEqual([
      '[Content_Types].xml',
      'ppt/_rels/presentation.xml.rels',
      'ppt/presentation.xml',
      'ppt/slides/_rels/slide4.xml.rels',
      'ppt/slides/slide4.xml',
    ]);
  });

  it('fills the placeholders of the layout that fits, with a number and notes', async () => {
    const { bytes, parts } = await edited(
      deck,
      edit('insert', 'slide', { after: 1, title: 'Risks', text: 'a\nb', notes: 'Be brief' }),
    );
    const path = changedParts(deck, bytes).find((name) => /slides\/slide/.test(name));
    const layout = /slideLayout\d+\.xml/.exec(parts[path.replace(/slide\d+\.xml/, '_rels/$&.rels')])[0];
    expect(parts[`ppt/slideLayouts/${layout}`]).toContain('type="obj"');
    expect(parts[path]).toMatch(/<p:ph type="title"\/>.*<p:ph idx="1"\/>.*type="sldNum".*<a:t>2</);
    expect(await outline(bytes)).toMatch(/slide 2\n.*title: Risks\n.*- a\n.*- b\n {2}notes: Be brief\n/);
  });

  it('leaves no chart, workbook, picture or notes of a deleted slide behind', async () => {
    const slides = (await outline(deck))
      .split(/^slide /m)
      .filter((slide) => /\(chart\)|\(picture\)|notes:/.test(slide));
    const { parts } = await edited(
      deck,
      slides.map((slide) => edit('delete', 'slide', { at: Number.parseInt(slide, 10) })),
    );
    const count = (all, kind) => Object.keys(all).filter((name) => kind.test(name)).length;
    const kinds = [/charts\//, /embeddings\//, /notesSlides\//];
    expect(kinds.map((kind) => count(partsOf(deck), kind))).not.toContain(0);
    expect(kinds.map((kind) => count(parts, kind))).toEqual([0, 0, 0]);
    expect(count(parts, /media\//)).toBe(count(partsOf(deck), /media\//) - 1);
  });

  it('keeps sections, custom shows and links right', async () => {
    const section = (name, ...ids) =>
      `<p14:section name="${name}"><p14:sldIdLst>${ids.map((id) => `<p14:sldId id="${id}"/>`).join('')}</p14:sldIdLst></p14:section>`;
    const show =
      '<p:custShowLst><p:custShow name="s" id="0"><p:sldLst><p:sld r:id="slidesslide2xml"/></p:sldLst></p:custShow></p:custShowLst>';
    const sections = `<p:extLst><p:ext uri="x"><p14:sectionLst xmlns:p14="urn:x">${section('A', 256, 257)}${section('B', 258)}</p14:sectionLst></p:ext></p:extLst>`;
    const linked = withChanges(
      three,
      ['ppt/presentation.xml', '</p:presentation>', `${show}${sections}$&`],
      ['ppt/slides/slide1.xml', '<a:t>', '<a:rPr><a:hlinkClick r:id="jump"/></a:rPr>$&'],
      [
        'ppt/slides/_rels/slide1.xml.rels',
        '</Relationships>',
        '<Relationship Id="jump" Type="x/slide" Target="slide2.xml"/>$&',
      ],
    );
    const { parts, codes } = await edited(linked, [
      edit('delete', 'slide', { at: 'Two' }),
      edit('insert', 'slide', { before: 1, title: 'Zero' }),
      edit('move', 'slide', { at: 1, after: 3 }),
    ]);
    expect(parts['ppt/presentation.xml']).toContain(section('A', 259) + section('B', 258, 256));
    expect(Object.entries(parts).join()).not.toMatch(/slide2|jump/);
    expect(codes).toEqual(['link_removed']);
  });

  it('rewrites a title and notes, and finds text in the notes', async () => {
    const text = await outlineAfter(deck, [
      edit('rewrite', 'slide', { at: 1, title: 'Sun', notes: 'Greet them' }),
      { op: 'replace', find: 'Greet', with: 'Thank' },
    ]);
    expect(text.split('slide 2')[0]).toMatch(/title: Sun\n.*notes: Thank them/s);
  });

  it('refuses to delete them all, or to change a deck with a password', async () => {
    await expect(edited(pptxTemplate('One'), edit('delete', 'slide', { at: 1 }))).rejects.toThrow('no slide');
    const locked = withChanges(three, [
      'ppt/presentation.xml',
      '</p:presentation>',
      '<p:modifyVerifier hashData="x"/>$&',
    ]);
    await expect(edited(locked, edit('delete', 'slide', { at: 1 }))).rejects.toThrow('password');
  });

  it('says when the agenda is out of date, and when text stays in a chart', async () => {
    expect((await edited(deck, edit('rewrite', 'slide', { at: 'The choice', title: 'Options' }))).codes).toContain(
      'contents_outdated',
    );
    const chart = Object.keys(partsOf(deck)).find((name) => /charts\/chart/.test(name));
    const named = withChanges(deck, [chart, /<c:v>[^<]*/, '<c:v>Agenda']);
    const { notices } = await edited(named, { op: 'replace', find: 'Agenda', with: 'Topics' });
    expect(notices).toContainEqual({ code: 'text_remains', message: expect.stringContaining('a chart') });
  });
});

describe('text on a slide', () => {
  const list = pptxTemplate(['a', 'b', 'c'], 'd');

  it('is inserted, moved, rewritten and deleted by the outline’s numbers', async () => {
    const text = await outlineAfter(list, [
      edit('insert', 'paragraph', { slide: 1, text: 'x' }),
      edit('move', 'paragraph', { at: 3, before: 1 }),
      edit('move', 'paragraph', { at: 2, after: 4 }),
      edit('rewrite', 'paragraph', { at: 4, text: 'D' }),
      edit('delete', 'paragraph', { at: 1 }),
    ]);
    expect(text).toBe('slide 1\n  [1] c\n  [2] x\nslide 2\n  [3] D\n  [4] b');
    await expect(edited(list, edit('delete', 'paragraph', { slide: 2, at: 1 }))).rejects.toThrow(
      'they run from 4 to 4',
    );
  });

  it('gives notice only when it no longer fits', async () => {
    const add = async (count) =>
      (await edited(list, edit('insert', 'paragraph', { slide: 1, text: 'Words\n'.repeat(count) }))).codes;
    expect([await add(3), await add(30)]).toEqual([[], ['slide_overflow']]);
  });

  it('is not taken from under its animation', async () => {
    const timing = '<p:timing><p:spTgt spid="2"><p:txEl><p:pRg st="2" end="2"/></p:txEl></p:spTgt></p:timing>';
    const animated = withChanges(list, ['ppt/slides/slide1.xml', '</p:sld>', `${timing}$&`]);
    await expect(edited(animated, edit('delete', 'paragraph', { at: 1 }))).rejects.toThrow('animat');
  });

  it('is formatted in the schema’s order', async () => {
    const settings = {
      at: 'b',
      font: '黑体',
      color: '112233',
      bold: true,
      size: 20,
      align: 'center',
      line_spacing: 1.5,
    };
    expect((await edited(list, edit('format', 'text', settings))).parts['ppt/slides/slide1.xml']).toContain(
      '<a:pPr algn="ctr"><a:lnSpc><a:spcPct val="150000"/></a:lnSpc></a:pPr><a:r><a:rPr b="1" sz="2000"><a:solidFill><a:srgbClr val="112233"/></a:solidFill><a:latin typeface="黑体"/><a:ea typeface="黑体"/></a:rPr><a:t>b<',
    );
  });
});

describe('a table on a slide', () => {
  it('keeps the count of a merged cell’s rows', async () => {
    const merged = withChanges(
      pptxTemplate({
        table: [
          ['H', 'H'],
          ['East', 'a'],
          ['^', 'b'],
        ],
      }),
      ['ppt/slides/slide1.xml', /<a:tc>(?=<a:txBody><a:bodyPr\/><a:p><a:r><a:t>East)/, '<a:tc rowSpan="2">'],
      ['ppt/slides/slide1.xml', /<a:tc>(?=<a:txBody><a:bodyPr\/><a:p><a:r><a:t>\^)/, '<a:tc vMerge="1">'],
    );
    const added = await edited(merged, edit('insert', 'row', { after: 2, cells: ['', 'x'] }));
    expect(added.parts['ppt/slides/slide1.xml'].match(/(?:rowSpan|vMerge)="\d"/g)).toEqual([
      'rowSpan="3"',
      'vMerge="1"',
      'vMerge="1"',
    ]);
    expect(await outlineAfter(merged, edit('delete', 'row', { at: 2 }))).toMatch(/row 2: East \| b$/);
  });

  it('keeps the strong rule just above the total', async () => {
    const rules = (parts) =>
      Object.values(parts)
        .join()
        .match(/<a:tr .*?<\/a:tr>/g)
        .map((row) => /<a:lnB.*?<\/a:lnB>/.exec(row)[0]);
    const before = rules(partsOf(deck));
    const { parts } = await edited(deck, edit('insert', 'row', { cells: ['West', '1', '2'] }));
    expect(before.at(-2)).not.toBe(before[1]);
    expect(rules(parts)).toEqual(before.toSpliced(1, 0, before[1]));
  });
});

describe('a deck that Octavo wrote', () => {
  const newSlideXml = async (text) => {
    const { bytes, parts, codes } = await edited(deck, edit('insert', 'slide', { after: 4, title: 'Risks', text }));
    expect(codes).toEqual([]);
    return parts[changedParts(deck, bytes).find((name) => /slides\/slide/.test(name))];
  };

  it('sets a few lines large on a card, and many as the layout does', async () => {
    expect(await newSlideXml('- Churn\n- Rates')).toMatch(/val="bg2".*val="accent1".*anchor="ctr".*sz="2800".*Churn/);
    const full = await newSlideXml('- A line that says rather more than a few words do\n'.repeat(8));
    expect(full).not.toMatch(/val="bg2"|sz="2[48]00"/);
  });

  it('names the section above the title of a new or moved slide, and keeps the thanks last', async () => {
    const text = await outlineAfter(deck, [
      edit('insert', 'slide', { title: 'Risks', text: 'Few' }),
      edit('move', 'slide', { at: 'Three things have changed', after: 10 }),
    ]);
    const slides = text.split(/^slide /m);
    expect(slides.at(-1)).toContain('title: Thank you');
    expect(slides.at(-2)).toMatch(/title: Risks.*\] The plan/s);
    expect(slides.find((each) => each.includes('Three things'))).toContain('] The choice');
  });
});
