import { Archive, Clock } from 'lucide-react';
import { ErrorLine } from '@/app/_components/error-line';
import { explainError } from '@/app/_language/explain-error';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { formatMoment } from '@/app/_language/measures';
import { useKeepFiles } from '@/lib/client/use-tasks';
import type { Artifact } from '@/lib/core/artifact';

/** How long a file stays, and the way to change that. The `others` are kept or let go with it. */
export function Keeping({ taskId, artifact, others }: { taskId: string; artifact: Artifact; others: Artifact[] }) {
  const words = useWords();
  const { language } = useLanguage();
  const keep = useKeepFiles(taskId);
  const { state, expires_at } = artifact;
  const moment = expires_at ? formatMoment(expires_at, language) : '';
  if (state === 'expired') return <p className="mt-1 text-sm">{words.file.expired(moment)}</p>;
  const isKept = state === 'archived';
  if (!isKept && !moment) return null;
  const Icon = isKept ? Archive : Clock;
  const ids = [artifact, ...others].map(({ file_id }) => file_id);
  return (
    <div className="order-last -my-1 w-full">
      <div className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
        <p role="status" className="flex items-center gap-1.5">
          <Icon size={14} className="shrink-0" />
          {isKept ? words.file.kept : words.file.expires(moment)}
        </p>
        <button
          type="button"
          className="rounded py-1 font-medium text-accent hover:underline disabled:opacity-60"
          disabled={keep.isPending}
          onClick={() => keep.mutate({ ids, state: isKept ? 'active' : 'archived' })}
        >
          {isKept ? words.file.stopKeeping : words.file.keep}
        </button>
      </div>
      {keep.error && <ErrorLine>{explainError(keep.error, words)}</ErrorLine>}
    </div>
  );
}
