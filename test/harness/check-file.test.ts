import { buffer } from 'node:stream/consumers';
import PdfKit from 'pdfkit';
import PptxGenJS from 'pptxgenjs';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { rewriteZip } from '@/lib/documents/write/rewrite-zip';
import { writeDocument } from '@/lib/documents/write/write-document';
import { checkFile } from '@/lib/harness/check-file';

const named = (filename, content) => ({ filename, bytes: Buffer.from(content) });
const review = (file, standard) => checkFile(file, { topics: [], sources: [], ...standard });
const failed = ({ checks }) => checks.filter(({ status }) => status === 'fail').map(({ id }) => id);
const failures = async (text, standard) => failed(await review(named('a.md', `# Title\n\n${text}\n`), standard));

const sources = [named('orders.csv', 'Depot,Orders,Late\nHull,400,36\nLeeds,250,55\nYork,200,14\nBath,150,21\n')];

describe('each check passes a good text, and alone fails a broken one', () => {
  const lease = 'Draft a lease between Harrow Lofts Ltd and Priya Nair. Rent is £900 a month, with a £1,350 deposit.';
  const 合同 = '写一份采购合同，青禾文具有限公司向我们供应 80 箱纸，单价 115 元，联系人是王小敏。';
  const tips = 'Write a guide with three tips for saving paper.';

  it.each([
    ['names', lease, 'Harrow Lofts Ltd lets the flat to Ms Nair.', ['Ms Nair', 'Mr Okafor']],
    ['names', lease, 'Harrow Lofts Ltd lets the flat to Priya Nair.', ['Harrow', 'Barrow']],
    ['names', lease, 'The flat is let.\n\nFor the Landlord: ________', ['________', 'Tobias Quenn']],
    ['names', 合同, '青禾文具有限公司负责供货，日常事务由王小敏负责。', ['王小敏', '李建国']],
    ['names', 合同, '纸张由青禾文具有限公司供应，运输费用另行商定。', ['青禾', '蓝湾']],
    [
      'contacts',
      'Write a notice. Replies go to hr@example.com',
      'Send your reply to hr@example.com today.',
      ['hr@', 'jobs@'],
    ],
    ['figures', lease, 'The lease begins on ________ at noon.', ['________', '1 March 2027']],
    ['figures', lease, 'The rent is £900 and the deposit £1,350, making £2,250 on signing.', ['2,250', '2,520']],
    ['figures', lease, 'The tenant shall pay £900 a month, and no other fee.', ['no other', 'a £75']],
    ['figures', 合同, '采购 80 箱，单价 115 元，合计 9200 元。', ['9200', '9020']],
    [
      'count:tips',
      tips,
      '- Print on both sides.\n  - Most printers can.\n- Read on screen.\n- Reuse drafts.',
      ['\n- Reuse drafts.', ''],
    ],
    [
      'count:建议',
      '写一份节能通知，提三条建议。',
      '## 建议\n\n1. 随手关灯。\n2. 下班断电。\n3. 双面打印。',
      ['\n3. 双面打印。', ''],
    ],
    [
      'order:sections',
      'Write a guide in this order: Before, During, After.',
      '## Before\n\nPack all of your things.\n\n## During\n\nKeep calm.\n\n## After\n\nRest.',
      [/Before|After/g, (word) => (word === 'After' ? 'Before' : 'After')],
    ],
    [
      'order:item',
      'Make a table sorted alphabetically by item.',
      '| Item | Place |\n|---|---|\n| Glue | Left shelf |\n| Pens | Top drawer |',
      ['Glue', 'Tape'],
    ],
    [
      'order:time',
      'Make a table in time order: tea 9:30, talk 10:00, lunch 12:30.',
      '| When | What |\n|---|---|\n| 9:30 | Morning tea |\n| 10:00 | Opening talk |',
      ['9:30', '12:30'],
    ],
    [
      'order:支出',
      '按支出从高到低列出：甲部 90 元，乙部 70 元，丙部 50 元。',
      '- 甲部支出 90 元。\n- 乙部支出 70 元。\n- 丙部支出 50 元。',
      [/(- 乙.*)\n(.*)/, '$2\n$1'],
    ],
    [
      'language',
      '',
      'The office is closed on the day of the move, and we ask you to work from home. Thank you.',
      ['Thank you.', 'Merci de prévenir votre responsable pour les réunions.'],
    ],
    [
      'language',
      '',
      '办公室搬迁当天暂停办公，请各位同事在家办公，并保持电话畅通，会议一律改在线上（Teams）举行。谢谢。',
      ['谢谢。', 'Thank you all for your help with the move.'],
    ],
    ['content', '', '## Fees\n\nEach visit is paid for at the desk.', [/Each.*/, 'This section sets out the fees.']],
    ['endings', '', '- Send updates in writing\n- Keep meetings short', ['in writing', 'in writing so that the']],
    ['endings', '', '- 提前把议程发给参会人\n- 会后整理纪要', ['参会人', '参会人，以便']],
    [
      'repeats',
      '',
      'Label every crate with your name. Leave the screens.',
      ['Leave the screens.', 'Label every crate with your name.'],
    ],
    ['leftovers', '', 'Bring your badge, and then sign in.', [', and', '\\<br\\>and']],
    ['placeholders', '', '发票抬头须为公司全称，不得简写。', ['公司全称', '【此处填写公司全称】']],
    ['glyphs', '', '请勾选：□同意□不同意。会议在三楼举行。', ['三楼', '三\uFFFD']],
    ['glyphs', '', 'The café on the corner opens early.', ['é', 'Ã©']],
  ])('%s: %s %s', async (id, request, good, [from, to]) => {
    expect(await failures(good, { request })).toEqual([]);
    expect(await failures(good.replace(from, to), { request })).toEqual([id]);
  });

  it('lets a story name whom it likes', async () => {
    expect(await failures('Mr Okafor missed his train again.', { request: 'Write a short story.' })).toEqual([]);
  });
});

