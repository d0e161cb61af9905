import { X } from 'lucide-react';
import { FileIcon } from '@/app/_components/file-icon';
import { Spinner } from '@/app/_components/spinner';
import { useWords } from '@/app/_language/language-context';
import { formatSize } from '@/app/_language/measures';
import type { Attachment } from './use-attachments';

export function AttachmentChips({ attachments, onRemove }: { attachments: Attachment[]; onRemove(key: string): void }) {
  const { composer } = useWords();
  if (attachments.length === 0) return null;
  return (
    <ul aria-label={composer.attached} className="flex flex-wrap gap-1.5 px-4 pb-3">
      {attachments.map(({ key, filename, size, fileId }) => (
        <li
          key={key}
          aria-busy={!fileId}
          className="flex h-8 max-w-full items-center gap-1.5 rounded-lg border border-line bg-sunken pr-1 pl-2.5 text-sm"
        >
          {fileId ? <FileIcon filename={filename} /> : <Spinner size={14} />}
          <span className="truncate">{filename}</span>
          <span className="shrink-0 text-xs text-muted">{formatSize(size)}</span>
          <button
            type="button"
            aria-label={composer.remove(filename)}
            className="grid size-6 shrink-0 place-items-center rounded text-muted hover:bg-line hover:text-ink"
            onClick={() => onRemove(key)}
          >
            <X size={14} />
          </button>
        </li>
      ))}
    </ul>
  );
}
