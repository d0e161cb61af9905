import type { Notice } from '@/lib/core/notice';
import type { App } from '../app';
import type { Runner } from './runner';

/** Who calls a tool, and how they are reached. */
export interface Caller {
  /** The address at which a caller over HTTP reached this server. Null on stdio, where files are paths. */
  origin: string | null;
  runner: Runner;
  /** Aborted when the caller cancels, which also cancels a task that the call started. */
  signal: AbortSignal;
  /** Says what is going on, for the next report of progress. */
  report?(message: string): void;
}

export interface Call extends Caller {
  app: App;
  /** When to stop waiting for a task, as `Date.now()` counts. */
  deadline: number;
  /** Added to the result's own. */
  notices: Notice[];
}
