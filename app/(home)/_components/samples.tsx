import { ChartColumn, Files, FileText, PenLine, Presentation } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { ErrorLine } from '@/app/_components/error-line';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { type SampleRequest, useStartSample } from '@/lib/client/use-tasks';

const offers = [
  { name: 'batch', icon: Files },
  { name: 'report', icon: ChartColumn },
  { name: 'slides', icon: Presentation },
  { name: 'pdf', icon: FileText },
  { name: 'policy', icon: PenLine },
] as const;

export function Samples({ lacksModel }: { lacksModel: boolean }) {
  const words = useWords();
  const { samples } = words;
  const router = useRouter();
  const start = useStartSample();
  const isBusy = start.isPending || start.isSuccess;
  const [picked, setPicked] = useState<string>();
  const report = { message: samples.reportRequest, samples: [samples.sheet] };
  const requests: Record<(typeof offers)[number]['name'], SampleRequest> = {
    batch: samples.batchRequest,
    report: { ...report, format: 'docx' },
    slides: { ...report, format: 'pptx' },
    pdf: { ...report, format: 'pdf' },
    policy: { message: samples.policyRequest, samples: [], format: 'docx' },
  };
  return (
    <section className="mt-9">
      <div className="mb-2.5 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="font-semibold">{samples.title}</h2>
        <p className="text-sm text-muted">{samples.invented}</p>
      </div>
      <div className="grid grid-cols-2 gap-2.5 md:grid-cols-4">
        {offers.map(({ name, icon: Icon }) => {
          const isLocked = name === 'policy' && lacksModel;
          const isStarting = isBusy && picked === name;
          return (
            <button
              key={name}
              type="button"
              disabled={isLocked || isBusy}
              onClick={() => {
                setPicked(name);
                start.mutate(requests[name], { onSuccess: ({ task_id }) => router.push(`/task/${task_id}`) });
              }}
              className={`card flex flex-col p-3.5 text-left transition-colors first:col-span-full enabled:hover:border-accent ${isLocked ? 'border-dashed border-line-strong bg-transparent text-muted' : ''}`}
            >
              <span className={isLocked ? '' : 'text-accent'}>
                {isStarting ? <Spinner size={18} /> : <Icon size={18} />}
              </span>
              <span className="mt-2.5 text-sm font-semibold">{samples[name].title}</span>
              <span className="text-xs leading-5 text-muted">{isLocked ? samples.needsModel : samples[name].text}</span>
            </button>
          );
        })}
      </div>
      {start.error && <ErrorLine>{explainError(start.error, words)}</ErrorLine>}
    </section>
  );
}
