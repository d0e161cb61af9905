import { z } from 'zod';
import type { Model } from '@/lib/models/model';
import type { Painter } from '@/lib/models/painter';
import type { Sheet } from '@/lib/tables/profile';
import type { BatchContext } from './batch/batch';

/** Tools take file ids, never paths, and see only the files of their own task. */
export interface ToolContext {
  signal: AbortSignal;
  model(): Model;
  painter: Painter | null;
  sheet(fileId: string): Sheet;
  batch: BatchContext;
}

export interface Tool<Input = unknown, Output = unknown> {
  name: string;
  /** What a step asks for. Several tools may offer one action, each for its own format. */
  action: string;
  format?: string;
  /** Completes "Chosen because it …". */
  purpose: string;
  usesModel: boolean;
  /** Whether the result is stored, so that a resumed task does not run the tool again. */
  stored: boolean;
  /** The part of the input that decides whether a stored result still holds, when that is not all of it. */
  storedUnder?(input: Input): unknown;
  /** Its time grows with its input, and its parts have deadlines and retries of their own. */
  isLong?: boolean;
  /** How long it may hold the thread, during which its task's lease cannot be renewed. */
  busyMs?(input: Input): number;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  run(input: Input, context: ToolContext): Promise<Output>;
}

export function defineTool<Input, Output>(tool: Tool<Input, Output>): Tool<Input, Output> {
  return tool;
}

/** For a step's input or output that is handed on in memory and never stored, so nothing outside can shape it. */
export function inMemory<T>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === 'object' && value !== null);
}
