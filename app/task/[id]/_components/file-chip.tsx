import { FileIcon } from '@/app/_components/file-icon';
import { useWords } from '@/app/_language/language-context';
import type { Artifact } from '@/lib/core/artifact';

const chip = 'flex h-6 max-w-full items-center gap-1.5 rounded-md border border-line px-2 text-sm';

export function FileChip({ artifact: { filename, url, state } }: { artifact: Artifact }) {
  const { file } = useWords();
  const name = (
    <>
      <FileIcon filename={filename} />
      <span className="truncate">{filename}</span>
    </>
  );
  if (state === 'expired') {
    return (
      <span className={`${chip} border-dashed text-muted`}>
        {name}
        <span className="shrink-0">· {file.hasExpired}</span>
      </span>
    );
  }
  return (
    <a href={url} download={filename} className={`${chip} bg-card text-ink hover:border-accent`}>
      {name}
    </a>
  );
}
