import type { ReactNode } from 'react';
import { useTitle } from './use-title';

export function PageHeading({ title, lead, children }: { title: string; lead?: ReactNode; children?: ReactNode }) {
  useTitle(title);
  return (
    <div className="mt-8 mb-5 flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
      <div className={`min-w-0 grow ${lead ? 'basis-64' : 'self-center'}`}>
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        {lead && <p className="mt-1 text-muted">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
