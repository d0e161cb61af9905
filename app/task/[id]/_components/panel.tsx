import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  id?: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, id, aside, children }: PanelProps) {
  return (
    <section id={id} aria-label={title} className="card scroll-mt-4 px-4 py-3.5 sm:px-5">
      <div className="mb-2.5 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="font-semibold">{title}</h2>
        {aside && <p className="text-sm text-muted">{aside}</p>}
      </div>
      {children}
    </section>
  );
}
