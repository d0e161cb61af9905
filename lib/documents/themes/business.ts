import type { Face, Theme } from './theme';

const plain: Face = { latin: 'Arial', eastAsian: 'Microsoft YaHei', kind: 'sans', bold: false };
const bold: Face = { ...plain, bold: true };

export const business: Theme = {
  name: 'business',
  fonts: { body: plain, title: bold, headings: { 1: bold, 2: bold, 3: bold, 4: bold }, code: 'Consolas' },
  colors: {
    accent: '1F4478',
    tint: 'EEF3F9',
    onAccent: 'C5D5EA',
    heading: '1F4478',
    text: '1F2733',
    muted: '5F6B7A',
    rule: 'D8DEE6',
    paper: 'FFFFFF',
    series: ['1F4478', '6F9FD8', '8793A3', '3A6FB0', 'BBD1EC', '4A5666', 'C9CFD8', '14294A'],
  },
  sizes: {
    title: 24,
    subtitle: 11,
    headings: { 1: 15, 2: 12.5, 3: 11, 4: 10.5 },
    body: 10.5,
    table: 9.5,
    note: 8.5,
    figure: 18,
  },
  page: { width: 595.3, height: 841.9, top: 72, bottom: 68, left: 68, right: 68 },
  paragraph: { zh: { leading: 1.72, indent: 0, after: 7 }, en: { leading: 1.5, indent: 0, after: 7 } },
  table: 'ruled',
  titleAlign: 'left',
  pageNumber: 'of-total',
  runningTitle: true,
};
