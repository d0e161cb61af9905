import { useSearchParams } from 'next/navigation';

/** Any change but that of `page` goes back to the first page. */
function change(changes: Record<string, string>): void {
  const now = Object.fromEntries(new URLSearchParams(location.search));
  const query = new URLSearchParams(Object.entries({ ...now, page: '', ...changes }).filter(([, value]) => value));
  history.replaceState(null, '', query.size > 0 ? `?${query}` : location.pathname);
}

/** A list's search, filters and page live in the address, so that a reload or a link keeps them. */
export function useAddress(): [(name: string) => string, typeof change] {
  const parameters = useSearchParams();
  return [(name) => parameters.get(name) ?? '', change];
}
