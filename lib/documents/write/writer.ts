import type { Notice } from '@/lib/core/notice';
import type { Theme } from '../themes/theme';
import type { Document } from '../tree';

export interface Written {
  bytes: Uint8Array;
  notices: Notice[];
}

/** A writer is given a document that has been through `cleanDocument`. */
export type Writer = (document: Document, theme: Theme) => Written | Promise<Written>;
