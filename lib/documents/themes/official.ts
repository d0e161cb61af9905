import type { Face, Theme } from './theme';

const fangsong: Face = { latin: 'Times New Roman', eastAsian: '仿宋', kind: 'fangsong', bold: false };
const millimetre = 72 / 25.4;

/** After GB/T 9704-2012: a text area of 156 × 225 mm that holds 22 lines of size 3 (16 pt) 仿宋. */
export const official: Theme = {
  name: 'official',
  fonts: {
    body: fangsong,
    // The standard's 小标宋 is on few machines, and bold 宋体 is its usual stand-in.
    title: { ...fangsong, eastAsian: '宋体', kind: 'serif', bold: true },
    headings: {
      1: { ...fangsong, eastAsian: '黑体', kind: 'sans' },
      2: { ...fangsong, eastAsian: '楷体', kind: 'kai' },
      3: { ...fangsong, bold: true },
      4: fangsong,
    },
    code: 'Courier New',
  },
  colors: {
    accent: 'C8161D',
    tint: 'FBF1F0',
    onAccent: 'F9DEDB',
    heading: '000000',
    text: '000000',
    muted: '444444',
    rule: 'BFBFBF',
    paper: 'FFFFFF',
    series: ['B3201F', 'D9A441', '5B6470', 'DE8B7C', '7A1615', 'EBD3A0', 'A9AFB7', '2F353D'],
  },
  sizes: {
    title: 22,
    subtitle: 16,
    headings: { 1: 16, 2: 16, 3: 16, 4: 16 },
    body: 16,
    table: 12,
    note: 12,
    figure: 20,
  },
  page: {
    width: 595.3,
    height: 841.9,
    top: 37 * millimetre,
    bottom: 35 * millimetre,
    left: 28 * millimetre,
    right: 26 * millimetre,
  },
  paragraph: { zh: { leading: 1.809, indent: 2, after: 0 }, en: { leading: 1.5, indent: 2, after: 0 } },
  table: 'grid',
  titleAlign: 'center',
  pageNumber: 'dashes',
  runningTitle: false,
};
