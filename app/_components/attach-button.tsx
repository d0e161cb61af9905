import { Paperclip } from 'lucide-react';
import { useRef } from 'react';
import { useWords } from '@/app/_language/language-context';
import { acceptedTypes } from './use-attachments';

export function AttachButton({ onPick }: { onPick(files: File[]): void }) {
  const { composer } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={acceptedTypes.join(',')}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Otherwise picking the same file again would go unnoticed.
          target.value = '';
        }}
      />
      <button
        type="button"
        className="button button-quiet"
        title={acceptedTypes.join(' ')}
        onClick={() => picker.current?.click()}
      >
        <Paperclip size={15} />
        {composer.attach}
      </button>
    </>
  );
}
