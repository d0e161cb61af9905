import { hidesAddress } from '../../inlines';
import type { OfficePackage } from '../../package/open-package';
import type { Element } from '../../package/xml-tree';
import type { Block, Inline } from '../../tree';
import { markedText } from '../../txt-marks';
import type { Losses } from './losses';
import type { ParagraphLook } from './properties';
import type { Numbered, Numbering } from './read-numbering';
import type { Role, Styles } from './read-styles';

/** A Word paragraph, before its neighbours show what it is: a title, a caption, an item of a list. */
export interface Line {
  type: 'line';
  content: Inline[];
  role?: Role;
  look: ParagraphLook;
  /** From 1, for a heading. */
  level?: number;
  numbered?: Numbered;
  /** Of its smallest text, in half points; 0 for the words of a drawing. */
  size: number;
  isBold: boolean;
}

export type Piece = Line | Block | { type: 'section'; properties: Element };

export interface Field {
  instruction: string;
  /** Its instruction has ended, and what follows is shown. */
  hasResult: boolean;
  /** What stands in its instruction, and is not shown. */
  code: Element[];
  form?: Element;
  link?: string;
}

/** One flow of text being read: the body, a header, the notes or a text box. */
export interface Story {
  file: OfficePackage;
  /** The part that holds it, whose relationships it uses. */
  path: string;
  styles: Styles;
  numbering: Numbering;
  losses: Losses;
  /** The fields that are open, which may run over many paragraphs. */
  fields: Field[];
  isMargin: boolean;
  /** What was passed over on purpose, and so is not missed by the count of letters. */
  passed: Set<Element>;
  /** Gives the mark of a note, and remembers to read it. */
  noteMark: (reference: Element) => string;
  readPieces: (container: Element, story: Story) => Piece[];
}

export function lineText({ numbered, content }: Line): string {
  return ((numbered ? numbered.label + numbered.gap : '') + markedText(content)).trim();
}

export function hasMarks({ content }: Line): boolean {
  return content.some((inline) => inline.underline || inline.strike || hidesAddress(inline));
}

/** The words of pieces as lines of text, for a place that holds nothing else. */
export function textLines(pieces: readonly Piece[]): string[] {
  return pieces.flatMap((piece) => {
    if (piece.type === 'line') return [lineText(piece)];
    if (piece.type === 'figures') return piece.items.map(({ label, value }) => `${label} ${value}`);
    if (piece.type !== 'table') return [];
    const rows = [[piece.caption], piece.columns.map(({ title }) => title), ...piece.rows, piece.total ?? []];
    return rows.map((row) => row.filter(Boolean).join(' | ')).filter(Boolean);
  });
}
