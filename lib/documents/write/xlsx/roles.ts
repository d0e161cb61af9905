import type { Face, Theme } from '../../themes/theme';

/** Each role is a named cell style, which Excel offers in its gallery, and by which a reader knows the row again. */
export const styleNames = {
  plain: 'Normal',
  title: 'Title',
  subtitle: 'Subtitle',
  issuer: 'Issuer',
  reference: 'Reference',
  heading1: 'Heading 1',
  heading2: 'Heading 2',
  heading3: 'Heading 3',
  heading4: 'Heading 4',
  text: 'Body Text',
  quote: 'Quotation',
  note: 'Small Print',
  item: 'List Item',
  sheetLink: 'Sheet Link',
  sheetTitle: 'Sheet Title',
  caption: 'Table Caption',
  pictureCaption: 'Picture Caption',
  label: 'Key Figure Label',
  figure: 'Key Figure',
  header: 'Table Header',
  record: 'Table Text',
  total: 'Total',
  form: 'Form',
  bare: 'Side by Side',
  axis: 'Timeline Axis',
  bar: 'Timeline Row',
} as const;

export type Role = keyof typeof styleNames;

export const roles = Object.keys(styleNames) as Role[];

export function isTabular(role: Role): boolean {
  return role === 'header' || role === 'record' || role === 'total' || role === 'form';
}

type Line = [weight: 'thin' | 'medium' | 'thick', color: string];

export interface RoleLook {
  face: Face;
  size: number;
  color: string;
  /** The room above and below the text together, in points. */
  padding: number;
  vertical: 'top' | 'center' | 'bottom';
  fill?: string;
  borders?: Partial<Record<'left' | 'right' | 'top' | 'bottom', Line>>;
  isInset?: boolean;
}

export type Looks = Record<Role, RoleLook>;

export function looksOf({ fonts, colors, table }: Theme): Looks {
  // At these sizes a digit of Arial and one of Times are both 7 pixels wide, the unit of a column's width.
  const size = fonts.body.kind === 'sans' ? 10 : 11;
  const bold = { ...fonts.body, bold: true };
  const body: RoleLook = { face: fonts.body, size, color: colors.text, padding: 6, vertical: 'center' };
  const text: RoleLook = { ...body, vertical: 'top' };
  const quiet: RoleLook = { ...text, color: colors.muted };
  const heading = (level: 1 | 2 | 3 | 4, larger: number): RoleLook => {
    return { ...body, face: fonts.headings[level], size: size + larger, color: colors.heading };
  };
  const rule: Line = ['thin', colors.rule];
  const box = { left: rule, right: rule, top: rule, bottom: rule };
  const strong = table === 'ruled' ? colors.accent : colors.text;
  const cell: RoleLook = { ...body, isInset: true, borders: table === 'grid' ? box : { bottom: rule } };
  const card: RoleLook = { ...body, fill: colors.tint, isInset: true, borders: { right: ['thick', colors.paper] } };
  return {
    plain: body,
    title: { ...body, face: fonts.title, size: size + 10, color: colors.heading },
    subtitle: { ...quiet, size: size + 1 },
    issuer: { ...body, face: bold, size: size + 1, color: colors.accent },
    reference: quiet,
    heading1: { ...heading(1, 3), borders: { bottom: ['thin', colors.accent] } },
    heading2: heading(2, 1.5),
    heading3: heading(3, 0.5),
    heading4: heading(4, 0),
    text,
    quote: { ...quiet, vertical: 'center', isInset: true, borders: { left: ['thick', colors.accent] } },
    note: { ...quiet, size: size - 1.5 },
    item: { ...text, padding: 4 },
    sheetLink: { ...body, color: colors.accent },
    sheetTitle: { ...heading(1, 4), padding: 14 },
    caption: { ...heading(1, 2), padding: 14 },
    pictureCaption: { ...quiet, size: size - 1, vertical: 'center' },
    label: { ...card, size: size - 1, color: colors.muted, vertical: 'bottom', padding: 10 },
    figure: { ...card, face: bold, size: size + 5, color: colors.accent, vertical: 'top', padding: 10 },
    header: {
      ...cell,
      face: bold,
      color: colors.heading,
      padding: 10,
      fill: colors.tint,
      borders: {
        ...cell.borders,
        ...(table === 'three-line' && { top: ['medium', strong] }),
        bottom: ['thin', strong],
      },
    },
    record: cell,
    total: {
      ...cell,
      face: bold,
      padding: 8,
      borders: { ...cell.borders, top: ['thin', strong], bottom: ['medium', strong] },
    },
    form: { ...cell, padding: 8, borders: box },
    bare: text,
    axis: { ...quiet, vertical: 'bottom', borders: { bottom: ['thin', colors.accent] } },
    bar: { ...body, padding: 11, borders: { bottom: rule } },
  };
}
