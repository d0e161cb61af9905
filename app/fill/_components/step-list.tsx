import { Check } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import { type StepProps, steps } from './answers';

/** An earlier step can be gone back to. */
export function StepList({ answers, change }: StepProps) {
  const { fill: words } = useWords();
  const reached = steps.indexOf(answers.step);
  return (
    <ol aria-label={words.stepsLabel} className="mb-5 grid grid-cols-4 gap-1.5">
      {steps.map((step, at) => (
        <li key={step} aria-current={at === reached ? 'step' : undefined}>
          <div className={`h-[3px] rounded-full ${at <= reached ? 'bg-accent-fill' : 'bg-line'}`} />
          <button
            type="button"
            disabled={at >= reached}
            onClick={() => change({ step })}
            className={`flex min-h-8 w-full items-center gap-1.5 rounded text-left text-xs enabled:hover:text-accent sm:text-sm ${at === reached ? 'font-semibold' : 'text-muted'}`}
          >
            {at < reached ? (
              <Check size={14} className="shrink-0 text-accent" />
            ) : (
              <span className="tabular-nums">{at + 1}</span>
            )}
            {words.steps[step]}
          </button>
        </li>
      ))}
    </ol>
  );
}
