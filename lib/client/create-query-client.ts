import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { isUnauthorized } from './call-api';
import { sessionKey } from './use-session';

export function createQueryClient(): QueryClient {
  // Octavo often runs on this very machine, where it answers even though the browser says that it is offline.
  const networkMode = 'always';
  // A key may be revoked while a page is open.
  const onError = (error: unknown): void => void (isUnauthorized(error) && client.setQueryData(sessionKey, null));
  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    // Each query polls after a failure, so a retry would only delay the bad news.
    defaultOptions: { queries: { networkMode, retry: false }, mutations: { networkMode } },
  });
  return client;
}
