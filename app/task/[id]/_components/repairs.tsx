import { Wrench } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import type { Quality } from '@/lib/core/quality';
import { Panel } from './panel';

export function Repairs({ quality: { repaired, changes } }: { quality: Quality }) {
  const { checks, review } = useWords();
  if (repaired.length === 0 && changes.length === 0) return null;
  return (
    <Panel title={checks.repaired}>
      {repaired.length > 0 && <p className="-mt-2 text-sm text-muted">{checks.repairedText}</p>}
      <ul className="mt-2 space-y-1.5 text-sm">
        {repaired.map(({ id, detail }) => (
          <li key={id} className="flex gap-2">
            <Wrench size={14} className="mt-[3px] shrink-0 text-good" />
            <span className="min-w-0">{detail}</span>
          </li>
        ))}
      </ul>
      {changes.map(({ repair, where, before, after }) => (
        <div key={`${repair} ${where}`} className="mt-3 text-sm">
          <h3 className="mb-1 text-xs leading-5 text-muted">
            {[review.repair(repair), where].filter(Boolean).join(' · ')}
          </h3>
          <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1">
            {before && (
              <>
                <dt className="py-1 text-muted">{review.removed}</dt>
                <dd className="rounded-md bg-bad/8 px-2 py-1">
                  <del className="decoration-bad/50">{before}</del>
                </dd>
              </>
            )}
            {after && (
              <>
                <dt className="py-1 text-muted">{review.added}</dt>
                <dd className="rounded-md bg-good/10 px-2 py-1">
                  <ins className="no-underline">{after}</ins>
                </dd>
              </>
            )}
          </dl>
        </div>
      ))}
    </Panel>
  );
}
