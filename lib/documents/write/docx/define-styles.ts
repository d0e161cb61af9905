import { mix } from '../../themes/brand-colors';
import { type Face, type Theme, textWidthOf } from '../../themes/theme';
import type { Document, Heading } from '../../tree';
import type { Draft } from './draft';
import type { Sequence } from './number-headings';
import { openingFormats } from './opening-formats';
import { type ParagraphFormat, paragraphProperties, type RunFormat, runProperties } from './properties';
import { styleIds as ids } from './style-ids';
import { cellLine, tableStyles } from './table-styles';
import { group, setting, tag } from './tag';

export type Format = ParagraphFormat & RunFormat;

export interface Style {
  id: string;
  /** Word knows its built-in styles by these English names, in every language. */
  name: string;
  type: 'paragraph' | 'character' | 'table';
  basedOn?: string;
  next?: string;
  /** Its properties, as XML. */
  properties: string;
}

/** What a lender's Normal style settles for body text, so that ours must not. */
export type Settled = Partial<Record<'line' | 'after' | 'indent' | 'align', boolean>>;

const builtIn =
  /^(?:Normal|Default |Title|Subtitle|heading|Body Text|List |Quote|caption|toc |TOC |header|footer|Hyper)/;
const defaults = ['Normal', 'Default Paragraph Font', 'Normal Table'];

export function styleXml({ id, name, type, basedOn, next, properties }: Style): string {
  return tag(
    'style',
    {
      type,
      default: defaults.includes(name) ? 1 : undefined,
      customStyle: builtIn.test(name) ? undefined : 1,
      styleId: id,
    },
    setting('name', name),
    setting('basedOn', basedOn),
    setting('next', next),
    /^(?:Normal$|Title|Subtitle|heading|Body|List|Quote|caption|Source|Code)/.test(name) && tag('qFormat'),
    properties,
  );
}

export function documentDefaults({ fonts, sizes, colors }: Theme): string {
  const color = colors.text === '000000' ? undefined : colors.text;
  const language = tag('lang', { val: 'en-US', eastAsia: 'zh-CN' });
  const font = runProperties({ ...fonts.body, bold: undefined, size: sizes.body, color }, language);
  const paragraph = group('pPr', tag('widowControl'));
  return group('docDefaults', group('rPrDefault', font), group('pPrDefault', paragraph));
}

