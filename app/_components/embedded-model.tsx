import { Download, Pause } from 'lucide-react';
import { useChangePull, useModelPull } from '@/lib/client/use-model-pull';
import type { ModelPull } from '@/lib/core/model-pull';
import { explainError } from '../_language/explain-error';
import { useWords } from '../_language/language-context';
import { ErrorLine } from './error-line';

/** In powers of ten, as model hubs state sizes. */
function formatDownload(bytes: number): string {
  return bytes < 999_500_000 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

function Progress({ pull: { stage, done, total } }: { pull: ModelPull }) {
  const words = useWords().embedded;
  const percent = total ? Math.floor((100 * done) / total) : undefined;
  const amount = total ? words.doneOf(formatDownload(done), formatDownload(total)) : formatDownload(done);
  return (
    <div className="mt-2.5">
      <div
        role="progressbar"
        aria-label={words.progress}
        aria-valuenow={percent}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div
          className={`h-full rounded-full ${total ? 'bg-accent transition-[width]' : 'bg-accent/40 motion-safe:animate-pulse'}`}
          style={{ width: `${percent ?? 100}%` }}
        />
      </div>
      <p className="mt-1.5 flex flex-wrap justify-between gap-x-4 text-xs text-muted tabular-nums">
        <span>{stage === 'weights' ? amount : stage === 'runtime' ? words.runtime : words.connecting}</span>
        <span>{words.mayLeave}</span>
      </p>
    </div>
  );
}

/** The offer of the embedded model, and its download. Once that is in use, there is nothing to show. */
export function EmbeddedModel() {
  const words = useWords();
  const { embedded } = words;
  const { data: pull, error } = useModelPull();
  const change = useChangePull();
  const trouble = change.error ?? error;
  if (!pull) return error && <ErrorLine>{explainError(error, words)}</ErrorLine>;
  if (pull.state === 'installed') return !pull.is_chosen && <p className="text-sm">{embedded.notChosen}</p>;

  const isPulling = pull.state === 'pulling';
  const size = pull.size === null ? embedded.sizeUnknown : embedded.about(formatDownload(pull.size));
  const start = pull.done > 0 ? embedded.resume : pull.error ? embedded.retry : embedded.download;
  return (
    <div className="rounded-lg border border-line bg-page px-3.5 py-3 text-sm">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 grow basis-60">
          <p className="font-semibold">{embedded.title}</p>
          <p className="text-muted">
            {[pull.name, size, !isPulling && pull.done > 0 && embedded.inHand(formatDownload(pull.done))]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <button
          type="button"
          className={`button max-sm:w-full ${isPulling ? '' : 'button-primary'}`}
          onClick={() => change.isPending || change.mutate(isPulling ? 'stop' : 'start')}
        >
          {isPulling ? <Pause size={15} /> : <Download size={15} />}
          {isPulling ? embedded.pause : start}
        </button>
      </div>
      {isPulling && <Progress pull={pull} />}
      {!pull.is_chosen && <p className="mt-2 text-muted">{embedded.notChosen}</p>}
      {pull.error && <ErrorLine>{pull.error.message}</ErrorLine>}
      {trouble && <ErrorLine>{explainError(trouble, words)}</ErrorLine>}
    </div>
  );
}
