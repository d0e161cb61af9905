import type { Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { ToolCall } from '@/lib/models/model';
import type { Expectations } from '@/lib/quality/check';
import type { AgentTool, Outcome } from '@/lib/tools/agent/agent-tool';
import type { PlannedStep } from './ask-steps';
import type { Product } from './workspace';

/** What the agent is given. */
export interface Assignment {
  system: string;
  /** `shown` is what the model sees of each attachment. */
  prompt(shown: readonly string[]): string;
  planned: readonly PlannedStep[];
  tools: readonly AgentTool[];
  /** It cannot be done by words alone. */
  needsCall: boolean;
  /** A tool whose success ends the work, with no closing reply. */
  endsWith?: string;
}

export interface Call extends ToolCall {
  /** Absent when the model named no tool that was on offer. */
  tool: AgentTool | undefined;
  outcome: Outcome;
  /** It was not made, on the word of the operator or the user. */
  isRefused?: boolean;
  /** The model's turn that asked for it, from 0. */
  turn: number;
}

/** What came of it. */
export interface AgentWork {
  calls: Call[];
  products: Product[];
  /** The closing reply. */
  said: string;
  /** The closing replies that came with files, before each repair. */
  saidBefore: string[];
  /** Of the attachments and the products. */
  filenames: string[];
  /** Why the model was stopped, when it did not end by itself. */
  stopped: Phrase | null;
  shown: string[];
  expectations: Expectations;
  notices: Notice[];
}