export function defineStyles(
  document: Document,
  draft: Draft,
  { sequences, settled = {} }: { sequences: Map<number, Sequence>; settled?: Settled },
): Style[] {
  const { theme, language, lists } = draft;
  const { colors, fonts, sizes } = theme;
  const { leading, indent, after } = theme.paragraph[language];
  const isOfficial = theme.name === 'official';
  // Heights are given in points, since a multiple would differ with each font that stands in for the named one.
  const exact = (height: number) => ({ height, rule: 'exact' }) as const;
  const pitch = sizes.body * leading;
  const line = settled.line ? undefined : ({ height: pitch, rule: isOfficial ? 'exact' : 'atLeast' } as const);
  // GB/T 9704 sets 28 characters in a line that holds 27.6 at their full width.
  const tracking = isOfficial && language === 'zh' && !draft.isLent ? -0.25 : undefined;
  const indentOf = (characters: number) => ({ characters, size: sizes.body + (tracking ?? 0) });
  // A lender's Normal may be indented, spaced or justified.
  const flush: Format = { before: 0, after: 0, indent: indentOf(0), align: 'left' };
  const kept: Format = { ...flush, keepNext: true, keepLines: true };
  const small = (size: number): Format => ({ ...flush, size, line: exact(size * 1.5) });
  const faceOf = ({ latin, eastAsian, bold }: Face): Format => ({
    latin: latin === fonts.body.latin ? undefined : latin,
    eastAsian: eastAsian === fonts.body.eastAsian ? undefined : eastAsian,
    // 黑体 is heavy enough, but the Latin face beside it is not.
    bold: bold || (language === 'en' && eastAsian !== fonts.body.eastAsian),
  });
  const align = settled.align ? undefined : language === 'zh' ? 'both' : 'left';
  const { titleAlign } = theme;

  function heading(level: Heading['level']): Format {
    const size = sizes.headings[level];
    const sequence = sequences.get(level);
    const [before = 0, below = 0] =
      [
        [20, 8],
        [14, 6],
        [11, 4],
        [9, 3],
      ][level - 1] ?? [];
    const isChapter = titleAlign === 'center' && sequence?.after.startsWith('章');
    const official: Format =
      language === 'zh'
        ? { line, tracking, indent: indentOf(indent) }
        : { line, before: before * 0.8, after: 4, italic: level === 4 || undefined };
    return {
      ...kept,
      ...faceOf(fonts.headings[level]),
      ...(isOfficial ? official : { before, after: below, line: exact(size * 1.45) }),
      ...(isChapter && { align: 'center', indent: indentOf(0) }),
      size,
      color: level <= 2 ? colors.heading : level === 4 && theme.name === 'business' ? colors.muted : undefined,
      outline: level - 1,
      number: lists.ofHeading(level),
    };
  }

  const text: Format = { line, tracking, align };
  const item: Format = { ...text, after: Math.min(after, 3.5) };
  const cell: Format = { ...flush, size: sizes.table, line: cellLine(sizes.table, language) };
  const caption: Format = {
    ...small(sizes.table + (theme.name === 'business' ? 0.5 : 0)),
    ...kept,
    ...faceOf(fonts.headings[1]),
    before: 12,
    after: 5,
    align: titleAlign,
  };
  const margin: Format = { ...small(isOfficial ? 10.5 : sizes.note), color: colors.muted, align: titleAlign };
  const head: Format = { ...margin, rules: { bottom: { color: colors.rule, width: 0.5, space: 4 } } };
  const wash = mix(colors.rule, colors.paper, 0.75);
  const figure: Format = { align: titleAlign };
  const opening = openingFormats(document, theme);
  const entry = (level: number): Format => ({
    ...flush,
    line: exact(isOfficial ? pitch : sizes.body * 1.6),
    before: level === 1 && !isOfficial ? 6 : 0,
    left: (level - 1) * sizes.body * (isOfficial ? 1 : 1.4),
    leader: textWidthOf(theme),
    ...(level === 1 && faceOf(fonts.headings[1])),
  });
  const paragraphs: [id: string, name: string, format: Format, basedOn?: string][] = [
    [
      ids.body,
      'Body Text',
      { ...text, after: settled.after ? undefined : after, indent: settled.indent ? undefined : indentOf(indent) },
    ],
    [ids.indented, 'Body Text First Indent', { indent: indentOf(2) }, ids.body],
    [ids.title, 'Title', { ...kept, ...faceOf(fonts.title), color: colors.heading, ...opening.title }],
    [ids.subtitle, 'Subtitle', { ...flush, ...opening.subtitle }],
    [ids.issuer, 'Issuer', { ...kept, ...faceOf(fonts.title), ...opening.issuer }],
    [ids.reference, 'Reference Number', { ...kept, ...opening.reference }],
    [ids.band, 'Cover Band', { ...flush, fill: colors.accent }],
    [ids.logo, 'Logo', { ...flush, line: { height: 1, rule: 'atLeast' }, ...opening.logo }],
    ...([1, 2, 3, 4] as const).map((level): [string, string, Format] => [
      `Heading${level}`,
      `heading ${level}`,
      heading(level),
    ]),
    [ids.bullet, 'List Bullet', { ...item, number: { list: lists.ids.bullets } }],
    [ids.numbered, 'List Number', { ...item, number: { list: lists.ids.numbers } }],
    [
      ids.quote,
      'Quote',
      isOfficial
        ? {
            ...flush,
            ...text,
            eastAsian: fonts.headings[2].eastAsian,
            italic: language === 'en' || undefined,
            left: 2 * sizes.body,
            right: 2 * sizes.body,
          }
        : {
            ...flush,
            ...text,
            color: colors.muted,
            left: 14,
            right: 14,
            before: 10,
            after: 11,
            rules: { left: { color: colors.accent, width: 2, space: 10 } },
          },
    ],
    [ids.note, 'Source Note', { ...small(sizes.note), color: colors.muted, before: 5, after: 9 }],
    [
      ids.code,
      'Code Block',
      {
        ...small(sizes.table - 0.5),
        latin: fonts.code,
        fill: wash,
        rules: Object.fromEntries(
          ['top', 'left', 'bottom', 'right'].map((side) => [side, { color: wash, width: 0.5, space: 6 }]),
        ),
        left: 7,
        right: 7,
        before: 8,
        after: 11,
      },
    ],
    [ids.caption, 'caption', caption],
    [ids.chartTitle, 'Chart Title', {}, ids.caption],
    [ids.picture, 'Figure', { ...flush, align: 'center', before: 10, after: 10, line: { height: 1, rule: 'atLeast' } }],
    [
      ids.imageCaption,
      'Image Caption',
      {
        ...small(Math.max(sizes.note, sizes.table - 0.5)),
        color: colors.muted,
        align: 'center',
        after: 12,
        keepLines: true,
      },
    ],
    [ids.cell, 'Table Text', cell],
    [
      ids.headerCell,
      'Table Heading',
      { ...faceOf(fonts.headings[1]), color: theme.table === 'ruled' ? colors.accent : undefined },
      ids.cell,
    ],
    [ids.totalCell, 'Table Total', { bold: true }, ids.cell],
    [ids.labelCell, 'Table Label', {}, ids.headerCell],
    [ids.bareCell, 'Bare Table Text', { size: sizes.body, line: cellLine(sizes.body, language) }, ids.cell],
    [
      ids.figureLabel,
      'Key Figure Label',
      { ...small(Math.min(10.5, sizes.note + 0.5)), ...figure, color: colors.muted, after: 2 },
    ],
    [
      ids.figureValue,
      'Key Figure Value',
      { ...flush, ...figure, size: sizes.figure, line: exact(sizes.figure * 1.3), bold: true, color: colors.accent },
    ],
    [ids.spacer, 'Spacer', { ...flush, size: 1, line: exact(1) }],
    [
      ids.contentsTitle,
      'TOC Heading',
      {
        ...heading(1),
        indent: indentOf(0),
        align: titleAlign,
        before: 0,
        after: 8,
        outline: undefined,
        number: undefined,
      },
    ],
    ...[1, 2, 3].map((level): [string, string, Format] => [`TOC${level}`, `toc ${level}`, entry(level)]),
    [ids.header, 'header', isOfficial ? margin : head],
    [ids.runningTitle, 'Running Title', head],
    [ids.footer, 'footer', margin],
    [
      ids.pageNumber,
      'Page Number Line',
      theme.pageNumber === 'dashes'
        ? { ...flush, size: 14, line: exact(14), eastAsian: '宋体', left: 14, right: 14, align: 'right' }
        : { ...margin, align: theme.pageNumber === 'centred' ? 'center' : 'right' },
    ],
  ];
  const character = (id: string, name: string, format: RunFormat): Style => ({
    id,
    name,
    type: 'character',
    properties: runProperties(format),
  });
  return [
    { id: ids.normal, name: 'Normal', type: 'paragraph', properties: '' },
    character('DefaultParagraphFont', 'Default Paragraph Font', {}),
    ...paragraphs.map(
      ([id, name, format, basedOn = ids.normal]): Style => ({
        id,
        name,
        type: 'paragraph',
        basedOn,
        next: /^(?:heading|Title|Subtitle)/.test(name) ? ids.body : undefined,
        properties: paragraphProperties(format) + runProperties(format),
      }),
    ),
    character(ids.link, 'Hyperlink', { color: isOfficial ? undefined : colors.accent, underline: true }),
    character(ids.inlineCode, 'Inline Code', { latin: fonts.code }),
    ...tableStyles(theme),
  ];
}
