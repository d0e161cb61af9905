import { clip } from '@/lib/core/text';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { ToolCall, Turn } from '@/lib/models/model';

const tokensIn = ({ text, reasoning, calls, remark = '' }: Turn): number =>
  estimateTokens(
    [text, reasoning, remark, ...calls.flatMap((call) => [JSON.stringify(call.arguments), call.result])].join(' '),
  );

const restUnshown = 'The tool got the rest, which is no longer shown.';

/** A model that mends a file may copy the shortened text that it sees of it. */
export const copiesShortened = (call: ToolCall): boolean => JSON.stringify(call.arguments).includes(restUnshown);

/** The model has not yet read the latest turn's results, and needs a failed call whole to mend it. */
function shorten(turn: Turn, isLatest: boolean): Turn {
  const brief = (text: string, note: string): string => (text.length > 300 ? `${clip(text, 200)}\n[${note}]` : text);
  const calls = turn.calls.map((call) => ({
    ...call,
    arguments: Object.fromEntries(
      Object.entries(call.arguments).map(([key, value]) => [
        key,
        typeof value === 'string' && !(isLatest && call.result.startsWith('Error:'))
          ? brief(value, restUnshown)
          : value,
      ]),
    ),
    result: isLatest ? call.result : brief(call.result, 'The rest is no longer shown. Call again if you need it.'),
  }));
  return { ...turn, reasoning: clip(turn.reasoning, 200), calls };
}

/** Shortens the oldest turns until all fit, marking each cut. The latest results stay whole. */
export function fitTurns(turns: readonly Turn[], tokens: number): { turns: Turn[]; isShortened: boolean } {
  let excess = turns.reduce((total, turn) => total + tokensIn(turn), -tokens);
  let isShortened = false;
  const fitted = turns.map((turn, index) => {
    if (excess <= 0) return turn;
    const short = shorten(turn, index === turns.length - 1);
    const saved = tokensIn(turn) - tokensIn(short);
    excess -= saved;
    isShortened ||= saved > 0;
    return short;
  });
  return { turns: fitted, isShortened };
}
