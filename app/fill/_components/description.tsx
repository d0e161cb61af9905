import { useRef } from 'react';
import { ModelHelp } from '@/app/_components/model-help';
import { useWords } from '@/app/_language/language-context';
import { useHealth } from '@/lib/client/use-health';
import { inputLimits } from '@/lib/core/limits';
import type { StepProps } from './answers';
import { Tick } from './tick';
import { useSheet } from './use-sheet';

export function Description({ answers, change }: StepProps) {
  const all = useWords();
  const words = all.fill.template;
  const box = useRef<HTMLTextAreaElement>(null);
  const columns = useSheet(answers).table?.columns ?? [];
  const lacksModel = useHealth().data?.model === null;
  const write = (task_template: string): void => change({ task_template, map: undefined });

  function insert(column: string): void {
    if (!box.current) return;
    box.current.setRangeText(`{${column}}`, box.current.selectionStart, box.current.selectionEnd, 'end');
    box.current.focus();
    write(box.current.value);
  }

  return (
    <>
      <textarea
        ref={box}
        aria-label={words.describe}
        placeholder={words.placeholder}
        maxLength={inputLimits.requestChars}
        value={answers.task_template ?? ''}
        onChange={({ target }) => write(target.value)}
        className="field block field-sizing-content h-auto max-h-72 min-h-28 w-full resize-none px-3 py-2 leading-6"
      />
      <div className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
        {words.insert}
        {columns.map((column) => (
          <button
            key={column}
            type="button"
            className="h-7 max-w-full truncate rounded-md border border-line px-2 text-ink hover:border-accent"
            onClick={() => insert(column)}
          >
            {column}
          </button>
        ))}
      </div>
      <Tick isOn={answers.mode === 'per_row'} onChange={(isOn) => change({ mode: isOn ? 'per_row' : undefined })}>
        {words.perRow}
      </Tick>
      {lacksModel && (
        <div className="rounded-lg border border-warn/30 bg-warn/5 px-4 py-3">
          <p className="mb-2.5 text-sm font-semibold">{words.needsModel}</p>
          <ModelHelp />
        </div>
      )}
    </>
  );
}
