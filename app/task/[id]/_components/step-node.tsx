import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { useWords } from '@/app/_language/language-context';
import { formatDuration } from '@/app/_language/measures';
import type { PlanStep } from '@/lib/core/task';
import { StateIcon } from './state-icon';
import type { WorkState } from './work-state';

export type StepFlowNode = Node<
  { step: PlanStep; state: WorkState; isShown: boolean; exit: Position; onShow(id: string): void },
  'step'
>;

const borders: Record<WorkState, string> = {
  pending: 'border-line',
  running: 'border-accent',
  done: 'border-line-strong/70',
  failed: 'border-bad',
  skipped: 'border-dashed border-line-strong',
  stopped: 'border-line-strong/70',
};

export function StepNode({ data: { step, state, isShown, exit, onShow } }: NodeProps<StepFlowNode>) {
  const words = useWords();
  const hasRun = state === 'done' || state === 'failed';
  const show = (): void => onShow(step.id);
  return (
    <>
      <Handle
        type="target"
        position={Position.Left}
        isConnectable={false}
        className="invisible size-0 min-h-0 min-w-0"
      />
      <button
        type="button"
        onClick={show}
        onFocus={show}
        onMouseEnter={show}
        className={`pointer-events-auto block size-full rounded-lg border px-2.5 text-left -outline-offset-2 ${borders[state]} ${isShown ? 'bg-sunken' : 'bg-card'}`}
      >
        <span className="flex items-center gap-1.5">
          <StateIcon state={state} />
          <span className="truncate text-sm font-semibold">{step.title}</span>
        </span>
        <span className="flex justify-between gap-2 text-[11px] leading-4 text-muted">
          <span className="truncate">{step.tool}</span>
          <span className="shrink-0 tabular-nums">
            {step.attempts > 0 && `${words.graph.attempts(step.attempts)} · `}
            {hasRun ? formatDuration(step.ms) : words.state[state]}
          </span>
        </span>
      </button>
      <Handle type="source" position={exit} isConnectable={false} className="invisible size-0 min-h-0 min-w-0" />
    </>
  );
}
