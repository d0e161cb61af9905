import { CircleCheck, Info } from 'lucide-react';
import { useState } from 'react';
import { ModelHelp } from '@/app/_components/model-help';
import { useWords } from '@/app/_language/language-context';
import type { Health } from '@/lib/core/health';

/** For someone who had a model all along it shows nothing, and for someone who has just got one, the good news. */
export function NoModelNote({ model }: { model: Health['model'] }) {
  const words = useWords();
  const [wasMissing] = useState(model === null);
  if (model) {
    return (
      wasMissing && (
        <p role="status" className="card mt-3 flex gap-2.5 px-4 py-3 text-sm">
          <CircleCheck size={16} className="mt-0.5 shrink-0 text-good" />
          {words.embedded.ready(model.name)}
        </p>
      )
    );
  }
  return (
    <section className="card mt-3 px-4 py-3 text-sm">
      <h2 className="flex items-center gap-1.5 font-semibold">
        <Info size={15} className="shrink-0 text-accent" />
        {words.model.missing}
      </h2>
      <p className="mt-0.5 mb-2.5 text-muted">{words.model.worksNow}</p>
      <ModelHelp />
    </section>
  );
}
