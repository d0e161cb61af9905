import type { Phrase } from '@/lib/core/language';
import type { SheetOptions } from '@/lib/core/sheet-options';
import type { Document } from '../tree';

export interface NamedFile {
  filename: string;
  bytes: Uint8Array;
}

/** Something that a file holds and the tree, or another format, does not. */
export interface Loss {
  /** Names the kind, as in `comments`. There is one loss of each kind. */
  code: string;
  /** One sentence that says how many, where, and what became of them. */
  message: Phrase;
  /** Words, figures or pictures are missing or may be misread. Otherwise only the look is lost. */
  isContent: boolean;
}

export interface Opened {
  document: Document;
  /** Pages of a PDF or slides of a deck; null where the format has no fixed pages. */
  pages: number | null;
  losses: Loss[];
}

/** Reads a file, whoever made it. Its refusals name the file and the cause. `readFile` reports any other error as damage. */
export type Reader = (file: NamedFile, options?: SheetOptions) => Opened | Promise<Opened>;
