// Bundled, then: node write-long-report.mjs PAGES FILE
import { writeFileSync } from 'node:fs';
import { writeDocument } from '@/lib/documents/write/write-document';

const prose =
  '各门店本期的销售、库存与客诉情况已经核对完毕，其中“华东”区域的增长最为明显，线上订单（含 App 与小程序）继续上升。下一步将调整补货周期，并在月底前完成盘点。';

/**
 * A page of headings, prose, a list, a table and a chart.
 * @param {number} page
 * @returns {import('@/lib/documents/tree').Block[]}
 */
function pageOf(page) {
  const months = ['1月', '2月', '3月', '4月', '5月', '6月'];
  const values = months.map((_, at) => 100 + ((page * 37 + at * 53) % 400));
  return [
    { type: 'heading', level: 1, text: `第 ${page} 号门店` },
    { type: 'paragraph', content: [{ text: `门店 ${page}：`, bold: true }, { text: prose.repeat(3) }] },
    { type: 'list', ordered: true, items: [1, 2].map((at) => ({ content: [{ text: `第 ${page * at} 项已完成。` }] })) },
    {
      type: 'table',
      columns: ['月份', '销售额', '订单数', '退货数'].map((title, at) => ({ title, align: at ? 'right' : 'left' })),
      rows: values.map((value, at) => [`${at + 1}月`, `${value},000`, String(value * 3), String(value % 17)]),
    },
    {
      type: 'chart',
      kind: 'column',
      title: `第 ${page} 号门店的销售额`,
      categories: months,
      series: [{ name: '销售额', values }],
      categoryAxis: '月份',
      valueAxis: '千元',
      format: { decimals: 0 },
    },
    { type: 'break' },
  ];
}

const [pages, file] = process.argv.slice(2);
if (!pages || !file) throw new Error('Give a number of pages, and a file.');
const blocks = Array.from({ length: Number(pages) }, (_, at) => pageOf(at + 1)).flat();
writeFileSync(file, (await writeDocument({ title: '门店报告', language: 'zh', blocks }, 'pdf')).bytes);
