import type { SheetOptions } from '@/lib/core/sheet-options';
import type { TaskRequest, Understanding } from '@/lib/core/task';
import type { Loss, Opened } from '@/lib/documents/read/reader';
import type { Image } from '@/lib/documents/tree';
import type { Sheet } from '@/lib/tables/profile';
import type { Table } from '@/lib/tables/table';
import type { AgentTool } from '@/lib/tools/agent/agent-tool';
import type { Office, TemplateFile } from '@/lib/tools/batch/batch';
import type { Styling } from '@/lib/tools/builtin/render';
import type { Attachment } from './inputs/attachment';
import type { Supplied } from './inputs/read-supplied';
import type { ScheduleInput } from './schedule/schedule-input';

export type SheetInput = Sheet & { fileId: string };

export interface TextInput {
  filename: string;
  text: string;
}

export interface BatchInput {
  table: Table;
  /** Null when a sentence says what to write. */
  template: TemplateFile | null;
  request: TaskRequest;
  /** The files' names, as an option or the sentence gives them. */
  name: string | undefined;
  /** Digests of the files that an earlier run of this task delivered. */
  delivered: string[];
  office: Office | null;
  /** It asks for values that an MCP server has, and the sheet lacks. */
  looksUp: boolean;
}

/** A file to convert. */
export interface Original extends Opened {
  file: Attachment;
}

export interface EditInput {
  file: Attachment;
  /** The name under which it was attached. */
  name: string;
  options: SheetOptions;
  outline: string;
  /** The exact edits, when the request has them. */
  given: readonly unknown[] | null;
  /** What it lost in becoming a workbook, if it was a CSV or an .xls. */
  losses: Loss[];
}

/** The attached files, read. A sheet comes as `batch` when each row is to become a document. */
export interface Inputs {
  /** The request less the names of its files and a batch's save path. */
  wording: string;
  /** No fixed recipe can do it. The agent reads the files for itself. */
  isOpen: boolean;
  /** The attachments, less a logo and a file that lends its styles. */
  files: Attachment[];
  /** What the task is told besides. */
  context: TextInput[];
  sheet: SheetInput | null;
  batch: BatchInput | null;
  edit: EditInput | null;
  /** Set when the task is a study or project plan. */
  schedule: ScheduleInput | null;
  supplied?: Supplied;
  originals: Original[];
  texts: TextInput[];
  images: Image[];
  look: Styling;
}

/** What was asked for, and with what. */
export interface Brief extends Understanding, Inputs {
  /** Verbatim, with the answer to any question. */
  request: string;
  /** The user's notes on similar tasks, which also follow `request`. */
  corrections: string[];
  /** Set when the caller has fixed the document's title. */
  title?: string;
  /** How the model read a request that could mean two things. */
  assumed: string | null;
  /** An `action` is a use of an MCP server's tool, such as sending a message. With `either`, a condition decides. */
  wants: 'file' | 'answer' | 'either' | 'action';
  /** Nothing named a format, so it is Word. */
  isFormatAssumed: boolean;
  /** For the agent, when it takes over from a recipe. It is no source of facts. */
  hint?: string;
  /** Those that the agent may call. */
  tools: AgentTool[];
  generalKnowledge: boolean;
  hasModel: boolean;
  sheetOptions: SheetOptions;
  contextTokens: number;
  /** How much source text one prompt may carry. */
  materialTokens: number;
}
