import type { Understanding } from '@/lib/core/task';
import type { Sheet } from '@/lib/tables/profile';

export type SheetInput = Sheet & { fileId: string };

export interface TextInput {
  filename: string;
  text: string;
}

/** The attached files, read. */
export interface Inputs {
  sheet: SheetInput | null;
  texts: TextInput[];
}

/** What was asked for, and with what. */
export interface Brief extends Understanding, Inputs {
  /** Verbatim. */
  request: string;
  /** The request less the names of its files. Empty when it only names a sheet to report on. */
  wording: string;
  generalKnowledge: boolean;
  hasModel: boolean;
  /** How much source text one prompt may carry. */
  materialTokens: number;
}
