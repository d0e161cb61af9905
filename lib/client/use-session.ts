import { useMutation, useQuery } from '@tanstack/react-query';
import { sessionSchema } from '@/lib/core/access';
import { asJson, callApi, isUnauthorized, send } from './call-api';

export const sessionKey = ['session'];

/** Null when the server asks for a key that this browser has not given. */
export function useSession() {
  return useQuery({
    queryKey: sessionKey,
    queryFn: ({ signal }) =>
      callApi(sessionSchema, '/api/session', { signal }).catch((error: unknown) => {
        if (isUnauthorized(error)) return null;
        throw error;
      }),
  });
}

// A reload leaves nothing of one namespace on the page for the next.
export function useSignIn() {
  return useMutation({
    mutationFn: (key: string) => callApi(sessionSchema, '/api/session', asJson('POST', { key })),
    onSuccess: () => location.reload(),
  });
}

export function useSignOut(forgetDrafts: () => void) {
  return useMutation({
    mutationFn: () => send('/api/session', { method: 'DELETE' }),
    onSuccess() {
      forgetDrafts();
      location.assign('/');
    },
  });
}
