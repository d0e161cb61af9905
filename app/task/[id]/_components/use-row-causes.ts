import { useWords } from '@/app/_language/language-context';
import { useRows } from '@/lib/client/use-rows';
import type { Task } from '@/lib/core/task';

const causesTold = 3;

/** Why a batch's rows failed, a line for each cause. With too many causes, or rows not yet loaded, only how many did. */
export function useRowCauses(task: Task): string[] {
  const { batch: words } = useWords();
  const notes = (useRows(task).data ?? []).filter(({ status }) => status === 'failed').map(({ note }) => note);
  if (!task.batch?.failed) return [];
  const { failed, total } = task.batch;
  const causes = [...new Set(notes)];
  if (notes.length < failed || causes.length > causesTold) return [words.unmade(failed, total)];
  return causes.map((cause) => words.unmadeBecause(notes.filter((note) => note === cause).length, cause));
}
