import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../_language/language-context';

interface DeleteTwiceProps {
  /** What the second click does. */
  confirm: string;
  isPending: boolean;
  onDelete(): void;
  /** Shows only an icon, under this name. */
  iconLabel?: string;
}

export function DeleteTwice({ confirm, isPending, onDelete, iconLabel }: DeleteTwiceProps) {
  const { task } = useWords();
  const [isAsking, setAsking] = useState(false);
  const label = isAsking ? undefined : iconLabel;
  return (
    <>
      {isAsking && (
        <button type="button" disabled={isPending} className="button h-8 border-bad/40 text-bad" onClick={onDelete}>
          {confirm}
        </button>
      )}
      {/* "Keep" takes the place of "Delete", so that a double click deletes nothing. */}
      <button
        type="button"
        aria-label={label}
        title={label}
        className={`button button-quiet ${label ? 'px-2' : 'min-w-20'}`}
        onClick={() => setAsking(!isAsking)}
      >
        {!isAsking && <Trash2 size={14} />}
        {isAsking ? task.keep : !label && task.delete}
      </button>
    </>
  );
}
