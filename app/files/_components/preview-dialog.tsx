import { Download, X } from 'lucide-react';
import { useCallback } from 'react';
import { ErrorLine } from '@/app/_components/error-line';
import { Preview } from '@/app/_components/preview/preview';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useArtifact } from '@/lib/client/use-artifacts';

export function PreviewDialog({ id, onClose }: { id: string; onClose(): void }) {
  const words = useWords();
  const { data: file, error } = useArtifact(id);
  const open = useCallback((dialog: HTMLDialogElement | null) => dialog?.showModal(), []);
  return (
    <dialog
      ref={open}
      onClose={onClose}
      aria-label={file ? words.preview.of(file.filename) : words.loading}
      className="card m-auto h-[92dvh] w-[min(60rem,96vw)] max-w-none flex-col overflow-hidden text-ink backdrop:bg-[#000]/50 open:flex"
    >
      <form method="dialog" className="flex h-12 shrink-0 items-center gap-1 border-b border-line pr-2 pl-4">
        <h2 className="mr-auto truncate font-semibold">{file?.filename}</h2>
        {file && (
          <a href={file.url} download={file.filename} className="button button-quiet">
            <Download size={14} />
            {words.file.download}
          </a>
        )}
        <button type="submit" aria-label={words.files.close} className="button button-quiet px-2">
          <X size={16} />
        </button>
      </form>
      {file && <Preview url={file.url} filename={file.filename} className="min-h-0 grow" />}
      {error && (
        <div className="px-4">
          <ErrorLine>{explainError(error, words)}</ErrorLine>
        </div>
      )}
    </dialog>
  );
}
