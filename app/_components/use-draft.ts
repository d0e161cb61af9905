import { useEffect, useEffectEvent, useState } from 'react';
import type { z } from 'zod';

/** A browser may refuse storage. The form then works as ever, and only forgets on a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function forgetDrafts(): void {
  withStorage((storage) => storage.clear());
}

/** Keeps what is in a form for this tab, and hands it back after a reload. Null forgets it. True once it was looked for. */
export function useDraft<Draft>(
  name: string,
  schema: z.ZodType<Draft>,
  draft: Draft | null,
  restore: (draft: Draft) => void,
): boolean {
  const key = `octavo draft ${name}`;
  const text = draft && JSON.stringify(draft);
  // The server cannot see the storage, so it is read once the page is live, and written only after that.
  const [isRead, setRead] = useState(false);
  const handBack = useEffectEvent(restore);

  useEffect(() => {
    const kept = withStorage((storage) => schema.safeParse(JSON.parse(storage.getItem(key) ?? 'null')).data);
    if (kept) handBack(kept);
    setRead(true);
  }, [key, schema]);

  useEffect(() => {
    if (isRead) withStorage((storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text)));
  }, [isRead, key, text]);
  return isRead;
}
