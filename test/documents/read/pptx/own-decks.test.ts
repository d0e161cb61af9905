import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { changePackage } from '@/lib/documents/package/change-package';
import { countOfLabels } from '@/lib/documents/read/pptx/count-of-labels';
import { textsIn } from '@/lib/documents/texts-in';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { anyDocument } from '../../any-document';
import { chineseDeck, englishDeck } from '../../gallery/studies';
import { chineseReport, englishReport } from '../../samples';
import { deckOf, readDeck, variedDeck, written } from '../../write/pptx/decks';

const comparable = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, each) => (key === 'picture' ? Buffer.from(each.bytes).toString('base64') : each)),
  );

describe('reading a deck of ours', () => {
  it.each(['business', 'academic', 'official'])(
    'gives back the very tree in the %s theme, however it was laid out',
    async (theme) => {
      for (const document of [variedDeck, englishDeck, chineseDeck, chineseReport, englishReport]) {
        const { bytes, slides } = await written(document, { theme });
        const expected = { document: cleanDocument(document).document, pages: slides.length, losses: [] };
        expect(comparable(await readDeck(bytes))).toEqual(comparable(expected));
      }
    },
  );

  it('joins a paragraph, a quotation, an item and rows that are each taller than a slide', async () => {
    const long = 'Revenue rose to 1,234.50 this year. 销售额同比增长。'.repeat(60);
    const table = `| A | B |\n|-|-|\n| 1 | ${long} |\n| 2 | x |\n| Total | ${long} |`;
    const document = deckOf(`# Long\n${long}\n\n> ${long}\n\n1. ${long}\n   - ${long}\n2. End\n\n${table}`);
    expect((await readDeck((await written(document)).bytes)).document.blocks).toEqual(document.blocks);
  });

  it('gives every text of any tree, whole and in order', async () => {
    const outline = ({ title, subtitle, blocks }) => [
      title,
      subtitle,
      ...blocks.filter(({ type }) => type !== 'break').map((block) => [block.type, block.caption, ...textsIn(block)]),
    ];
    const holds = async (document) => {
      const { document: read, losses } = await readDeck((await written(document)).bytes);
      expect(outline(read)).toEqual(outline(cleanDocument(document).document));
      expect(losses).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(anyDocument, holds), {
      seed: 11,
      endOnFailure: true,
      numRuns: Number(process.env.ROUND_TRIPS ?? 10),
    });
  });

  it('keeps a running title that someone has rewritten, and reports an agenda line that is no heading', async () => {
    const blocks = [...parseMarkdown('# Topic\none'), { type: 'break' }, ...parseMarkdown('two')];
    const { file, slides } = await written(deckOf(blocks, { contents: true }));
    const changes = changePackage(file);
    changes.write(slides[1].path, slides[1].xml.replace('>Topic<', '>Lunch<'));
    changes.write(slides[3].path, slides[3].xml.replace('>Topic<', '>Other<'));
    const { document, losses } = await readDeck(changes.save());
    expect(document.blocks).toEqual(parseMarkdown('# Topic\none\n# Other\ntwo'));
    expect(losses).toMatchObject([{ code: 'agenda', isContent: true }]);
  });

  it.each([
    [['2.9', '2.10'], 'decimal', 9],
    [['(c)'], 'lowerLetter', 3],
    [['i.', 'ii.'], 'lowerRoman', 1],
    [['Annex I', 'Annex J'], 'upperLetter', 9],
  ])('tells how %j count', (labels, counter, start) => {
    expect(countOfLabels(labels)).toMatchObject({ marker: { counter }, start });
  });
});
