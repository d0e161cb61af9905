import type { Notice } from '@/lib/core/notice';

export interface ModelCall {
  system: string;
  prompt: string;
  /** Room for the visible reply. A provider that thinks first is given more. */
  maxTokens: number;
  /** A JSON Schema for the reply, enforced as far as the provider can. */
  schema?: Record<string, unknown>;
  signal?: AbortSignal;
}

export interface ModelReply {
  text: string;
  /** The reply ended for any reason but a normal stop. */
  cutOff: boolean;
  inputTokens: number;
  outputTokens: number;
  /** `provider/model` of the one that answered. */
  from: string;
  /** Says so when a fallback provider answered. */
  notices: Notice[];
}

export interface Model {
  provider: string;
  name: string;
  /** The longest that one `generate` can take once it has its turn, fallbacks included. */
  timeoutMs: number;
  /** How many calls it serves at once. */
  concurrency: number;
  /** Prompt and reply together. */
  contextTokens: number;
  /** One try at each provider. Rejects with an `OctavoError`, whose `retryable` says whether to call again. */
  generate(call: ModelCall): Promise<ModelReply>;
}
