import { type ReactNode, useRef } from 'react';

interface PickFileProps {
  extensions: readonly string[];
  onPick(file: File, ...others: File[]): void;
  multiple?: boolean;
  title?: string;
  className?: string;
  disabled?: boolean;
  children: ReactNode;
}

/** A button that asks for a file, or for several. */
export function PickFile({ extensions, onPick, multiple, className = 'button', ...button }: PickFileProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        accept={extensions.map((extension) => `.${extension}`).join(',')}
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onPick(file, ...others);
          // Otherwise picking the same file again would go unnoticed.
          target.value = '';
        }}
      />
      <button type="button" className={className} onClick={() => picker.current?.click()} {...button} />
    </>
  );
}