describe('figures against a sheet', () => {
  it.each([
    ['Of 1,000 orders, 126 were late, a rate of 12.6%.', ['12.6', '14.6']],
    ['Leeds was late on 22% of its orders.', ['Leeds', 'York']],
    ['Hull took 40% of the orders.', ['took 40% of the orders', 'grew by 40% in the period']],
    ['Hull had 400 orders in the period.', ['had', 'rose by']],
    ['Leeds had the most late orders, with 55.', ['Leeds', 'Bath']],
    ['Hull and York are the punctual depots. Together they handled 600 orders.', ['600', '620']],
    ['Hull had 400 orders, Leeds 250 and Bath 150, a total of 800.', ['800', '550']],
  ])('%s', async (good, [from, to]) => {
    expect(await failures(good, { sources })).toEqual([]);
    expect(await failures(good.replace(from, to), { sources })).toEqual(['figures']);
  });

  it('links each figure to its sheet, range and query, or to the sum that gives it', async () => {
    const text = '# Orders\n\n## Result\n\nLeeds had 55 late orders. We had 1,000 orders, 130 above the goal of 870.\n';
    const { figures } = await review(named('a.md', text), { sources, request: 'Our goal was 870.' });
    const fact = { label: 'Leeds: Late', value: 55, sheet: 'orders.csv', range: 'orders.csv!A2:A5,C2:C5' };
    expect(figures).toMatchObject([
      { text: '55', where: 'Result', source: 'computed', fact: { ...fact, query: 'sum(Late) by Depot' } },
      { text: '1,000', fact: { query: 'sum(Orders)', range: 'orders.csv!B2:B5' } },
      { text: '130', fact: { query: '1,000 − 870', range: null } },
      { text: '870', source: 'request', fact: null },
    ]);
  });

  it('leaves figures and names unchecked when there is no source', async () => {
    const { checks, verdict, confidence } = await review(
      named('a.md', '# Sales\n\nMr Okafor says that sales rose 12%.\n'),
    );
    expect(checks.filter(({ status }) => status === 'unchecked').map(({ id }) => id)).toEqual(['figures', 'names']);
    expect([verdict, confidence < 1]).toEqual(['passed', true]);
  });
});

describe('a file that another program made', () => {
  async function deck(lines, second) {
    const pptx = new PptxGenJS();
    const slide = pptx.addSlide();
    const text = Array.from(
      { length: lines },
      (_, at) => `Point ${'abcdefghijklmnopqrstuvwxyz'[at]} of the plan is agreed.`,
    ).join('\n');
    slide.addText(text, { x: 1, y: 1, w: 8, h: 1.5, fontSize: 20, valign: 'top' });
    if (second) slide.addText(second, { x: 1, y: 2.7, w: 8, h: 0.5, fontSize: 20 });
    return named('deck.pptx', await pptx.write({ outputType: 'nodebuffer' }));
  }

  it('fails text that runs off its slide or over other text, but not a roomy overrun of its box', async () => {
    expect(failed(await review(await deck(8)))).toEqual([]);
    expect(failed(await review(await deck(3, 'Questions are welcome.')))).toEqual([]);
    expect(failed(await review(await deck(8, 'Questions are welcome.')))).toEqual(['overflow']);
    const { checks } = await review(await deck(20));
    expect(checks.find(({ id }) => id === 'overflow').detail).toContain('slide 1, “Point a');
  });

  it('fails a PDF whose font lacks some characters', async () => {
    const pdf = async (text) => {
      const made = new PdfKit();
      made.font('node_modules/@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf').text(text).end();
      return named('a.pdf', await buffer(made));
    };
    expect(failed(await review(await pdf('This letter comes from the Lanhai office.')))).toEqual([]);
    expect(failed(await review(await pdf('This letter comes from the 蓝海 office.')))).toEqual(['glyphs']);
  });

  it('fails a package that lacks a part, and refuses a format that it cannot read', async () => {
    const blocks = parseMarkdown('The office is closed for the day.');
    const { bytes } = await writeDocument({ title: 'Notice', language: 'en', blocks }, 'docx');
    expect(failed(await review(named('a.docx', bytes)))).toEqual([]);
    const broken = rewriteZip(bytes, { xml: (path, xml) => (path.endsWith('styles.xml') ? null : xml) });
    expect(failed(await review(named('a.docx', broken)))).toEqual(['opens']);
    await expect(review(named('a.pages', ''))).rejects.toThrow('save it as .docx');
  });
});
