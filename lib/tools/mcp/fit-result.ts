import type { Phrase } from '@/lib/core/language';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { AgentContext, Outcome } from '../agent/agent-tool';

export const cutNote = '[Cut: the rest did not fit. Ask for less.]';

/** Ends at a line where it can, and never inside a figure, whose first digits would be read as another. */
export function cutTo(text: string, tokens: number): string {
  let [fits, exceeds] = [0, Math.min(text.length, Math.max(0, tokens) * 5) + 1];
  while (exceeds - fits > 1) {
    const middle = Math.floor((fits + exceeds) / 2);
    if (estimateTokens(text.slice(0, middle)) <= tokens) fits = middle;
    else exceeds = middle;
  }
  if (fits === text.length) return text;
  const lineEnd = text.lastIndexOf('\n', fits);
  if (lineEnd > fits / 2) return text.slice(0, lineEnd);
  return text.slice(0, fits).replace(/[\d.,]{1,40}$|[\uD800-\uDBFF]$/, '');
}

/** A stored result was cut for the room that it had then, and the task may since have moved to a smaller context. */
export function fitResult(outcome: Outcome, tool: string, { room, language }: AgentContext): Outcome {
  if (estimateTokens(outcome.text) <= room) return outcome;
  const shown = cutTo(outcome.text, room - estimateTokens(cutNote) - 1);
  const message: Phrase = {
    en: `The result of ${tool} was too long for the smaller context, so the model read only ${shown.length} characters of it.`,
    zh: `${tool} 的结果超出了缩小后的上下文，模型只读了前 ${shown.length} 个字符。`,
  };
  const code = 'mcp_result_cut';
  const others = (outcome.notices ?? []).filter((notice) => notice.code !== code);
  const notices = [...others, { code, message: message[language] }];
  return { ...outcome, text: `${shown}\n${cutNote}`, notices };
}
