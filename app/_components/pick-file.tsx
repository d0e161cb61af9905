import { type ReactNode, useRef } from 'react';

interface PickFileProps {
  extensions: readonly string[];
  onPick(file: File): void;
  className?: string;
  disabled?: boolean;
  children: ReactNode;
}

/** A button that asks for one file. */
export function PickFile({ extensions, onPick, className = 'button', disabled, children }: PickFileProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        accept={extensions.map((extension) => `.${extension}`).join(',')}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onPick(file);
          // Otherwise picking the same file again would go unnoticed.
          target.value = '';
        }}
      />
      <button type="button" className={className} disabled={disabled} onClick={() => picker.current?.click()}>
        {children}
      </button>
    </>
  );
}
