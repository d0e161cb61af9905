/** A chat request, as far as the embedded model reads it. */
export interface HostRequest {
  messages: { role: string; content: string }[];
  max_tokens: number;
  temperature?: number;
  response_format?: { json_schema?: { schema: Record<string, unknown> } };
}

export interface Completion {
  text: string;
  cutOff: boolean;
  inputTokens: number;
  outputTokens: number;
}

/** One answer a request. The parent sends the next request only after it, so neither needs an id. */
export type HostAnswer =
  | { kind: 'completion'; completion: Completion }
  | { kind: 'too_long'; promptTokens: number; contextTokens: number }
  | { kind: 'load_failed' | 'failed'; message: string };
