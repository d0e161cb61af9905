import { ArrowLeft, ArrowRight } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { useWords } from '@/app/_language/language-context';
import { type StepProps, steps } from './answers';

interface StepFrameProps extends StepProps {
  title: string;
  lead: string;
  mayGoOn?: boolean;
  /** What going on settles. */
  settles?: Partial<StepProps['answers']>;
  /** Takes the place of the button that goes on. */
  action?: ReactNode;
  children: ReactNode;
}

export function StepFrame({ answers, change, title, lead, mayGoOn, settles, action, children }: StepFrameProps) {
  const { fill: words } = useWords();
  const at = steps.indexOf(answers.step);
  // The button that led here is gone, so the keyboard goes on from the heading.
  const takeFocus = useCallback((heading: HTMLHeadingElement | null) => void (at > 0 && heading?.focus()), [at]);
  return (
    <section aria-label={title} className="card">
      <div className="space-y-4 p-4 sm:p-5">
        <div>
          <h2 ref={takeFocus} tabIndex={-1} className="scroll-mt-72 text-[17px] font-semibold outline-none">
            {title}
          </h2>
          <p className="mt-0.5 text-sm text-muted">{lead}</p>
        </div>
        {children}
      </div>
      <div className="sticky bottom-0 flex justify-between gap-2 rounded-b-xl border-t border-line bg-card px-4 py-3 sm:px-5">
        {at > 0 ? (
          <button type="button" className="button" onClick={() => change({ step: steps[at - 1] })}>
            <ArrowLeft size={14} />
            {words.back}
          </button>
        ) : (
          <span />
        )}
        {action ?? (
          <button
            type="button"
            className="button button-primary"
            disabled={!mayGoOn}
            onClick={() => change({ ...settles, step: steps[at + 1] })}
          >
            {words.next}
            <ArrowRight size={14} />
          </button>
        )}
      </div>
    </section>
  );
}
