import type { Notice } from '@/lib/core/notice';
import type { NamedFile } from '../read/reader';
import type { Theme } from '../themes/theme';
import type { Document } from '../tree';

export interface Written {
  bytes: Uint8Array;
  notices: Notice[];
}

export interface WriteOptions {
  /** The user's own .docx, which lends a Word file its styles, page set-up, headers and footers. */
  lender?: NamedFile;
}

/** A writer is given a document that has been through `cleanDocument`. Its notices say what the format could not hold. */
export type Writer = (document: Document, theme: Theme, options: WriteOptions) => Written | Promise<Written>;
