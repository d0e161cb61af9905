/**
 * What a reader finds in a file's bytes, in reading order and without styling.
 * Running headers, page numbers and list markers are left out.
 */
export interface Reading {
  title: string;
  parts: Part[];
  /** Pages of a PDF or slides of a deck; null where the format has no fixed pages. */
  pages: number | null;
}

export type Part =
  | { type: 'heading'; level: number; text: string }
  /** `item` is a list item. `label` is text that is no sentence: a subtitle, a caption, a key figure, a note. */
  | { type: 'paragraph' | 'item' | 'label'; text: string }
  /** The header is the first row, and stands once however many pages the table runs over. */
  | { type: 'table'; rows: string[][] }
  | { type: 'chart'; title: string };
