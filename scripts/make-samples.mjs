// Writes the dashboard's two sample sheets. The orders are invented, and the seed makes every run give the same ones.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';

/** @typedef {'en' | 'zh'} Language */
/** @typedef {Record<Language, string> & { weight: number }} Choice */
/** @typedef {Choice & { price: Record<Language, number> }} Product */
/** @typedef {{ day: number, region: Choice, product: Product, channel: Choice, quantity: number }} Order */

const orderCount = 1000;
const year = 2025;
const dayMs = 86_400_000;

/** A slow February, a summer dip and a busy end of year. */
const seasons = [0.9, 0.72, 1.05, 1, 1.02, 1.08, 0.9, 0.88, 1.1, 1.08, 1.28, 1.2];
const monthlyGrowth = 1.025;

/** @type {Choice[]} */
const regions = [
  { en: 'East', zh: '华东', weight: 33 },
  { en: 'South', zh: '华南', weight: 25 },
  { en: 'North', zh: '华北', weight: 20 },
  { en: 'Central', zh: '华中', weight: 13 },
  { en: 'West', zh: '西南', weight: 9 },
];

/** @type {Product[]} */
const products = [
  { en: 'Office chair', zh: '办公椅', weight: 27, price: { en: 189, zh: 890 } },
  { en: 'Standing desk', zh: '升降桌', weight: 23, price: { en: 420, zh: 1980 } },
  { en: 'Filing cabinet', zh: '文件柜', weight: 16, price: { en: 155, zh: 720 } },
  { en: 'Monitor arm', zh: '显示器支架', weight: 14, price: { en: 79, zh: 369 } },
  { en: 'Desk lamp', zh: '台灯', weight: 11, price: { en: 45, zh: 209 } },
  { en: 'Whiteboard', zh: '白板', weight: 9, price: { en: 110, zh: 520 } },
];

/** @type {Choice[]} */
const channels = [
  { en: 'Direct sales', zh: '直销', weight: 42 },
  { en: 'Online store', zh: '线上商城', weight: 35 },
  { en: 'Reseller', zh: '经销商', weight: 23 },
];

/** How many times the usual size each bulk order is, by its place in the year. */
const bulkOrders = new Map([
  [187, 9],
  [455, 11],
  [702, 8],
  [871, 13],
]);

const editions = {
  en: {
    filename: 'sales.xlsx',
    sheet: 'Orders',
    header: ['Order number', 'Order date', 'Region', 'Product', 'Channel', 'Quantity', 'Unit price', 'Revenue'],
    money: '"$"#,##0.00',
  },
  zh: {
    filename: '销售明细.xlsx',
    sheet: '订单',
    header: ['订单编号', '下单日期', '区域', '产品', '渠道', '数量', '单价', '销售额'],
    money: '"¥"#,##0.00',
  },
};

/**
 * The Park–Miller generator.
 * @param {number} seed
 */
function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/**
 * @template {{ weight: number }} T
 * @param {readonly T[]} choices
 * @param {number} share From 0 to 1: how far along the summed weights to look.
 * @returns {T}
 */
function pick(choices, share) {
  let left = share * choices.reduce((sum, { weight }) => sum + weight, 0);
  for (const choice of choices) {
    left -= choice.weight;
    if (left < 0) return choice;
  }
  throw new RangeError(`A share must be below 1, and this is ${share}.`);
}

/** @returns {Order[]} */
function inventOrders() {
  const random = seededRandom(20_250_101);
  const days = Array.from({ length: 365 }, (_, day) => {
    const month = new Date(Date.UTC(year, 0, 1 + day)).getUTCMonth();
    return { day, weight: (seasons[month] ?? 1) * monthlyGrowth ** month };
  });
  return Array.from({ length: orderCount }, (_, index) => {
    const product = pick(products, random());
    // Cheap things are bought by the dozen, so an order is worth about the same whatever it holds.
    const usualValue = 700 + 900 * (random() + random());
    const bulk = bulkOrders.get(index);
    return {
      day: pick(days, (index + random()) / orderCount).day,
      region: pick(regions, random()),
      product,
      channel: pick(channels, random()),
      quantity: Math.round((bulk ? 1600 * bulk : usualValue) / product.price.en),
    };
  });
}

/**
 * @param {readonly Order[]} orders
 * @param {Language} language
 */
function writeSample(orders, language) {
  const { filename, sheet: sheetName, header, money } = editions[language];
  // Excel's own count of days, so that the time zone of this machine plays no part.
  const firstDay = (Date.UTC(year, 0, 1) - Date.UTC(1899, 11, 30)) / dayMs;
  const rows = orders.map(({ day, region, product, channel, quantity }, index) => [
    `SO-${year}-${String(index + 1).padStart(4, '0')}`,
    { t: 'n', v: firstDay + day, z: 'yyyy-mm-dd' },
    region[language],
    product[language],
    channel[language],
    quantity,
    { t: 'n', v: product.price[language], z: money },
    { t: 'n', v: product.price[language] * quantity, z: money },
  ]);
  const sheet = utils.aoa_to_sheet([header, ...rows]);
  sheet['!cols'] = [15, 12, 10, 16, 14, 10, 12, 14].map((wch) => ({ wch }));
  const bytes = write(utils.book_new(sheet, sheetName), { type: 'buffer', bookType: 'xlsx', compression: true });
  writeFileSync(join(import.meta.dirname, '..', 'public', 'samples', filename), bytes);
}

const orders = inventOrders();
writeSample(orders, 'en');
writeSample(orders, 'zh');
