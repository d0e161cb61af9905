import { useEffect, useRef, useState } from 'react';

/** In milliseconds, at the pace that this page has seen. Null until it has seen one. */
export function useTimeLeft(handled: number, total: number): number | null {
  const first = useRef<{ at: number; handled: number }>(null);
  const [left, setLeft] = useState<number | null>(null);
  useEffect(() => {
    // The time before the first document goes on reading and checking.
    if (handled === 0) return;
    const now = performance.now();
    if (!first.current || handled < first.current.handled) first.current = { at: now, handled };
    const since = handled - first.current.handled;
    setLeft(since > 0 && handled < total ? ((now - first.current.at) / since) * (total - handled) : null);
  }, [handled, total]);
  return left;
}
