import { QueryClient } from '@tanstack/react-query';

export function createQueryClient(): QueryClient {
  // Octavo often runs on this very machine, where it answers even though the browser says that it is offline.
  const networkMode = 'always';
  // Each query polls after a failure, so a retry would only delay the bad news.
  return new QueryClient({ defaultOptions: { queries: { networkMode, retry: false }, mutations: { networkMode } } });
}
