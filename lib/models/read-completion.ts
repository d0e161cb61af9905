import { z } from 'zod';
import type { GivenCall } from './read-calls';
import { stripThinking } from './strip-thinking';

const words = z.string().catch('');
const count = z.number().catch(0);
const parts = z.array(z.object({ text: words })).transform((list) => list.map(({ text }) => text).join(''));
const givenCall = z.object({ name: z.string(), arguments: z.unknown().optional() });
const choiceSchema = z.object({
  finish_reason: words,
  message: z
    .object({
      content: z.union([z.string(), parts]).catch(''),
      refusal: words,
      reasoning_content: words,
      reasoning: words,
      tool_calls: z.array(z.object({ function: givenCall })).nullish(),
      function_call: givenCall.nullish(),
    })
    .prefault({ content: '', refusal: '', reasoning_content: '', reasoning: '' }),
});
const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
    })
    .nullish()
    .catch(null),
});

export interface Completion {
  text: string;
  reasoning: string;
  calls: GivenCall[];
  finish: string;
  /** The model's words, when it declined to answer. */
  refusal: string;
  cutOff: boolean;
  /** It spent tokens on thinking, whether or not the thinking is shown. */
  thought: boolean;
  inputTokens: number;
  outputTokens: number;
}

/** Null when the body is no chat reply. */
export function readCompletion(body: unknown): Completion | null {
  const { data } = completionSchema.safeParse(body);
  if (!data) return null;
  const [{ message, finish_reason: finish }] = data.choices;
  const { content, refusal, function_call: onlyCall } = message;
  const text = stripThinking(content);
  const reasoning = message.reasoning_content || message.reasoning;
  const thoughtInText = text !== content.trim() && !/^\s*<think>\s*<\/think>/.test(content);
  const endedInThought = text === '' && thoughtInText && !content.includes('</think>');
  return {
    text,
    reasoning,
    calls: message.tool_calls?.map((call) => call.function) ?? (onlyCall ? [onlyCall] : []),
    finish,
    refusal,
    cutOff: !['stop', 'tool_calls', 'function_call'].includes(finish) || endedInThought,
    thought: thoughtInText || Boolean(reasoning.trim() || data.usage?.completion_tokens_details?.reasoning_tokens),
    inputTokens: data.usage?.prompt_tokens ?? 0,
    outputTokens: data.usage?.completion_tokens ?? 0,
  };
}
