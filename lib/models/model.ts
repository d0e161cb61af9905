import type { Notice } from '@/lib/core/notice';

export interface ToolSpec {
  /** Matches `^[A-Za-z0-9_-]{1,64}$`. */
  name: string;
  description: string;
  /** A JSON Schema whose root is an object. */
  parameters: Record<string, unknown>;
}

export interface ToolCall {
  name: string;
  /** Empty when there is a `fault`. */
  arguments: Record<string, unknown>;
  /** Why the arguments cannot be used: they break off inside a value, or are no JSON object. */
  fault?: 'cut' | 'malformed';
}

/** An earlier reply, and what came of it. */
export interface Turn {
  text: string;
  /** Some providers must be sent their own thinking back. */
  reasoning: string;
  calls: (ToolCall & { result: string })[];
  /** What the model was then told, in the user's voice. */
  remark?: string;
}

/** Something that a call did on its way to a reply, for the trace. */
export interface ModelEvent {
  kind: 'retry' | 'fallback' | 'mended';
  detail: string;
}

export interface ModelCall {
  system: string;
  prompt: string;
  /** What has passed since `prompt`. */
  turns?: readonly Turn[];
  /** Offered as the provider's own tools where it has them, and else through structured replies. */
  tools?: readonly ToolSpec[];
  /** Takes structured replies even so, for a server that may have dropped the tools without a word. */
  promptsTools?: boolean;
  /** Room for the visible reply. A provider that thinks first is given more. */
  maxTokens: number;
  /** A JSON Schema for the reply, enforced as far as the provider can. Never given with `tools`. */
  schema?: Record<string, unknown>;
  /** The step of a plan that it serves, for the trace. */
  step?: string;
  signal?: AbortSignal;
  onEvent?(event: ModelEvent): void;
}

export interface ModelReply {
  text: string;
  reasoning: string;
  calls: ToolCall[];
  /** The reply ended for any reason but a normal stop or a call of tools. */
  cutOff: boolean;
  inputTokens: number;
  outputTokens: number;
  /** `provider/model` of the one that answered. */
  from: string;
  /** Says so when a fallback provider answered, or a retired model's successor. */
  notices: Notice[];
}

export interface Model {
  provider: string;
  name: string;
  /** The longest that one `generate` can take once it has its turn, retries and fallbacks included. */
  timeoutMs: number;
  /** How many calls it serves at once. */
  concurrency: number;
  /** Prompt and reply together. */
  contextTokens: number;
  /**
   * Retries and fails over as each provider's errors call for, so it is not worth calling again when it rejects.
   * The code `context_exceeded` says that only a shorter prompt can help.
   */
  generate(call: ModelCall): Promise<ModelReply>;
}
