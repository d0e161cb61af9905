import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Permission } from '@/lib/core/permission';
import type { SheetOptions } from '@/lib/core/sheet-options';
import type { NamedFile } from '@/lib/documents/read/reader';
import type { ToolSpec } from '@/lib/models/model';
import type { Painter } from '@/lib/models/painter';
import type { Fact } from '@/lib/tables/fact';
import type { Table } from '@/lib/tables/table';
import type { Office } from '../batch/batch';
import type { Converted } from '../builtin/convert-file';
import type { EditResult } from '../builtin/edit-file';
import type { Rendered, Styling } from '../builtin/render';

/** All that a model's call can reach. A name is only a key here, and never a path. */
export interface Workspace {
  /** The task's attachments, and the latest version of each file that it has made. */
  files: ReadonlyMap<string, NamedFile>;
  /** Whole results of earlier queries: `table1`, `table2` and so on. */
  tables: ReadonlyMap<string, Table>;
}

export interface AgentContext extends Workspace {
  signal: AbortSignal;
  /** Of files and notices. What the model is told is in English. */
  language: Language;
  look: Styling;
  sheetOptions: SheetOptions;
  /** How many tokens one result may take. */
  room: number;
  /** What the user's files and the servers have given so far. */
  sources?: readonly string[];
  office: Office | null;
  painter: Painter | null;
}

/** A file that a call made or changed. How it came about decides how it is reviewed. */
export type MadeFile =
  /** `placed` holds the cells of each row that code copied from a table, and `blanks` what the user must fill in. */
  | { kind: 'written'; file: Rendered; placed: string[][]; blanks: string[] }
  | { kind: 'converted'; file: Converted }
  | { kind: 'edited'; file: NamedFile; edits: readonly unknown[]; result: EditResult; outline: string }
  | { kind: 'picture'; file: NamedFile }
  /** An MCP server wrote it at `path`. */
  | { kind: 'outside'; file: NamedFile; path: string; isNew: boolean };

export interface Outcome {
  /** What the model is told. */
  text: string;
  isError?: boolean;
  /** The call worked, but its text reads as a failure or as "not found". */
  isDoubtful?: boolean;
  /** The part of `text` that came from the user's files or a server, and so may ground a figure. Never the model's own words. */
  source?: string;
  /** Figures that code worked out. */
  facts?: Fact[];
  /** The numbers that the model typed to get those facts. They count only if these are grounded. */
  operands?: number[];
  /** A whole result, to keep under this name. */
  table?: { name: string; table: Table };
  files?: MadeFile[];
  /** For the user. */
  notices?: Notice[];
}

/** A tool that the model may call. */
export interface AgentTool extends ToolSpec {
  /** The MCP server that offers it, with the permission that the operator's file gives it. Absent for Octavo's own. */
  server?: { name: string; permission: Permission };
  /** It changes nothing, and makes no file. */
  isReadOnly: boolean;
  /** A second call with the same arguments does no harm. */
  isRepeatable?: boolean;
  /** Other names in `tool_permissions` that govern this call, such as `write_pdf`. */
  uses?(args: Record<string, unknown>): string[];
  /**
   * Its outcome cannot be had again for nothing, so it is stored, and may hold only text, notices, pictures and
   * outside files. Any other tool gives the same outcome for the same call, and runs again when a task resumes.
   */
  isStored?: boolean;
  /** Validates its own arguments. An `OctavoError` that it throws reaches the model, so it says how to mend the call. */
  run(args: Record<string, unknown>, context: AgentContext): Promise<Outcome>;
}
