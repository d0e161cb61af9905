import { useCallback, useState } from 'react';
import { useWords } from '@/app/_language/language-context';
import type { Task } from '@/lib/core/task';
import { Panel } from './panel';
import { StepGraph } from './step-graph';

export function StepsPanel({ task: { plan, status } }: { task: Task }) {
  const words = useWords();
  const [width, setWidth] = useState(0);
  const [shownId, setShownId] = useState<string | null>(null);
  const shown = plan.find(({ id }) => id === shownId);
  const done = plan.filter((step) => step.status === 'done').length;

  const watchWidth = useCallback((element: HTMLDivElement) => {
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  if (plan.length === 0) {
    return (
      <Panel title={words.graph.title}>
        <p className="grid h-28 place-items-center rounded-lg border border-dashed border-line-strong px-4 text-center text-sm text-muted">
          {words.graph.planning}
        </p>
      </Panel>
    );
  }
  return (
    <Panel title={words.graph.title} aside={words.task.stepsDone(done, plan.length)}>
      <div ref={watchWidth}>
        {width > 0 && <StepGraph steps={plan} status={status} width={width} shownId={shownId} onShow={setShownId} />}
      </div>
      <p aria-live="polite" className="border-t border-line pt-3 text-sm text-muted">
        {shown && <strong className="mr-2 font-semibold text-ink">{shown.title}</strong>}
        {shown ? shown.reason : words.graph.hint}
        {shown && shown.input_tokens + shown.output_tokens > 0 && (
          <span className="block tabular-nums">{words.graph.tokens(shown.input_tokens, shown.output_tokens)}</span>
        )}
      </p>
    </Panel>
  );
}
