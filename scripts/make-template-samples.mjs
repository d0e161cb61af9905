// Writes the two sample templates and their sheets. Every person, firm and order in them is invented.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PageNumber, TextRun } from 'docx';
import { contractTemplate } from '../bench/contract-template.mjs';
import { employeeSheet } from '../bench/employee-sheet.mjs';
import { dateCell, packSheet } from '../bench/pack-sheet.mjs';
import { accentLine, hairline, line, packTemplate, runs, table, tinted } from '../bench/stationery.mjs';

const seller = 'Example Office Supply';
const right = /** @type {const} */ ({ alignment: 'right' });

function invoiceTemplate() {
  const total = '{{Amount | sum}}';
  /** @param {number} after */
  const gap = (after) => line('', 'Margin', { spacing: { after } });
  /** @type {(texts: string[], style: string) => import('docx').ITableCellOptions[]} */
  const cells = (texts, style) =>
    texts.map((text, index) => ({ children: [line(text, style, index > 0 ? right : {})] }));

  const masthead = [
    { children: [line('Invoice', 'Title'), line('{{Order number}}', 'Label')] },
    {
      children: [
        line(seller, 'Lead', right),
        ...['1 Sample Street, Exampleton', 'accounts@example.com'].map((text) => line(text, 'Label', right)),
      ],
      verticalAlign: /** @type {const} */ ('bottom'),
    },
  ];
  const particulars = [
    { children: [line('Billed to', 'Label'), line('{{Customer}}', 'Lead'), line('{{Address}}', 'Cell')] },
    {
      children: [
        line('Issued', 'Label', right),
        line('{{Order date | date}}', 'Cell', { ...right, spacing: { after: 120 } }),
        line('Due', 'Label', right),
        line('{{Due date | date}}', 'Cell', right),
      ],
    },
  ];
  const items = [
    cells(['Item', 'Quantity', 'Unit price', 'Amount'], 'Label').map((cell) => ({ ...cell, shading: tinted })),
    cells(['{{#rows}}{{Item}}', '{{Quantity}}', '{{Unit price}}', '{{Amount}}{{/rows}}'], 'Cell'),
    [
      { children: [line('Total due', 'Lead')], columnSpan: 2, borders: { top: accentLine } },
      { children: [line(total, 'Lead', right)], columnSpan: 2, borders: { top: accentLine } },
    ],
  ];
  const payment = [
    {
      shading: tinted,
      margins: { top: 200, bottom: 220, left: 240, right: 240 },
      children: [
        line('How to pay', 'Lead', { spacing: { after: 80 } }),
        line(
          `Please transfer ${total} to Example Bank, account 0000 0000, by {{Due date | date}}. Quote {{Order number}} so that we can match your payment.`,
          'Cell',
        ),
      ],
    },
  ];

  return packTemplate({
    title: 'Invoice',
    footer: [
      ...runs(`${seller}  ·  {{Order number}}  ·  `),
      new TextRun({ children: ['Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES] }),
    ],
    body: [
      table([50, 50], [masthead]),
      gap(80),
      table([60, 40], [particulars.map((cell) => ({ ...cell, margins: { top: 360 } }))], {
        borders: { top: accentLine },
      }),
      gap(360),
      table([42, 16, 19, 23], items, { headed: true, borders: { insideHorizontal: hairline } }),
      gap(560),
      table([100], [payment]),
      line('This is a sample. The firms and orders are invented.', 'Margin', {
        alignment: 'center',
        spacing: { before: 400 },
      }),
    ],
  });
}

function orderSheet() {
  const prices = {
    'Standing desk': 420,
    'Office chair': 189,
    'Filing cabinet': 155,
    Whiteboard: 110,
    'Monitor arm': 79.5,
    'Desk lamp': 44.9,
  };
  /** Each customer's quantities, in the order of the prices. */
  const orders = {
    'Sample Studio': [4, 4, 0, 1, 8, 4],
    'Placeholder Partners': [0, 12, 2, 0, 0, 0],
    'Demo Dental': [1, 3, 4, 0, 0, 2],
    'Specimen School': [0, 30, 0, 6, 0, 15],
    'Mock Motors': [2, 0, 0, 0, 0, 0],
  };
  /** @param {number} v */
  const money = (v) => ({ t: /** @type {const} */ ('n'), v, z: '"$"#,##0.00' });
  const rows = Object.entries(orders).flatMap(([customer, quantities], order) =>
    Object.entries(prices).flatMap(([item, price], index) => {
      const quantity = quantities[index];
      if (!quantity) return [];
      const dates = [0, 30].map((days) => dateCell(Date.UTC(2026, 2, 2 + 3 * order + days), 'yyyy-mm-dd'));
      const address = `${12 + 17 * order} Example Road, Exampleton`;
      const amount = Math.round(price * quantity * 100) / 100;
      return [[`SO-2026-${1001 + order}`, ...dates, customer, address, item, quantity, money(price), money(amount)]];
    }),
  );
  const widths = {
    'Order number': 15,
    'Order date': 12,
    'Due date': 12,
    Customer: 22,
    Address: 30,
    Item: 16,
    Quantity: 10,
    'Unit price': 12,
    Amount: 12,
  };
  return packSheet('Orders', widths, rows);
}

const samples = {
  '劳动合同模板.docx': await contractTemplate({ plainTags: false }),
  '员工名单.xlsx': employeeSheet(12, { blankTrials: true }),
  'invoice-template.docx': await invoiceTemplate(),
  'orders.xlsx': orderSheet(),
};
for (const [name, bytes] of Object.entries(samples)) {
  writeFileSync(join(import.meta.dirname, '..', 'public', 'samples', name), bytes);
}
