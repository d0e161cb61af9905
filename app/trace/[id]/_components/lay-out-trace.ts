import { layers, type TraceEvent } from '@/lib/core/trace';

export type Kind = 'layer' | 'step' | 'model' | 'warning' | 'note';

export interface Span {
  /** Its place in the trace. */
  index: number;
  event: TraceEvent;
  /** The node, less the `row:` or `draft:` of a piece of writing inside a batch. */
  name: string;
  kind: Kind;
  depth: number;
  /** Milliseconds from the start, with the waits between runs taken out. */
  start: number;
  hasFailed: boolean;
}

const warnings = ['fallback', 'model_retry', 'mended', 'shrink', 'bad_row'];
/** These stand between the layers. */
const turns = ['repair', 'retry', 'reply', 'shrink', 'pause'];
const longestPauseMs = 500;

function kindOf(name: string): Kind {
  if (layers.some((layer) => layer === name)) return 'layer';
  if (name === 'model') return 'model';
  if (warnings.includes(name)) return 'warning';
  return /^(?:step:|look_up$|check$|make$|verify$)/.test(name) ? 'step' : 'note';
}

function startsOf(events: readonly TraceEvent[]): number[] {
  const timed = events.map(({ at, ms }, index) => ({ index, from: Date.parse(at) - ms, to: Date.parse(at) }));
  const starts: number[] = [];
  let [busyUntil, skipped] = [0, 0];
  for (const { index, from, to } of timed.toSorted((a, b) => a.from - b.from)) {
    if (from - busyUntil > longestPauseMs) skipped += from - busyUntil;
    busyUntil = Math.max(busyUntil, to);
    starts[index] = from - skipped;
  }
  return starts;
}

/** An event is written when its work ends, so what holds it is the next one of a wider kind. */
function holderOf({ index, event, name, kind }: Span, spans: readonly Span[]): Span | undefined {
  const isInner = name !== event.node;
  if (!isInner && (kind === 'layer' || turns.includes(name))) return undefined;
  for (const later of spans.slice(index + 1)) {
    if (event.step && later.name === `step:${event.step}`) return later;
    const isOuter = later.name === later.event.node;
    if (isOuter && (later.name === 'retry' || later.name === 'reply')) return undefined;
    if (later.kind === 'layer' && (isOuter || (kind !== 'layer' && !turns.includes(name)))) return later;
  }
  return undefined;
}

/** Each layer, then its steps, each followed by its model calls. */
export function layOutTrace(events: readonly TraceEvent[]): { spans: Span[]; totalMs: number } {
  const starts = startsOf(events);
  const all = events.map((event, index): Span => {
    const name = event.node.replace(/^(?:row|draft):/, '');
    const kind = kindOf(name);
    const hasFailed = /^Failed: |^\S+, try \d+: (?!done$)|→ Error: /.test(event.detail);
    return { index, event, name, kind, depth: 0, start: starts[index] ?? 0, hasFailed };
  });
  const held = new Map<Span | undefined, Span[]>();
  for (const span of all) {
    const holder = holderOf(span, all);
    held.set(holder, [...(held.get(holder) ?? []), span]);
  }
  const under = (holder: Span | undefined, depth: number): Span[] =>
    (held.get(holder) ?? [])
      .toSorted((a, b) => (depth > 0 && a.start - b.start) || a.index - b.index)
      .flatMap((span) => [{ ...span, depth }, ...under(span, depth + 1)]);
  const totalMs = all.reduce((most, { start, event }) => Math.max(most, start + event.ms), 1);
  return { spans: under(undefined, 0), totalMs };
}
