import type { Notice } from '@/lib/core/notice';
import type { Segment } from '@/lib/system/zip/splice-deflate';
import type { Content, Scope } from './scope';

/** A .docx or .pptx file, compiled once to be filled many times. */
export interface Template {
  format: 'docx' | 'pptx';
  scope: Scope;
  /** The distinct names of the value fields, in order. Names of sections are in `scope`. */
  fields: string[];
  singleBraces: boolean;
  notices: Notice[];
  /** Only for this folder. */
  layout: Layout;
}

/** Every filled file holds the parts that never change, then the filled parts, then the directory. */
export interface Layout {
  /** The local headers and packed bytes of the parts that never change. */
  head: Buffer;
  /** Their central records. */
  directory: Buffer;
  /** Their names, each with where it ends in `head`. */
  kept: { name: string; end: number }[];
  parts: Part[];
  /** Ids in the template, which repeated content must not take. */
  takenIds: ReadonlySet<number>;
}

export interface Part {
  name: string;
  pieces: Piece[];
  /** What plain deflate makes of the part without its values. */
  plainSize: number;
}

export type Piece =
  | { type: 'fixed'; xml: Segment; text: Buffer }
  | { type: 'value'; slot: number; joints: Joints }
  | { type: 'section'; section: number; pieces: Piece[] }
  /** A table that stands only while it has a row, or a paragraph that stands only when no other does. */
  | { type: 'guard'; presence: Presence; when: boolean; pieces: Piece[] }
  /** Markup with no text that a file may hold only once, such as a bookmark. */
  | { type: 'once'; xml: string }
  | { type: 'id' };

/** The markup that goes in the middle of a value, where the value stands. */
export interface Joints {
  lineBreak: string;
  tab: string;
  /** Ends one stretch of text and starts another that looks the same. */
  seam: string;
}

/** Something is there always, or whenever it is there in one of these sections. */
export type Presence = true | { section: number; within: Presence }[];

export function isPresent(presence: Presence, content: Content): boolean {
  if (presence === true) return true;
  return presence.some(({ section, within }) => content.sections[section]?.some((each) => isPresent(within, each)));
}
