import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { SheetOptions } from '@/lib/core/sheet-options';
import type { NamedFile } from '../read/reader';

export interface EditOptions extends SheetOptions {
  /** Of the changes, the notices, the faults and the refusals. */
  language: Language;
}

export interface Edited {
  /** The file's next version. Null when the edits only made other files. */
  bytes: Uint8Array | null;
  /** Files that were split off it, each with a safe and distinct name. */
  others: NamedFile[];
  /** For each edit, one sentence on what it really changed: where, how many, from what to what. */
  changes: string[];
  notices: Notice[];
  /** Found by reopening the saved bytes: an edit that does not show, or a change that nobody asked for. */
  faults: string[];
}

/** Changes one kind of file in place. */
export interface Editor<Edit> {
  /** What the file holds, a line each, with the numbers and names by which an edit points at it. */
  outline(file: NamedFile, options: EditOptions): Promise<string>;
  /** All or nothing: it throws, naming the edit and the reason, when one cannot be made or would break something. */
  apply(file: NamedFile, edits: readonly Edit[], options: EditOptions): Promise<Edited>;
}
