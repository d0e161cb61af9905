import type { Theme } from './theme';

export const business: Theme = {
  fonts: { latin: 'Arial', eastAsian: 'Microsoft YaHei', code: 'Consolas' },
  colors: {
    accent: '1F4478',
    tint: 'EEF3F9',
    onAccent: 'C5D5EA',
    text: '1F2733',
    muted: '5F6B7A',
    rule: 'D8DEE6',
    paper: 'FFFFFF',
    series: ['1F4478', '6F9FD8', '8793A3', '3A6FB0', 'BBD1EC', '4A5666', 'C9CFD8', '14294A'],
  },
  sizes: {
    title: 24,
    subtitle: 11,
    headings: { 1: 15, 2: 12.5, 3: 11 },
    body: 10.5,
    table: 9.5,
    note: 8.5,
    figure: 18,
  },
  page: { width: 595.3, height: 841.9, margin: 68 },
};
