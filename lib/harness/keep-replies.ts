import { z } from 'zod';
import { noticeSchema } from '@/lib/core/notice';
import type { ModelCall, ModelReply } from '@/lib/models/model';
import { type Journal, replyKey } from '@/lib/store/journal';
import { sha256Of } from '@/lib/system/digest';

export const replySchema = z.object({
  text: z.string(),
  reasoning: z.string(),
  calls: z.array(
    z.object({
      name: z.string(),
      arguments: z.record(z.string(), z.unknown()),
      fault: z.enum(['cut', 'malformed']).optional(),
    }),
  ),
  cutOff: z.boolean(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  from: z.string(),
  notices: z.array(noticeSchema),
});

export interface KeptReply {
  /** What this call was answered before its process stopped. */
  earlier: ModelReply | undefined;
  keep(reply: ModelReply): Promise<void>;
}

/** A step may make several calls, and is stored only at its end. So each reply is stored as it comes. */
export function keepReplies(journal: Journal): (call: ModelCall) => Promise<KeptReply> {
  const timesAsked = new Map<string, number>();
  return async ({ system, prompt, turns, tools, promptsTools, schema, maxTokens }) => {
    const hash = sha256Of(JSON.stringify([system, prompt, turns, tools, promptsTools, schema, maxTokens]));
    // Whoever asks the same thing again wants another answer.
    const time = (timesAsked.get(hash) ?? 0) + 1;
    timesAsked.set(hash, time);
    const key = `${time}${replyKey}`;
    return {
      earlier: replySchema.safeParse((await journal.findStep(key, hash))?.output).data,
      keep: (reply) => journal.saveStep(key, hash, reply),
    };
  };
}
