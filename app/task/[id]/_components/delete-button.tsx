import { useRouter } from 'next/navigation';
import { DeleteTwice } from '@/app/_components/delete-twice';
import { ErrorLine } from '@/app/_components/error-line';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useDeleteTask } from '@/lib/client/use-tasks';

export function DeleteButton({ id }: { id: string }) {
  const words = useWords();
  const router = useRouter();
  const deletion = useDeleteTask(id);
  return (
    <div className="-mr-2.5 ml-auto flex flex-wrap items-center justify-end gap-1">
      {deletion.error && <ErrorLine>{explainError(deletion.error, words)}</ErrorLine>}
      <DeleteTwice
        confirm={words.task.confirmDelete}
        isPending={deletion.isPending || deletion.isSuccess}
        onDelete={() => deletion.mutate(undefined, { onSuccess: () => router.replace('/') })}
      />
    </div>
  );
}
