import { Download } from 'lucide-react';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { formatMoment } from '@/app/_language/measures';
import { useVersions } from '@/lib/client/use-artifacts';
import type { Artifact } from '@/lib/core/artifact';
import { useShow } from './showing';

export function Versions({ artifact }: { artifact: Artifact }) {
  const words = useWords();
  const { language } = useLanguage();
  const show = useShow();
  const versions = useVersions(artifact).data ?? [];
  if (versions.length === 0) return null;
  return (
    <ul aria-label={words.review.versions} className="order-last -my-2 w-full text-sm text-muted">
      {versions.map((file) => {
        const label = words.review.version(file.version);
        const isGone = file.state === 'expired';
        return (
          <li key={file.file_id} className="flex h-8 items-center gap-3">
            {isGone ? (
              label
            ) : (
              <button type="button" className="link py-0.5" onClick={() => show({ file, label })}>
                {label}
              </button>
            )}
            <span className="grow">{isGone ? words.file.hasExpired : formatMoment(file.created_at, language)}</span>
            {!isGone && (
              <a
                href={file.url}
                download={file.filename}
                aria-label={words.rows.download(label)}
                className="button button-quiet -mr-2 px-2"
              >
                <Download size={14} />
              </a>
            )}
          </li>
        );
      })}
    </ul>
  );
}
