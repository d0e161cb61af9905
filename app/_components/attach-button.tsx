import { Paperclip } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import { PickFile } from './pick-file';
import { acceptedExtensions, acceptedTypes } from './use-attachments';

export function AttachButton({ onPick }: { onPick(files: File[]): void }) {
  const { composer } = useWords();
  return (
    <PickFile
      multiple
      extensions={acceptedExtensions}
      title={acceptedTypes.join(' ')}
      className="button button-quiet"
      onPick={(...files) => onPick(files)}
    >
      <Paperclip size={15} />
      {composer.attach}
    </PickFile>
  );
}
