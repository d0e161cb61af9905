import { group, setting, tag, twips } from './tag';

/** Lengths are in points. What is absent is inherited. */
export interface Rule {
  color: string;
  width: number;
  space?: number;
}

export type Rules = Partial<Record<(typeof sides)[number], Rule>>;

export interface ParagraphFormat {
  style?: string;
  keepNext?: boolean;
  keepLines?: boolean;
  newPage?: boolean;
  /** The attributes of `w:framePr`, which takes a paragraph out of the flow. */
  frame?: Record<string, string | number>;
  /** List 0 turns off the numbering of the style. */
  number?: { list: number; level?: number };
  rules?: Rules;
  fill?: string;
  /** Where a dotted line ends, at a right tab. */
  leader?: number;
  before?: number;
  after?: number;
  line?: { height: number; rule: 'exact' | 'atLeast' };
  left?: number;
  right?: number;
  hanging?: number;
  /** Word goes by the characters, and other programs by their size. */
  indent?: { characters: number; size: number };
  align?: 'left' | 'center' | 'right' | 'both';
  outline?: number;
  /** The `w:sectPr` of the section that this paragraph ends. */
  section?: string;
}

export interface RunFormat {
  characterStyle?: string;
  latin?: string;
  eastAsian?: string;
  /** Quotation marks, dashes and dots, which both fonts have, are then set in the east-Asian one. */
  isChinese?: boolean;
  bold?: boolean;
  italic?: boolean;
  strike?: boolean;
  color?: string;
  tracking?: number;
  /** The width of the characters, in per cent. */
  scale?: number;
  size?: number;
  underline?: boolean;
  script?: 'super' | 'sub';
}

const sides = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV'] as const;
const inTwips = (points: number | undefined) => (points === undefined ? undefined : twips(points));

function withAny(name: string, attributes: Parameters<typeof tag>[1] = {}): string {
  return Object.values(attributes).some((value) => value !== undefined) ? tag(name, attributes) : '';
}

export function borders(name: string, rules: Rules = {}): string {
  const border = (side: string, { color, width, space = 0 }: Rule) =>
    tag(side, { val: 'single', sz: Math.round(width * 8), space, color });
  return group(name, ...sides.map((side) => rules[side] && border(side, rules[side])));
}

export function shading(fill: string | undefined): string {
  return fill ? tag('shd', { val: 'clear', color: 'auto', fill }) : '';
}

/** In the order that the schema demands. */
export function paragraphProperties(format: ParagraphFormat): string {
  const { number, line, indent, hanging, leader } = format;
  return group(
    'pPr',
    setting('pStyle', format.style),
    setting('keepNext', format.keepNext),
    setting('keepLines', format.keepLines),
    setting('pageBreakBefore', format.newPage),
    withAny('framePr', format.frame),
    number && group('numPr', setting('ilvl', number.level), setting('numId', number.list)),
    borders('pBdr', format.rules),
    shading(format.fill),
    leader !== undefined && group('tabs', tag('tab', { val: 'right', leader: 'dot', pos: twips(leader) })),
    // LibreOffice would round an exact height up to a lender's line grid.
    line?.rule === 'exact' && setting('snapToGrid', false),
    withAny('spacing', {
      before: inTwips(format.before),
      after: inTwips(format.after),
      line: inTwips(line?.height),
      lineRule: line?.rule,
    }),
    withAny('ind', {
      left: inTwips(format.left),
      right: inTwips(format.right),
      hanging: inTwips(hanging),
      firstLineChars: hanging === undefined ? indent && indent.characters * 100 : 0,
      firstLine: hanging === undefined ? indent && twips(indent.characters * indent.size) : undefined,
    }),
    setting('jc', format.align),
    setting('outlineLvl', format.outline),
    format.section,
  );
}

export function runProperties(format: RunFormat, ...last: string[]): string {
  const { latin, size, script } = format;
  const hint = format.isChinese ? 'eastAsia' : undefined;
  return group(
    'rPr',
    setting('rStyle', format.characterStyle),
    withAny('rFonts', { hint, ascii: latin, hAnsi: latin, eastAsia: format.eastAsian, cs: latin }),
    setting('b', format.bold),
    setting('i', format.italic),
    setting('strike', format.strike),
    setting('color', format.color),
    setting('spacing', inTwips(format.tracking)),
    setting('w', format.scale),
    setting('sz', size && Math.round(size * 2)),
    setting('szCs', size && Math.round(size * 2)),
    format.underline && setting('u', 'single'),
    setting('vertAlign', script && `${script}script`),
    ...last,
  );
}

export interface Paragraph extends ParagraphFormat {
  runs: string;
}

export function paragraphXml(paragraph: Paragraph): string {
  return tag('p', {}, paragraphProperties(paragraph), paragraph.runs);
}
