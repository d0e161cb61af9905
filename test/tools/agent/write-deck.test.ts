import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFile } from '@/lib/documents/read/read-file';
import { writeDeckTool } from '@/lib/tools/agent/write-deck';
import { faultsOf, resultOf, write } from './writing-context';

const slidesIn = ({ bytes }) =>
  Object.entries(unzipSync(bytes)).flatMap(([name, part]) =>
    /^ppt\/slides\/slide\d+\.xml$/.test(name) ? strFromU8(part) : [],
  );

describe('write_deck', () => {
  it.each(['\n\n', '\n\n---\n\n'])('makes a cover and one slide for each section, parted by %j', async (between) => {
    const slides = [
      '# Review\nSales team',
      '## Slide 1: Aims\n### First\n- Grow\n- Hire',
      '## Options\n### Buy\n- Fast\n### Wait\n- Cheap',
    ];
    const { file, text } = await write(writeDeckTool, 'review', slides.join(between));
    expect(text).toBe('Wrote review.pptx: 3 slides, cover included.');
    expect(slidesIn(file)).toHaveLength(3);
    const { document } = await readFile(file);
    expect([document.title, document.subtitle, document.blocks[0].text]).toEqual(['Review', 'Sales team', 'Aims']);
    expect(await faultsOf(file)).toEqual([]);
  });

  it('keeps a power and a link’s address on the cover', async () => {
    const content = '# Review\n10<sup>6</sup> rows, [demo](https://example.com/a)\n\n## Aims\n- Grow\n- Hire';
    const { document } = await readFile((await write(writeDeckTool, 'review', content)).file);
    expect(document.subtitle).toBe('10⁶ rows, demo (https://example.com/a)');
  });

  it('counts the slides that a long table really takes', async () => {
    const table1 = await resultOf(
      ['Name,Score', ...Array.from({ length: 30 }, (_, at) => `Team ${at},${at}`)].join('\n'),
    );
    const { file, text } = await write(writeDeckTool, 'a', '# Scores\n## All\n{{table1}}', { tables: { table1 } });
    expect(slidesIn(file).length).toBeGreaterThan(2);
    expect(text).toContain(`${slidesIn(file).length} slides`);
  });

  it.each(['Notes: Whisper', '**Notes:** Whisper', '备注：Whisper', 'Notes:\n- Whisper'])(
    'keeps %j off the slide, for the speaker',
    async (notes) => {
      const { file } = await write(writeDeckTool, 'a', `# Talk\n## Aims\n- Grow\n${notes}\n## Next\n- Hire`);
      expect(slidesIn(file).join('')).not.toContain('Whisper');
      expect((await readFile(file)).document.blocks).toContainEqual({ type: 'notes', text: 'Whisper' });
    },
  );
});
