import { attributeOf } from '../../../package/parse-xml';
import { childNamed } from '../../../package/xml-tree';
import { brandColors } from '../../../themes/brand-colors';
import { chooseTheme } from '../../../themes/choose-theme';
import type { Theme } from '../../../themes/theme';
import type { Lender } from './open-lender';

const points: Record<string, number> = { '': 1 / 20, pt: 1, pc: 12, pi: 12, in: 72, cm: 72 / 2.54, mm: 72 / 25.4 };

function pageOf({ section }: Lender, usual: Theme['page']): Theme['page'] {
  const length = (name: string, key: string) => {
    const [, number = 0, unit = ''] = /([\d.]+)([a-z]*)/.exec(attributeOf(childNamed(section, name), key)) ?? [];
    return Number(number) * (points[unit] ?? 0);
  };
  const margin = (side: string) => length('w:pgMar', `w:${side}`);
  const [width, height] = [length('w:pgSz', 'w:w'), length('w:pgSz', 'w:h')];
  const page = {
    width,
    height,
    top: margin('top'),
    bottom: margin('bottom'),
    left: margin('left') + margin('gutter'),
    right: margin('right'),
  };
  return width - page.left - page.right > 72 && height - page.top - page.bottom > 100 ? page : usual;
}

function isColorful(color: string): boolean {
  const channels = (color.match(/[\da-f]{2}/gi) ?? []).map((channel) => Number.parseInt(channel, 16));
  return channels.length === 3 && Math.max(...channels) - Math.min(...channels) > 40;
}

/** The theme for what the lender has no style for, brought into line with its page, its text size and its colour. */
export function lentTheme(theme: Theme, lender: Lender): Theme {
  const { sheet } = lender;
  const { sizes, colors } = theme;
  const body = Number(sheet.valueOf(sheet.named('Body Text') ?? sheet.named('Normal'), ['w:rPr', 'w:sz'])) / 2 || 10;
  const heading = (level: 1 | 2 | 3 | 4) => sizes.headings[level] - sizes.body + body;
  const color = ['heading 1', 'Title']
    .map((name) => sheet.valueOf(sheet.named(name), ['w:rPr', 'w:color']))
    .find(isColorful);
  const hasBrand = colors.accent !== chooseTheme({ theme: theme.name }).colors.accent;
  const table = Math.min(body, Math.max(sizes.table, body * 0.8));
  return {
    ...theme,
    page: pageOf(lender, theme.page),
    colors: color && !hasBrand && theme.name !== 'official' ? brandColors(colors, color) : colors,
    sizes: {
      ...sizes,
      body,
      subtitle: Math.max(body, sizes.subtitle - sizes.body + body),
      headings: { 1: heading(1), 2: heading(2), 3: heading(3), 4: heading(4) },
      table: Math.round(table * 2) / 2,
      note: Math.round(Math.min(table, Math.max(sizes.note, body * 0.7)) * 2) / 2,
    },
  };
}
