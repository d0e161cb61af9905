import { Archive, ArchiveRestore, Download } from 'lucide-react';
import Link from 'next/link';
import { Badge } from '@/app/_components/badge';
import { DeleteTwice } from '@/app/_components/delete-twice';
import { ErrorLine } from '@/app/_components/error-line';
import { FileIcon } from '@/app/_components/file-icon';
import { canPreview } from '@/app/_components/preview/frame-page';
import { explainError } from '@/app/_language/explain-error';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { formatMoment, formatSize } from '@/app/_language/measures';
import { useChangeFile } from '@/lib/client/use-artifacts';
import type { ListedArtifact } from '@/lib/core/artifact';

const tones = { created: 'off', active: 'good', archived: 'accent', expired: 'off' } as const;

export function FileRow({ file, onOpen }: { file: ListedArtifact; onOpen(id: string): void }) {
  const all = useWords();
  const words = all.files;
  const { language } = useLanguage();
  const change = useChangeFile();
  const { file_id: id, filename, size, state, version, url, task_id, created_at, expires_at } = file;
  const [isGone, isKept] = [state === 'expired', state === 'archived'];
  const facts = [formatSize(size), version > 1 && all.file.version(version), formatMoment(created_at, language)];
  const standing =
    state === 'active' && expires_at
      ? all.file.expires(formatMoment(expires_at, language))
      : words.state.names[state === 'created' ? 'active' : state];
  const keeping = (isKept ? words.restore : words.archive)(filename);
  return (
    <li className="px-4 py-2.5 text-sm">
      <div className="flex flex-wrap items-center gap-x-4">
        <div className="flex min-w-0 grow basis-full gap-2.5 sm:basis-0">
          <span className="mt-[3px]">
            <FileIcon filename={filename} />
          </span>
          <div className="min-w-0">
            {isGone || !canPreview(filename) ? (
              <p className={`truncate ${isGone ? 'text-muted' : ''}`}>{filename}</p>
            ) : (
              <button
                type="button"
                className="block max-w-full truncate rounded text-left hover:text-accent hover:underline"
                onClick={() => onOpen(id)}
              >
                {filename}
              </button>
            )}
            <p className="text-xs leading-5 text-muted">
              {facts.filter(Boolean).join(' · ')} ·{' '}
              {task_id ? (
                <Link href={`/task/${task_id}`} prefetch={false} className="link underline decoration-accent/40">
                  {words.itsTask}
                </Link>
              ) : (
                words.origin.names.uploaded
              )}
            </p>
          </div>
        </div>
        <div className="max-sm:grow max-sm:pl-6 sm:min-w-24">
          <Badge tone={tones[state]}>{standing}</Badge>
        </div>
        <div className="-mr-2 flex min-h-8 min-w-25 justify-end gap-0.5">
          {!isGone && (
            <>
              <a
                href={url}
                download={filename}
                aria-label={all.rows.download(filename)}
                title={all.rows.download(filename)}
                className="button button-quiet px-2"
              >
                <Download size={14} />
              </a>
              <button
                type="button"
                aria-label={keeping}
                title={keeping}
                className="button button-quiet px-2"
                onClick={() => change.isPending || change.mutate({ id, state: isKept ? 'active' : 'archived' })}
              >
                {isKept ? <ArchiveRestore size={14} /> : <Archive size={14} />}
              </button>
              <DeleteTwice
                iconLabel={words.delete(filename)}
                confirm={all.experience.confirmDelete}
                isPending={change.isPending}
                onDelete={() => change.mutate({ id, state: 'deleted' })}
              />
            </>
          )}
        </div>
      </div>
      {change.error && <ErrorLine>{explainError(change.error, all)}</ErrorLine>}
    </li>
  );
}
