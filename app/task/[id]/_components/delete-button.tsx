import { Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { ErrorLine } from '@/app/_components/error-line';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useDeleteTask } from '@/lib/client/use-tasks';

export function DeleteButton({ id }: { id: string }) {
  const words = useWords();
  const router = useRouter();
  const deletion = useDeleteTask(id);
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="-mr-2.5 ml-auto flex flex-wrap items-center justify-end gap-1">
      {deletion.error && <ErrorLine>{explainError(deletion.error, words)}</ErrorLine>}
      {isAsking && (
        <button
          type="button"
          disabled={deletion.isPending || deletion.isSuccess}
          className="button h-8 border-bad/40 text-bad"
          onClick={() => deletion.mutate(undefined, { onSuccess: () => router.replace('/') })}
        >
          {words.task.confirmDelete}
        </button>
      )}
      {/* "Keep" takes the place of "Delete", so that a double click deletes nothing. */}
      <button type="button" className="button button-quiet min-w-20" onClick={() => setAsking(!isAsking)}>
        {!isAsking && <Trash2 size={14} />}
        {isAsking ? words.task.keep : words.task.delete}
      </button>
    </div>
  );
}
