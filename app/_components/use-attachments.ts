import { useRef, useState } from 'react';
import type { Words } from '@/app/_language/english';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { formatSize } from '@/app/_language/measures';
import { useUpload } from '@/lib/client/use-artifacts';
import type { Artifact } from '@/lib/core/artifact';
import { extensionOf, pictureExtensions, readableExtensions } from '@/lib/core/formats';
import { inputLimits } from '@/lib/core/limits';

export interface Attachment {
  key: string;
  filename: string;
  size: number;
  /** Null while the file is being uploaded. */
  fileId: string | null;
}

export const acceptedExtensions = [...readableExtensions, ...pictureExtensions];
export const acceptedTypes = acceptedExtensions.map((extension) => `.${extension}`);

const hasExpired = ({ state }: Artifact): boolean => state === 'expired';

export function faultIn({ name, size }: File, { upload }: Words, types = acceptedTypes): string | null {
  if (!types.includes(`.${extensionOf(name)}`)) return upload.wrongType(name, types.join(' '));
  if (size === 0) return upload.empty(name);
  return size > inputLimits.fileBytes ? upload.tooLarge(name, formatSize(inputLimits.fileBytes)) : null;
}

/** Uploads each file as it is added, so that a refusal comes before the request is sent. */
export function useAttachments(initial: readonly Artifact[]) {
  const words = useWords();
  const upload = useUpload();
  const added = useRef(0);
  const [faults, setFaults] = useState(() =>
    initial.filter(hasExpired).map(({ filename }) => words.file.attachAgain(filename)),
  );
  const [attachments, setAttachments] = useState<Attachment[]>(() =>
    initial
      .filter((file) => !hasExpired(file))
      .map(({ file_id, filename, size }) => ({ key: file_id, filename, size, fileId: file_id })),
  );

  const remove = (key: string): void => setAttachments((all) => all.filter((item) => item.key !== key));
  const report = (fault: string): void => setFaults((all) => [...new Set([...all, fault])]);

  async function attach(file: File): Promise<void> {
    const key = `new-${added.current++}`;
    setAttachments((all) => [...all, { key, filename: file.name, size: file.size, fileId: null }]);
    try {
      const { file_id } = await upload.mutateAsync(file);
      setAttachments((all) => all.map((item) => (item.key === key ? { ...item, fileId: file_id } : item)));
    } catch (error) {
      remove(key);
      report(words.upload.failed(file.name, explainError(error, words)));
    }
  }

  function add(files: Iterable<File>): void {
    setFaults([]);
    let attached = attachments.length;
    for (const file of files) {
      const fault =
        faultIn(file, words) ?? (attached >= inputLimits.files && words.upload.tooMany(file.name, inputLimits.files));
      if (fault) {
        report(fault);
      } else {
        attached++;
        void attach(file);
      }
    }
  }

  return { attachments, faults, add, remove, restore: setAttachments };
}
