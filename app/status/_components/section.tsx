import type { ReactNode } from 'react';
import { Loading } from '@/app/_components/blank';
import { ErrorLine } from '@/app/_components/error-line';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';

interface SectionProps {
  title: string;
  lead: string;
  action?: ReactNode;
  error: Error | null;
  /** Undefined until it is loaded. */
  children: ReactNode;
}

export function Section({ title, lead, action, error, children }: SectionProps) {
  const words = useWords();
  return (
    <section aria-label={title} className="mt-8">
      <div className="mb-2.5 flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 grow basis-64">
          <h2 className="font-semibold">{title}</h2>
          <p className="text-sm text-muted">{lead}</p>
        </div>
        {action}
      </div>
      {children ?? (!error && <Loading />)}
      {error && <ErrorLine>{explainError(error, words)}</ErrorLine>}
    </section>
  );
}
