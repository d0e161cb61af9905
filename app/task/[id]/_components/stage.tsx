import { useEffect, useRef } from 'react';
import { Preview } from '@/app/_components/preview/preview';
import { Tabs } from '@/app/_components/tabs';
import { useWords } from '@/app/_language/language-context';
import { type Shown, useShow } from './showing';

/** The large preview. `own` are the task's files, and `picked` is what the user asked to see. */
export function Stage({ own, picked }: { own: Shown[]; picked: Shown | null }) {
  const { review } = useWords();
  const show = useShow();
  const place = useRef<HTMLElement>(null);
  useEffect(() => {
    if (picked) place.current?.scrollIntoView({ block: 'nearest' });
  }, [picked]);

  const shown = picked ?? own[0];
  if (!shown) return null;
  const all = own.some(({ file }) => file.file_id === shown.file.file_id) ? own : [...own, shown];
  return (
    <section ref={place} aria-label={review.preview} className="scroll-my-4 space-y-2">
      {(all.length > 1 || shown.label) && (
        <Tabs
          label={review.preview}
          tabs={all.map(({ file, label }) => [file.file_id, label ?? file.filename])}
          value={shown.file.file_id}
          onChange={(id) => show(all.find(({ file }) => file.file_id === id) ?? shown)}
        />
      )}
      <Preview
        url={shown.file.url}
        filename={shown.file.filename}
        cells={shown.cells}
        className="h-[70dvh] min-h-96 rounded-xl border border-line lg:h-[calc(100dvh-15rem)]"
      />
    </section>
  );
}
