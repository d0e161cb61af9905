import { describe, expect, it } from 'vitest';
import { line, read, style, styled } from './docx-files';

const level = (at, format, text, more = '') =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${text}"/></w:lvl>`;
const definition = (id, ...levels) => `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
const list = (id, of, more = '') => `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;
const item = (id, at, text = 'x', more = '') =>
  line(text, `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>${more}`);
const shown = async (levels, ...items) =>
  (await read(items.join(''), { numbering: definition(0, ...levels) + list(1, 0) })).lines;

describe("a Word file's numbering", () => {
  it('counts each level as Word shows it, and on across the text between', async () => {
    const levels = [
      level(0, 'chineseCountingThousand', '第%1条'),
      level(1, 'decimal', '%1.%2', '<w:isLgl/>'),
      level(2, 'lowerLetter', '(%3)'),
    ];
    const items = [0, 1, 2, 2, 1, 2].map((at) => item(1, at));
    expect(await shown(levels, ...items, line('between'), item(1, 1), item(1, 0), item(1, 1))).toEqual([
      ...['第一条 x', '  1.1 x', '    (a) x', '    (b) x', '  1.2 x', '    (a) x'],
      ...['between', '1.3 x', '第二条 x', '  2.1 x'],
    ]);
  });

  it('continues a list of the same definition, unless it is told to restart', async () => {
    const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="5"/></w:lvlOverride>';
    const reworded = `<w:lvlOverride w:ilvl="0">${level(0, 'upperRoman', '%1)')}</w:lvlOverride>`;
    const numbering =
      definition(0, level(0, 'decimal', '%1.')) + list(1, 0) + list(2, 0) + list(3, 0, restart) + list(4, 0, reworded);
    const { lines } = await read([1, 2, 3, 3, 4].map((id) => item(id, 0)).join(''), { numbering });
    expect(lines).toEqual(['1. x', '2. x', '5. x', '6. x', 'VII) x']);
  });

  it('numbers headings through their styles, with articles that count on through chapters', async () => {
    const counted = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>';
    const { lines } = await read(
      [styled(1, '总则'), styled(2, '目的'), styled(1, '附则'), styled('a3', '生效')].join(''),
      {
        styles:
          style(1, 'heading 1', counted) +
          style(2, 'heading 2', counted) +
          style('a3', '条款', '<w:basedOn w:val="2"/>'),
        numbering:
          definition(
            0,
            level(0, 'chineseCounting', '第%1章', '<w:pStyle w:val="1"/>'),
            level(
              1,
              'chineseCounting',
              '（%2）',
              '<w:lvlRestart w:val="0"/><w:pStyle w:val="2"/><w:suff w:val="nothing"/>',
            ),
          ) + list(1, 0),
      },
    );
    expect(lines).toEqual(['# 第一章 总则', '## （一）目的', '# 第二章 附则', '## （二）生效']);
  });

  it('follows a list style to the definition that holds its levels', async () => {
    const { lines } = await read(item(1, 0) + item(2, 0), {
      styles: style('L', 'Clauses', '<w:pPr><w:numPr><w:numId w:val="2"/></w:numPr></w:pPr>'),
      numbering:
        definition(0, '<w:numStyleLink w:val="L"/>') +
        definition(1, level(0, 'upperLetter', '%1.')) +
        list(1, 0) +
        list(2, 1),
    });
    expect(lines).toEqual(['A. x', 'B. x']);
  });

  it('gives an empty item its number, a deleted one none, and a skipped level its first', async () => {
    const levels = [level(0, 'decimal', '%1.'), level(1, 'decimal', '%1.%2')];
    const deleted = item(1, 0, '', '<w:rPr><w:del/></w:rPr>');
    expect(await shown(levels, item(1, 1), item(1, 0, ''), deleted, item(1, 0))).toEqual(['1.1 x', '2.', '3. x']);
  });

  it.each([
    ['decimalEnclosedCircleChinese', '① x', '② x'],
    ['ideographTraditional', '甲 x', '乙 x'],
    ['chineseLegalSimplified', '壹 x', '贰 x'],
    ['decimalZero', '01 x', '02 x'],
    ['ordinalText', 'First x', 'Second x'],
    ['ordinal', '1st x', '2nd x'],
  ])('writes %s numbers, which no list of the tree has, as text', async (format, ...lines) => {
    expect(await shown([level(0, format, '%1')], item(1, 0), item(1, 0))).toEqual(lines);
  });

  it('says so when it does not know a format', async () => {
    const { losses } = await read(item(1, 0), { numbering: definition(0, level(0, 'hebrew1', '%1.')) + list(1, 0) });
    expect(losses).toMatchObject([{ isContent: true, message: { en: expect.stringContaining('hebrew1') } }]);
  });

  it('nests bullets that differ only in their indent', async () => {
    const inner = item(1, 0, 'b', '<w:ind w:left="720"/>');
    expect(await shown([level(0, 'bullet', '-')], item(1, 0, 'a'), inner, item(1, 0, 'c'))).toEqual([
      '• a',
      '  • b',
      '• c',
    ]);
  });

  it('takes a whole clause in a heading style for a clause', async () => {
    const clause = 'The Supplier shall deliver the goods within ten days.';
    const { lines } = await read(styled('H', 'Delivery') + styled('H', clause), { styles: style('H', 'heading 2') });
    expect(lines).toEqual(['## Delivery', clause]);
  });
});
