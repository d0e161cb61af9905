import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { slidesToBlocks } from '@/lib/documents/write/pptx/slides-to-blocks';
import { englishDeck } from '../../gallery/studies';
import { chineseReport } from '../../samples';
import { deckOf, readDeck, written } from './decks';

const layoutsOf = async (document) => (await written(document)).slides.map(({ layout }) => layout);

describe('the layout of a slide', () => {
  it('follows its content', async () => {
    expect((await layoutsOf(englishDeck)).join(', ')).toBe(
      'Cover, Agenda, Section, Key figures, Title only, Chart, Picture, Section, Two columns, Table, Section, Timeline, Closing',
    );
  });

  it.each([
    ['Timeline', '- 第一季度：调研\n- 2026年6月 上线\n- 下半年：验收'],
    ['Timeline', '| When | What |\n|-|-|\n| Q1 2026 | Plan |\n| Phase 2 | Build |\n| 3 May | Ship |'],
    ['Table', '| Year | Sales |\n|-|-|\n| 2023 | 10 |\n| 2024 | 12 |\n| 2025 | 15 |'],
    ['Bullets', '- 2000 people came\n- 1999 left early\n- May brings rain'],
    ['Bullets', '- Owner: Sales\n- Budget: 12'],
    ['Two columns', 'For:\n- fast\n\nAgainst:\n- dear'],
    ['Section', ''],
  ])('is %s for %j', async (layout, body) => {
    expect(await layoutsOf(deckOf(`# Topic\n${body}`))).toEqual(['Cover', layout]);
  });

  it('closes only with a last section that takes its leave in few words', async () => {
    const last = async (markdown) => (await layoutsOf(deckOf(`# One\ntext\n${markdown}`))).at(-1);
    expect(await last('# 感谢聆听，敬请指正！')).toBe('Closing');
    expect(await last('# Questions for the board\n- Why?')).toBe('Bullets');
    expect(await last(`# Questions\n${'- Why is that so?\n'.repeat(7)}`)).not.toBe('Closing');
  });

  it('shows the closing words once, when a lone heading stands over a short talk', async () => {
    const { slides } = await written(deckOf('# Talk\n## Plan\nShip it.\n## Cost\nLittle.\n## Thank you\nWrite to us.'));
    expect(slides.filter(({ texts }) => texts.includes('Write to us.')).map(({ layout }) => layout)).toEqual([
      'Closing',
    ]);
  });

  it('titles a chart slide with the finding, in a real placeholder, under the heading', async () => {
    const { slides } = await written(chineseReport);
    expect(slides[2].xml).toMatch(/月度趋势.*<p:ph type="title"\/>.*销售额逐季上升.*type="slidenum"/s);
  });

  it('starts anew at a break', async () => {
    const [heading, one, two] = parseMarkdown('# Topic\none\n\ntwo');
    const { slides } = await written(deckOf([heading, one, { type: 'break' }, two]));
    expect(slides.slice(1).map(({ texts }) => texts.slice(0, 2))).toEqual([
      ['Topic', 'one'],
      ['Topic', 'two'],
    ]);
  });
});

describe('what does not fit', () => {
  it('is not thirteen rows and a total', async () => {
    const rows = Array.from({ length: 13 }, (_, index) => `| 区域${index} | 1,000 |`).join('\n');
    const section = `# 区域\n华东最高。\n\n| 区域 | 销售额 |\n|---|---|\n${rows}\n| 合计 | 13,000 |`;
    expect(await layoutsOf(deckOf(section))).toEqual(['Cover', 'Table']);
  });

  it.each([
    [
      'zh',
      '预算（续）',
      '各部门应当在每个季度结束后的十个工作日内提交预算执行情况的书面说明，并附上主要差异的原因和改进措施。',
    ],
    [
      'en',
      '预算 (continued)',
      'Each department sends a written account of its budget within ten working days, with the reasons for any gap.',
    ],
  ])('goes evenly onto further slides, for fourteen long bullets in %s', async (language, title, bullet) => {
    const document = deckOf(`# 预算\n${`- ${bullet}\n`.repeat(14)}`, { language });
    const { bytes, notices, slides } = await written(document);
    expect(slides.slice(1).map(({ texts }) => texts.filter((text) => text === bullet).length)).toEqual([5, 5, 4]);
    expect(slides[2].texts[0]).toBe(title);
    expect(notices).toEqual([]);
    expect((await readDeck(bytes)).document.blocks).toEqual(document.blocks);
  });

  it('is reported when it is a title', async () => {
    const { notices } = await written(deckOf(`# ${'标题'.repeat(300)}\n正文`));
    expect(notices).toMatchObject([{ code: 'slide_overflow', message: expect.stringContaining('slide 2') }]);
  });
});

