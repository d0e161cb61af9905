import { ChevronRight, Info } from 'lucide-react';
import { ModelHelp } from '@/app/_components/model-help';
import { useWords } from '@/app/_language/language-context';

export function NoModelNote() {
  const { model } = useWords();
  return (
    <section className="card mt-3 flex gap-2.5 px-4 py-3 text-sm">
      <Info size={16} className="mt-0.5 shrink-0 text-accent" />
      <div className="min-w-0 grow">
        <h2 className="font-semibold">{model.missing}</h2>
        <p className="text-muted">{model.worksNow}</p>
        <details className="group mt-1">
          <summary className="flex w-fit list-none items-center gap-0.5 rounded text-accent group-open:mb-2">
            {model.how}
            <ChevronRight size={14} className="transition-transform group-open:rotate-90" />
          </summary>
          <ModelHelp />
        </details>
      </div>
    </section>
  );
}
