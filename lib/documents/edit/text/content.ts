import type { DocumentEdit } from '@/lib/core/document-edit';
import type { Element } from '../../package/xml-tree';
import type { Draft } from './draft';
import type { Spot } from './elements';
import type { Line } from './lines';

export type EditOf<Op extends DocumentEdit['op']> = Extract<DocumentEdit, { op: Op }>;
export type Place = EditOf<'delete'>['at'];
export type Within = Pick<EditOf<'delete'>, 'slide' | 'table'>;
export type Role = 'title' | 'heading' | 'body' | 'item' | 'other';
export type Format = Omit<EditOf<'format'>, 'op' | 'what' | 'at' | 'slide' | 'table'>;

/** The edits to one kind of unit. Each says what it did. */
export interface UnitEdits {
  insert: (edit: EditOf<'insert'>) => string;
  rewrite: (edit: EditOf<'rewrite'>) => string;
  move: (edit: EditOf<'move'>) => string;
  delete: (edit: EditOf<'delete'>) => string;
  select: (edit: EditOf<'format'>, at: Place) => { name: string; paragraphs: Element[] };
}

/** A Word file or a deck, as the edits that they share see it. */
export interface Content {
  draft: Draft;
  /** As the outline numbers them. */
  given: { paragraphs: Element[]; tables: Element[]; rows: Map<Element, Element[]> };
  /** All that can be edited now, in the outline's order. */
  paragraphs: (slide?: Place) => Element[];
  roleOf: (paragraph: Element) => Role;
  /** An item that is running text, as in a contract. */
  isClause?: (paragraph: Element) => boolean;
  /** The number that the program shows before a paragraph, if any. */
  markerOf: (paragraph: Element) => string;
  /** Such as "a header" or "slide 2". */
  areaOf: (paragraph: Element) => string;
  /** Where a paragraph goes when no place is named. */
  end: (slide?: Place) => Spot;
  /** Adds a paragraph for each line, like its neighbours. */
  add: (lines: readonly Line[], spot: Spot) => Element[];
  /** These take paragraphs, tables or rows, and keep what refers to them right. */
  remove: (blocks: readonly Element[]) => void;
  move: (blocks: readonly Element[], spot: Spot) => void;
  formatRun: (run: Element, format: Format) => void;
  formatParagraph: (paragraph: Element, format: Format) => void;
}

export interface Editing {
  content: Content;
  /** Sections or slides. */
  divisions: (what: 'section' | 'slide') => UnitEdits;
  outline: () => string[];
  /** Notes how things stand before the edits. Throws when the file is protected. */
  begin: () => void;
  /** Brings up to date, or gives notice of, whatever depends on the edited text. */
  finish: () => void;
}