describe('slides given loosely', () => {
  const textsOf = async (slides) =>
    (await written(deckOf(slidesToBlocks(slides), { title: '' }))).slides.map(({ texts }) => texts.slice(0, -1));

  it('are all present when they are plain strings', async () => {
    const long = 'A sentence that is far too long to be the title of any slide, and so is left as its text.';
    expect(await textsOf([long, 'R&D', '目标\n增长\n降本', '- only\n- points'])).toEqual([
      [long],
      ['R&D'],
      ['目标', '增长', '降本'],
      ['目标', 'only', 'points'],
    ]);
  });

  it('keep the signs that Markdown would take for its own', async () => {
    const bullets = ['> 90% retention', '>90% uptime', '+ 12% users', '- 5% margin', '# of tickets fell'];
    expect(await textsOf([{ title: 'A', bullets }])).toEqual([['A', ...bullets]]);
    expect(await textsOf([{ title: 'A', bullets: ['- 3 hires', '- 2 moves'] }])).toEqual([['A', '3 hires', '2 moves']]);
    expect(await textsOf('# A\n>90% came\n\n> 2025 was good')).toEqual([['A', '>90% came', '2025 was good']]);
  });

  it('let no raised or struck figure be misread in a title or a note', () => {
    expect(slidesToBlocks(['Now ~~500~~ 400\n\nNotes: 10<sup>6</sup> sold'])).toEqual([
      { type: 'heading', level: 1, text: 'Now ~~500~~ 400' },
      { type: 'notes', text: '10⁶ sold' },
    ]);
  });

  it.each([
    ['under a bullet', '# A\n- a\n- b\n<!-- Hush -->', ['Hush']],
    ['between bullets', '# A\n- a\n<!-- Hush -->\n- b', ['Hush']],
    ['in a line', '# A <!-- One -->\n- a <!-- Two -->\n- b', ['One', 'Two']],
    ['above the title', '<!-- One -->\n<!-- Two -->\n# A\n- a\n- b', ['One', 'Two']],
    ['with blank lines and rules', '# A\n- a\n- b\n\n<!--\nOne\n\n---\n# 2*3*4\n-->', ['One\n\n---\n# 2*3*4']],
  ])('keep a comment %s for the speaker', (_, slide, notes) => {
    const blocks = [...parseMarkdown('# A\n- a\n- b'), ...notes.map((text) => ({ type: 'notes', text }))];
    expect(slidesToBlocks(slide)).toEqual(blocks);
    expect(slidesToBlocks([slide])).toEqual(blocks);
    expect(slidesToBlocks(`${slide}\n---\n${slide}`)).toEqual([...blocks, { type: 'break' }, ...blocks]);
  });

  it('keep a comment in a part for the speaker, and one in code on the slide', () => {
    expect(
      slidesToBlocks([{ title: 'A', content: '`<!-- x -->`\n<!-- One -->', bullets: ['a <!-- Two -->'] }]),
    ).toEqual([
      ...parseMarkdown('# A\n`<!-- x -->`\n- a'),
      { type: 'notes', text: 'One' },
      { type: 'notes', text: 'Two' },
    ]);
  });

  it('may have bullets, content and notes', () => {
    expect(slidesToBlocks([{ title: 'A', bullets: ['**x**', '• y'], notes: 'Say' }, { content: 'Text' }])).toEqual([
      ...parseMarkdown('# A\n- **x**\n- y'),
      { type: 'notes', text: 'Say' },
      { type: 'break' },
      ...parseMarkdown('Text'),
    ]);
  });

  it('are parted by rules in Markdown, but not by one in code', async () => {
    const markdown = '# Part\n---\n## A\none\n\nNotes: Say\n---\n## B\n```\nx\n---\n```\n<!-- Hush -->';
    expect(
      slidesToBlocks(markdown)
        .filter(({ type }) => type === 'notes')
        .map(({ text }) => text),
    ).toEqual(['Say', 'Hush']);
    expect(await textsOf(markdown)).toEqual([['Part'], ['Part', 'A', 'one'], ['Part', 'B', 'x---']]);
  });
});
