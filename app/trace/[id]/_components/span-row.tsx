import { Bot, ChevronRight, Info, Layers, type LucideIcon, TriangleAlert, Wrench } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import { formatDuration } from '@/app/_language/measures';
import type { Kind, Span } from './lay-out-trace';

const looks: Record<Kind, { Icon: LucideIcon; tone: string; bar: string }> = {
  layer: { Icon: Layers, tone: 'text-muted', bar: 'bg-line-strong' },
  step: { Icon: Wrench, tone: 'text-accent', bar: 'bg-accent-fill' },
  model: { Icon: Bot, tone: 'text-good', bar: 'bg-good' },
  warning: { Icon: TriangleAlert, tone: 'text-warn', bar: 'bg-caution' },
  note: { Icon: Info, tone: 'text-muted', bar: 'bg-muted' },
};

export const columns =
  'grid grid-cols-[minmax(0,1fr)_4.5rem] gap-x-3 md:grid-cols-[minmax(0,22rem)_minmax(0,1fr)_7rem_4.5rem]';

function Text({ label, text }: { label: string; text: string | undefined }) {
  if (!text) return null;
  return (
    <div className="min-w-0 grow basis-96">
      <h3 className="mb-1 text-xs leading-5 font-semibold">{label}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre tabIndex={0} className="code max-h-96">
        {text}
      </pre>
    </div>
  );
}

interface SpanRowProps {
  span: Span;
  title: string;
  totalMs: number;
  isOpen: boolean;
  onToggle(): void;
}

export function SpanRow({
  span: { event, kind, depth, start, hasFailed },
  title,
  totalMs,
  isOpen,
  onToggle,
}: SpanRowProps) {
  const words = useWords().trace;
  const { Icon, tone, bar } = looks[kind];
  const { node, ms, detail, input, output, input_tokens, output_tokens = 0 } = event;
  const isInstant = kind === 'warning' || kind === 'note';
  const percent = (part: number): string => `${(100 * part) / totalMs}%`;
  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={onToggle}
        className={`${columns} w-full items-center px-3 py-1.5 text-left -outline-offset-2 hover:bg-sunken aria-expanded:bg-sunken sm:px-4`}
      >
        <span className="flex min-w-0 items-center gap-1.5" style={{ paddingLeft: `${depth * 1.1}rem` }}>
          <ChevronRight size={12} className={`shrink-0 text-muted ${isOpen ? 'rotate-90' : ''}`} />
          <Icon size={14} className={`shrink-0 ${hasFailed ? 'text-bad' : tone}`} />
          <span
            className={`truncate ${kind === 'layer' ? 'font-semibold' : ''} ${kind === 'warning' ? 'text-warn' : ''}`}
          >
            {title}
          </span>
          {hasFailed && <span className="shrink-0 text-xs text-bad">{words.failed}</span>}
        </span>
        <span className="relative h-1.5 max-md:order-last max-md:col-span-2 max-md:mt-1 md:h-2.5">
          <span
            className={`absolute inset-y-0 min-w-1 rounded-xs ${hasFailed ? 'bg-bad' : bar}`}
            style={{ left: `min(${percent(start)}, 100% - 4px)`, width: percent(ms) }}
          />
        </span>
        <span className="text-right text-xs text-muted tabular-nums max-md:hidden">
          {input_tokens !== undefined && `${input_tokens.toLocaleString('en')} → ${output_tokens.toLocaleString('en')}`}
        </span>
        <span className="text-right text-xs text-muted tabular-nums">{!isInstant && formatDuration(ms)}</span>
      </button>
      {isOpen && (
        <div className="space-y-2.5 border-t border-line bg-page px-4 py-3">
          <p className="whitespace-pre-wrap">
            <code className="mr-2 rounded bg-sunken px-1.5 py-0.5 text-xs">{node}</code>
            {detail}
          </p>
          <div className="flex flex-wrap gap-3 empty:hidden">
            <Text label={words.given} text={input} />
            <Text label={words.gave} text={output} />
          </div>
        </div>
      )}
    </li>
  );
}
