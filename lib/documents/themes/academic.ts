import type { Face, Theme } from './theme';

const song: Face = { latin: 'Times New Roman', eastAsian: '宋体', kind: 'serif', bold: false };
const bold: Face = { ...song, eastAsian: '黑体', bold: true };

export const academic: Theme = {
  name: 'academic',
  fonts: { body: song, title: bold, headings: { 1: bold, 2: bold, 3: bold, 4: bold }, code: 'Courier New' },
  colors: {
    accent: '1E4D4A',
    tint: 'F0F4F3',
    onAccent: 'C6DAD7',
    heading: '111111',
    text: '111111',
    muted: '555555',
    rule: 'C8CCCB',
    paper: 'FFFFFF',
    series: ['1E4D4A', 'C08A3E', '7FA8A3', '8C4A3C', '8A8F8E', 'DCC39A', '3F7873', 'C9CECD'],
  },
  sizes: {
    title: 20,
    subtitle: 12,
    headings: { 1: 15, 2: 13, 3: 12, 4: 12 },
    body: 12,
    table: 10.5,
    note: 9,
    figure: 18,
  },
  page: { width: 595.3, height: 841.9, top: 76, bottom: 72, left: 80, right: 80 },
  paragraph: { zh: { leading: 1.7, indent: 2, after: 3 }, en: { leading: 1.4, indent: 0, after: 8 } },
  table: 'three-line',
  titleAlign: 'center',
  pageNumber: 'centred',
  runningTitle: true,
};
