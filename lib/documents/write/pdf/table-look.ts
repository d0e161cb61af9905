import type { Theme } from '../../themes/theme';
import type { Table } from '../../tree';

export interface Rule {
  weight: number;
  color: string;
}

export interface TableLook {
  /** Over the first row, under the header, between rows, over the total, under the last row, and between cells. */
  rules: Partial<Record<'top' | 'header' | 'row' | 'total' | 'bottom' | 'side', Rule>>;
  headerFill?: string;
  headerColor: string;
}

export function tableLook({ colors, table: style }: Theme, { look }: Table): TableLook {
  const ink = (weight: number) => ({ weight, color: colors.text });
  const grid = (rule: Rule) => ({ top: rule, header: rule, row: rule, total: rule, bottom: rule, side: rule });
  const fine = { weight: 0.5, color: colors.rule };
  const strong = { weight: 0.75, color: colors.accent };
  const plain = { headerColor: colors.text };
  switch (look ?? style) {
    case 'bare':
      return { ...plain, rules: {} };
    case 'form':
      if (style === 'ruled')
        return { rules: grid({ ...fine, weight: 0.7 }), headerFill: colors.tint, headerColor: colors.accent };
      return { ...plain, rules: grid(ink(0.5)) };
    case 'grid':
      return { ...plain, rules: grid(ink(0.5)) };
    case 'three-line':
      return { ...plain, rules: { top: ink(1.1), header: ink(0.5), total: ink(0.4), bottom: ink(1.1) } };
    case 'ruled':
      return {
        rules: { header: strong, row: fine, total: strong, bottom: fine },
        headerFill: colors.tint,
        headerColor: colors.accent,
      };
  }
}
