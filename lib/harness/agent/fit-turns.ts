import { clip } from '@/lib/core/text';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { Turn } from '@/lib/models/model';

const tokensIn = ({ text, reasoning, calls, remark = '' }: Turn): number =>
  estimateTokens(
    [text, reasoning, remark, ...calls.flatMap((call) => [JSON.stringify(call.arguments), call.result])].join(' '),
  );

function shorten(turn: Turn): Turn {
  const brief = (text: string, note: string): string => (text.length > 300 ? `${clip(text, 200)}\n[${note}]` : text);
  const calls = turn.calls.map((call) => ({
    ...call,
    arguments: Object.fromEntries(
      Object.entries(call.arguments).map(([key, value]) => [
        key,
        typeof value === 'string' ? brief(value, 'The tool got the rest, which is no longer shown.') : value,
      ]),
    ),
    result: brief(call.result, 'The rest is no longer shown. Call again if you need it.'),
  }));
  return { ...turn, reasoning: clip(turn.reasoning, 200), calls };
}

/** Shortens the oldest turns until all fit, marking each cut. The latest turn stays whole. */
export function fitTurns(turns: readonly Turn[], tokens: number): { turns: Turn[]; isShortened: boolean } {
  let excess = turns.reduce((total, turn) => total + tokensIn(turn), -tokens);
  let isShortened = false;
  const fitted = turns.map((turn, index) => {
    if (excess <= 0 || index === turns.length - 1) return turn;
    const short = shorten(turn);
    const saved = tokensIn(turn) - tokensIn(short);
    excess -= saved;
    isShortened ||= saved > 0;
    return short;
  });
  return { turns: fitted, isShortened };
}
