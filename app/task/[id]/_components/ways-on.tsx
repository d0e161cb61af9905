import { Check, PenLine, RotateCw, Upload } from 'lucide-react';
import Link from 'next/link';
import { ErrorLine } from '@/app/_components/error-line';
import { PickFile } from '@/app/_components/pick-file';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useRetryTask } from '@/lib/client/use-tasks';
import { sheetExtensions } from '@/lib/core/formats';

type Way = 'accept' | 'sheet' | 'retry' | 'edit';

/** `lead` is the one that is likeliest to help. */
export function WaysOn({ id, ways, lead }: { id: string; ways: readonly Way[]; lead?: Way }) {
  const words = useWords();
  const retry = useRetryTask(id);
  const look = (way: Way): string => (way === lead ? 'button button-primary' : 'button');
  return (
    <div className="pt-1">
      <div className="flex flex-wrap gap-2">
        {ways.includes('accept') && (
          <button
            type="button"
            className={look('accept')}
            disabled={retry.isPending}
            onClick={() => retry.mutate({ acceptMapping: true })}
          >
            <Check size={14} />
            {words.batch.acceptMapping}
          </button>
        )}
        {ways.includes('sheet') && (
          <PickFile
            extensions={sheetExtensions}
            className={look('sheet')}
            disabled={retry.isPending}
            onPick={(sheet) => retry.mutate({ sheet })}
          >
            {retry.isPending && retry.variables.sheet ? <Spinner size={14} /> : <Upload size={14} />}
            {words.batch.correctedSheet}
          </PickFile>
        )}
        {ways.includes('retry') && (
          <button type="button" className={look('retry')} disabled={retry.isPending} onClick={() => retry.mutate({})}>
            <RotateCw size={14} />
            {words.task.retry}
          </button>
        )}
        {ways.includes('edit') && (
          <Link href={`/?from=${id}`} className={look('edit')}>
            <PenLine size={14} />
            {words.task.edit}
          </Link>
        )}
      </div>
      {retry.error && <ErrorLine>{explainError(retry.error, words)}</ErrorLine>}
    </div>
  );
}
