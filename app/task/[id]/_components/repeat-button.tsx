import { Repeat } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { ErrorLine } from '@/app/_components/error-line';
import { findFile } from '@/app/_components/find-file';
import { PickFile } from '@/app/_components/pick-file';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useRepeatTask } from '@/lib/client/use-tasks';
import { sheetExtensions } from '@/lib/core/formats';
import type { Task } from '@/lib/core/task';

/** Runs the same plan on a new sheet, where the task made something from one. */
export function RepeatButton({ task: { task_id, understanding, inputs } }: { task: Task }) {
  const words = useWords();
  const router = useRouter();
  const repeat = useRepeatTask(task_id);
  if (!['report', 'write', 'fill'].includes(understanding?.intent ?? '') || !findFile(inputs, sheetExtensions))
    return null;
  return (
    <>
      <PickFile
        extensions={sheetExtensions}
        className="button button-quiet"
        disabled={repeat.isPending}
        onPick={(sheet) => repeat.mutate(sheet, { onSuccess: (task) => router.push(`/task/${task.task_id}`) })}
      >
        {repeat.isPending ? <Spinner size={14} /> : <Repeat size={14} />}
        {words.review.repeat}
      </PickFile>
      {repeat.error && (
        <div className="order-last w-full px-2.5 pb-1">
          <ErrorLine>{explainError(repeat.error, words)}</ErrorLine>
        </div>
      )}
    </>
  );
}
