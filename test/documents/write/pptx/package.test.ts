import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkPackage } from '@/lib/documents/package/check-package';
import { openPackage } from '@/lib/documents/package/open-package';
import { slidesToBlocks } from '@/lib/documents/write/pptx/slides-to-blocks';
import { needsProgram } from '../../../support/outside';
import { logo } from '../../../support/pictures';
import { englishDeck } from '../../gallery/studies';
import { awkwardCharts } from '../../samples';
import { deckOf, variedDeck, written } from './decks';

const charts = ['bar', 'column', 'line', 'pie'].map((kind) => ({
  type: 'chart',
  kind,
  title: 'R&D <A>',
  categories: ['R&D', '<b>'],
  series: [{ name: '"A" & B', values: [5, 0] }],
  categoryAxis: 'x < y',
  valueAxis: '$&',
  format: { decimals: 0 },
}));
const everything = {
  ...variedDeck,
  blocks: [...englishDeck.blocks, ...awkwardCharts.blocks, ...charts, ...variedDeck.blocks],
};

describe('a deck’s file', () => {
  it.each(['business', 'academic', 'official'])(
    'is sound in the %s theme, and fills only placeholders of its layouts',
    async (theme) => {
      const { bytes, file, slides, notices } = await written(everything, { theme, logo: logo() });
      expect(checkPackage(bytes)).toEqual([]);
      expect(notices.map(({ code }) => code)).not.toContain('slide_overflow');
      expect(new Set(slides.map(({ layout }) => layout)).size).toBe(12);
      for (const { xml, layoutPath } of slides) {
        const tags = xml.match(/<p:ph[^>]*>/g);
        expect(tags.join()).toMatch(/"(title|ctrTitle)"/);
        expect(new Set(tags).size).toBe(tags.length);
        for (const tag of tags) expect(file.text(layoutPath)).toContain(tag);
      }
    },
  );

  it('is sound with notes on two slides and R&D as the issuer, and gives the notes master its place and a theme', async () => {
    const blocks = slidesToBlocks(
      ['A', 'B'].map((title) => ({ title, content: 'Text', notes: `R&D <${title}>\u0007` })),
    );
    const { bytes, file } = await written(deckOf(blocks, { issuer: 'R&D' }));
    expect(checkPackage(bytes)).toEqual([]);
    expect(file.text('ppt/notesSlides/notesSlide3.xml')).toContain('<a:t>R&amp;D &lt;B&gt;</a:t>');
    expect(file.text(file.main)).toMatch(/<\/p:sldMasterIdLst><p:notesMasterIdLst>.*<p:sldIdLst>/);
    expect(file.relationships(file.companion('notesMaster'))).toMatchObject([{ target: 'ppt/theme/theme2.xml' }]);
  });

  it('has no notes master when it has no notes', async () => {
    const { bytes, file } = await written(deckOf('# A\nText'));
    expect(checkPackage(bytes)).toEqual([]);
    expect(file.entries.filter(({ name }) => name.includes('notes'))).toEqual([]);
  });

  it('holds the brand colour and fonts in its theme, and one copy of the logo for its master and cover', async () => {
    const { file, slides } = await written(englishDeck, { theme: 'official', color: '0B6E5A', logo: logo() });
    expect(file.text('ppt/theme/theme1.xml')).toMatch(
      /<a:accent1><a:srgbClr val="0B6E5A".*<a:minorFont>.*<a:ea typeface="仿宋"/,
    );
    expect(slides.map(({ xml }) => xml).join()).not.toContain('0B6E5A');
    const [master, cover] = ['ppt/slideMasters/slideMaster1.xml', slides[0].layoutPath].map((path) =>
      file
        .relationships(path)
        .filter(({ type }) => type.endsWith('/image'))
        .map(({ target }) => target),
    );
    expect(master).toHaveLength(1);
    expect(cover).toEqual(master);
  });

  it('keeps a zero in each kind of chart, and in the workbook behind it', async () => {
    const { file } = await written(deckOf(charts));
    const parts = file.entries.map(({ name }) => name).filter((name) => /charts\/chart\d+\.xml$/.test(name));
    expect(parts).toHaveLength(4);
    for (const part of parts) {
      expect(file.text(part)).toMatch(/<c:val>.*<c:pt idx="1"><c:v>0<\/c:v>/s);
      const bytes = file.bytes(file.relationships(part)[0].target);
      expect(checkPackage(bytes)).toEqual([]);
      expect(openPackage({ filename: part, bytes }, 'xlsx').text('xl/worksheets/sheet1.xml')).toContain(
        '<c r="B3"><v>0</v>',
      );
    }
  });
});

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  it('finds no fault in a deck with every layout', async ({ onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), 'octavo-deck-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    writeFileSync(join(folder, 'deck.pptx'), (await written(everything, { logo: logo() })).bytes);
    const report = execFileSync('ooxml-validator', [join(folder, 'deck.pptx')], { encoding: 'utf8' });
    expect(JSON.parse(report)).toMatchObject({ ok: true, errors: [] });
  });
});
