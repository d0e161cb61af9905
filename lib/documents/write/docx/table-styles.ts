import type { Language } from '@/lib/core/language';
import type { Theme } from '../../themes/theme';
import type { Style } from './define-styles';
import { borders, type ParagraphFormat, type Rules, shading } from './properties';
import { styleIds } from './style-ids';
import { group, setting, tag, twips } from './tag';

export interface Padding {
  left: number;
  right: number;
  down: number;
}

export const figurePadding: Padding = { left: 11, right: 11, down: 9 };

export function cellLine(size: number, language: Language): NonNullable<ParagraphFormat['line']> {
  return { height: language === 'zh' ? size + 4 : size * 1.35, rule: 'exact' };
}

export function cellMargins({ left, right, down }: Padding): string {
  const sides = Object.entries({ top: down, left, bottom: down, right });
  return group('tblCellMar', ...sides.map(([side, width]) => tag(side, { w: twips(width), type: 'dxa' })));
}

export function paddingOf(look: 'form' | 'bare' | undefined, across: number): Padding {
  // The text of a bare table starts at the margin, as the text around it does.
  return look === 'bare'
    ? { left: 0, right: 2 * across, down: 3 }
    : { left: across, right: across, down: look ? 5.5 : 4 };
}

export function tableStyles({ colors, sizes, table }: Theme): Style[] {
  const ink = (width: number) => ({ color: colors.text, width });
  const [fine, accent] = [
    { color: colors.rule, width: 0.5 },
    { color: colors.accent, width: 0.75 },
  ];
  const grid = (outer = ink(0.75), inner = ink(0.5)): Rules => ({
    top: outer,
    left: outer,
    bottom: outer,
    right: outer,
    insideH: inner,
    insideV: inner,
  });
  const row = (type: string, rules: Rules, fill?: string) =>
    tag(
      'tblStylePr',
      { type },
      group('tcPr', borders('tcBorders', rules), shading(fill), type === 'firstRow' && setting('vAlign', 'center')),
    );
  const style = (id: string, name: string, rules: Rules, padding: Padding, ...rest: string[]): Style => ({
    id,
    name,
    type: 'table',
    basedOn: id === 'TableNormal' ? undefined : 'TableNormal',
    properties: [group('tblPr', borders('tblBorders', rules), cellMargins(padding)), ...rest].join(''),
  });
  const looks: Record<Theme['table'], [Rules, ...string[]]> = {
    ruled: [
      { bottom: fine, insideH: fine },
      row('firstRow', { bottom: accent }, colors.tint),
      row('lastRow', { top: accent }),
    ],
    'three-line': [
      { top: ink(1.25), bottom: ink(1.25) },
      row('firstRow', { bottom: ink(0.5) }),
      row('lastRow', { top: fine }),
    ],
    grid: [grid(), row('firstRow', {})],
  };
  const [rules, ...rows] = looks[table];
  const across = sizes.table * 0.75;
  const isRuled = table === 'ruled';
  const soft = { color: colors.rule, width: 0.75 };
  return [
    style('TableNormal', 'Normal Table', {}, { left: 5.4, right: 5.4, down: 0 }),
    style(styleIds.dataTable, 'Data Table', rules, paddingOf(undefined, across), ...rows),
    style(styleIds.formTable, 'Form Table', isRuled ? grid(soft, soft) : grid(), paddingOf('form', across)),
    style(styleIds.bareTable, 'Bare Table', {}, paddingOf('bare', sizes.body * 0.75)),
    style(styleIds.timelineTable, 'Timeline Table', { bottom: fine, insideH: fine }, { left: 0, right: 0, down: 4 }),
    style(
      styleIds.figureTable,
      'Key Figures',
      isRuled ? { insideV: { color: colors.paper, width: 6 } } : { top: ink(0.75), bottom: ink(0.75), insideV: fine },
      figurePadding,
      isRuled ? group('tcPr', shading(colors.tint)) : '',
    ),
  ];
}
