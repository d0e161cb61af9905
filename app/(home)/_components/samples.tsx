import { ChartColumn, FileText, PenLine, Presentation } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { ErrorLine } from '@/app/_components/error-line';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useStartSample } from '@/lib/client/use-tasks';

const offers = [
  { name: 'report', icon: ChartColumn, format: 'docx', writes: false },
  { name: 'slides', icon: Presentation, format: 'pptx', writes: false },
  { name: 'pdf', icon: FileText, format: 'pdf', writes: false },
  { name: 'policy', icon: PenLine, format: 'docx', writes: true },
] as const;

export function Samples({ lacksModel }: { lacksModel: boolean }) {
  const words = useWords();
  const { samples } = words;
  const router = useRouter();
  const start = useStartSample();
  const isBusy = start.isPending || start.isSuccess;
  return (
    <section className="mt-9">
      <div className="mb-2.5 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="font-semibold">{samples.title}</h2>
        <p className="text-sm text-muted">{samples.invented}</p>
      </div>
      <div className="grid grid-cols-2 gap-2.5 md:grid-cols-4">
        {offers.map(({ name, icon: Icon, format, writes }) => {
          const request = writes
            ? { format, message: samples.policyRequest }
            : { format, message: samples.reportRequest, sheet: samples.sheet };
          const isLocked = writes && lacksModel;
          const isStarting = isBusy && start.variables.format === format && start.variables.message === request.message;
          return (
            <button
              key={name}
              type="button"
              disabled={isLocked || isBusy}
              onClick={() => start.mutate(request, { onSuccess: ({ task_id }) => router.push(`/task/${task_id}`) })}
              className={`card flex flex-col p-3.5 text-left transition-colors enabled:hover:border-accent ${isLocked ? 'border-dashed border-line-strong bg-transparent text-muted' : ''}`}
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
