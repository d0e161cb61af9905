import { useMutation } from '@tanstack/react-query';
import { FileCheck, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorLine } from '@/app/_components/error-line';
import { PickFile } from '@/app/_components/pick-file';
import { Spinner } from '@/app/_components/spinner';
import { faultIn } from '@/app/_components/use-attachments';
import { useFileDrop } from '@/app/_components/use-file-drop';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { uploadFile, useArtifact } from '@/lib/client/use-artifacts';
import { uploadSample } from '@/lib/client/use-tasks';

interface DropZoneProps {
  extensions: readonly string[];
  prompt: string;
  /** The name of a file under /samples. */
  sample: string;
  fileId: string | undefined;
  onFile(id: string): void;
  /** What was read in the file. */
  children: ReactNode;
}

export function DropZone({ extensions, prompt, sample, fileId, onFile, children }: DropZoneProps) {
  const words = useWords();
  const types = extensions.map((extension) => `.${extension}`);
  const upload = useMutation({
    async mutationFn(file: File | null) {
      if (!file) return uploadSample(sample);
      const fault = faultIn(file, words, types);
      if (fault) throw new Error(fault);
      return (await uploadFile(file)).file_id;
    },
    onSuccess: onFile,
  });
  const isDragging = useFileDrop(([file]) => file && upload.mutate(file));
  const filename = useArtifact(fileId).data?.filename;
  const Icon = fileId ? FileCheck : Upload;
  return (
    <div>
      <div
        className={`flex flex-col items-center gap-2 rounded-xl border px-4 py-8 text-center ${isDragging ? 'border-accent bg-accent/8' : fileId ? 'border-line bg-page' : 'border-dashed border-line-strong'}`}
      >
        {upload.isPending ? (
          <Spinner size={22} />
        ) : (
          <Icon size={22} className={fileId ? 'text-accent' : 'text-muted'} />
        )}
        <p className="max-w-full font-semibold">{fileId ? filename : prompt}</p>
        {fileId ? children : <p className="-mt-1.5 text-sm text-muted">{types.join(' ')}</p>}
        <div className="mt-1 flex flex-wrap items-center justify-center gap-2">
          <PickFile extensions={extensions} disabled={upload.isPending} onPick={(file) => upload.mutate(file)}>
            {fileId ? words.fill.chooseAnother : words.fill.choose}
          </PickFile>
          {!fileId && (
            <button
              type="button"
              className="button button-quiet"
              disabled={upload.isPending}
              onClick={() => upload.mutate(null)}
            >
              {words.fill.useSample}
            </button>
          )}
        </div>
      </div>
      {upload.error && <ErrorLine>{explainError(upload.error, words)}</ErrorLine>}
    </div>
  );
}
