import { useEffect } from 'react';

/** Names the tab, and the page for a screen reader. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Octavo`;
    return () => {
      document.title = 'Octavo';
    };
  }, [title]);
}
