import { useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import { outputFormatSchema } from '@/lib/core/formats';
import { themeNames } from '@/lib/core/look';

const draftSchema = z.object({
  message: z.string(),
  format: outputFormatSchema.optional(),
  theme: z.enum(themeNames).optional(),
  files: z.array(z.object({ key: z.string(), filename: z.string(), size: z.number(), fileId: z.string() })),
});
type Draft = z.infer<typeof draftSchema>;

/** A browser may refuse storage. The box then works as ever, and only forgets on a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Keeps what is in the box for this tab, and hands it back after a reload. Null forgets it. */
export function useDraft(name: string, draft: Draft | null, restore: (draft: Draft) => void): void {
  const key = `octavo draft ${name}`;
  const text = draft && JSON.stringify(draft);
  // The server cannot see the storage, so it is read once the page is live, and written only after that.
  const [isRead, setRead] = useState(false);
  const handBack = useEffectEvent(restore);

  useEffect(() => {
    const kept = withStorage((storage) => draftSchema.safeParse(JSON.parse(storage.getItem(key) ?? 'null')).data);
    if (kept) handBack(kept);
    setRead(true);
  }, [key]);

  useEffect(() => {
    if (isRead) withStorage((storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text)));
  }, [isRead, key, text]);
}
