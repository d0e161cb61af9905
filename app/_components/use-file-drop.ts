import { useEffect, useEffectEvent, useState } from 'react';

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/**
 * Takes files dropped anywhere on the page, since the browser would open one that missed the box and lose the request.
 * Gives back whether files are being dragged over it.
 */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  // Entering a child fires before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0);
  const deliver = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    function on(type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle?: (event: DragEvent) => void): void {
      function listener(event: DragEvent): void {
        if (!holdsFiles(event)) return;
        event.preventDefault();
        handle?.(event);
      }
      window.addEventListener(type, listener, { signal: listening.signal });
    }
    on('dragenter', () => setDepth((count) => count + 1));
    on('dragleave', () => setDepth((count) => Math.max(0, count - 1)));
    on('dragover');
    on('drop', (event) => {
      setDepth(0);
      deliver([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);

  return depth > 0;
}
