import { FileIcon } from '@/app/_components/file-icon';
import type { Artifact } from '@/lib/core/artifact';

export function FileChip({ artifact: { filename, url } }: { artifact: Artifact }) {
  return (
    <a
      href={url}
      download={filename}
      className="flex h-6 max-w-full items-center gap-1.5 rounded-md border border-line bg-card px-2 text-sm text-ink hover:border-accent"
    >
      <FileIcon filename={filename} />
      <span className="truncate">{filename}</span>
    </a>
  );
}
