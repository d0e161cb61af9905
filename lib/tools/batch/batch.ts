import { z } from 'zod';
import type { Chunk, Destination, Range, RowRecord } from '@/lib/core/batch';
import type { OutputFormat } from '@/lib/core/formats';
import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Check } from '@/lib/core/quality';
import type { TraceEvent } from '@/lib/core/trace';
import type { Template } from '@/lib/documents/template/template';
import type { Look } from '@/lib/documents/write/write-document';
import type { Row, Table } from '@/lib/tables/table';
import type { Sharing } from './sharing';

export interface TemplateFile {
  filename: string;
  bytes: Uint8Array;
  compiled: Template;
}

/** What a batch is to make, as its recipe settled it. */
export interface Batch {
  table: Table;
  /** From each field of the template, the sentence or the file name to its column. */
  columnOf: ReadonlyMap<string, number>;
  /** The sections that stand once for each row of a group. */
  loops: ReadonlySet<string>;
  groupBy: number | null;
  allowBlank: ReadonlySet<number>;
  /** The files' names, less the extension. Null names each file after its row. */
  pattern: string | null;
  format: OutputFormat;
  /** For a PDF that Octavo lays out itself. */
  look: Look;
  language: Language;
  join: boolean;
  /** What the ZIP and the joined file are called. */
  title: string;
  destination: Destination | null;
  /** Digests of the files that an earlier run of this task delivered. */
  delivered: readonly string[];
}

/** One document of the batch: a row, or a group of rows. */
export interface Entry {
  rows: Row[];
  name: string;
  filename: string;
  /** Why it cannot be made, or null. */
  fault: string | null;
}

export const draftFieldSchema = z.object({
  name: z.string(),
  /** What else the model may call it. */
  spellings: z.array(z.string()),
  kind: z.enum(['text', 'date', 'bare number', 'number with its unit']),
  /** Some rows leave it blank. */
  isOptional: z.boolean(),
});
export type DraftField = z.infer<typeof draftFieldSchema>;

/** One piece for the model to write, which is then reviewed and repaired as a task would be. */
export interface WritingJob {
  /** Keeps its steps apart from those of other jobs. */
  key: string;
  request: string;
  format: OutputFormat;
  /** The tags of a template. Null for a finished document. */
  fields: readonly DraftField[] | null;
  /** The row that it is about; empty for a template. */
  material: string;
  /** Texts that the file must hold. */
  mustHold: readonly string[];
}

export interface Written {
  fileId: string;
  checks: Check[];
  notices: Notice[];
  events: TraceEvent[];
}

/** The values to find for one row. */
export interface LookUp {
  key: string;
  row: string;
  wanted: readonly string[];
}

/** LibreOffice, where it is installed. */
export interface Office {
  program: string;
  env: Record<string, string | undefined>;
}

/** What a batch's tools may do beyond their input, all within their own task. */
export interface BatchContext {
  office: Office | null;
  /** How many jobs the model may write at once. */
  writers: number;
  /** Null when no other worker can help. */
  sharing: Sharing | null;
  /** A worker that is stopping lets such work end, and begins no more. It must call no model. */
  inOnePiece<T>(work: () => Promise<T>): Promise<T>;
  /** What earlier runs of this task stored. */
  chunks(): AsyncIterable<Chunk>;
  saveChunk(index: number, chunk: Chunk): Promise<void>;
  dropChunks(fromIndex: number): Promise<void>;
  addPack(bytes: Uint8Array): Promise<string>;
  /** Reads into `room` when that is large enough. */
  read(range: Range, room?: Uint8Array): Promise<Uint8Array>;
  readFile(fileId: string): Promise<Uint8Array>;
  write(job: WritingJob, signal: AbortSignal): Promise<Written>;
  /** A value for each that is wanted, empty where none was found. */
  lookUp(order: LookUp, signal: AbortSignal): Promise<string[]>;
  /** `failures` has one line for each document that failed. */
  report(progress: { done: number; total: number; failures: readonly string[] }): Promise<void>;
  notify(notice: Notice): void;
  /** Writes to the timeline, so that the user sees it before the work that it warns of. */
  announce(node: 'notice' | 'bad_row', detail: string): Promise<void>;
  noteSaved(filename: string): void;
}

/** "Row 7 (张三): …", as errors and checks name a document. */
export function describeRow(
  { rows, name, note }: Pick<RowRecord, 'rows' | 'name' | 'note'>,
  language: Language,
): string {
  const label = { en: `Row ${rows[0]}${name && ` (${name})`}: `, zh: `第 ${rows[0]} 行${name && `（${name}）`}：` };
  return label[language] + note;
}
