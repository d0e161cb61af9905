'use client';

import { ChevronRight, FileJson } from 'lucide-react';
import { Loading } from '@/app/_components/blank';
import { ConnectionBanner } from '@/app/_components/connection-banner';
import { PageHeading } from '@/app/_components/page-heading';
import { useAddress } from '@/app/_components/use-address';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { useApiDescription } from '@/lib/client/use-api';
import { apiGroups } from '@/lib/core/api-description';
import { Shapes } from './shapes';
import { TryIt } from './try-it';

const tones: Record<string, string> = { get: 'text-accent', post: 'text-good', patch: 'text-warn', delete: 'text-bad' };

export function ApiPage() {
  const { api: words } = useWords();
  const { language } = useLanguage();
  const [get, change] = useAddress();
  const { data, error } = useApiDescription();
  const routes = Object.entries(data?.paths ?? {}).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
  );
  return (
    <div className="mx-auto max-w-5xl">
      {error && <ConnectionBanner error={error} />}
      <PageHeading title={words.title} lead={words.lead}>
        <a href="/api/openapi.json" download className="button">
          <FileJson size={14} />
          {words.file}
        </a>
      </PageHeading>
      {!data && !error && <Loading />}
      {data &&
        apiGroups.map((group) => (
          <section key={group} aria-label={words.groups[group]} className="mb-6">
            <h2 className="mb-2 font-semibold">{words.groups[group]}</h2>
            <ul className="card divide-y divide-line overflow-hidden text-sm">
              {routes
                .filter(({ operation }) => operation.tags.includes(group))
                .map(({ path, method, operation }) => {
                  const id = operation.operationId;
                  const isOpen = get('open') === id;
                  return (
                    <li key={id}>
                      <button
                        type="button"
                        aria-expanded={isOpen}
                        onClick={() => change({ open: isOpen ? '' : id })}
                        className="grid w-full grid-cols-[3.25rem_minmax(0,1fr)_auto] items-center gap-x-2 px-4 py-2.5 text-left -outline-offset-2 hover:bg-sunken aria-expanded:bg-sunken md:grid-cols-[3.5rem_18rem_minmax(0,1fr)_auto]"
                      >
                        <span className={`font-mono text-xs font-bold ${tones[method]}`}>{method.toUpperCase()}</span>
                        <span className="font-mono text-xs">{path}</span>
                        <span className="text-muted max-md:order-last max-md:col-start-2">
                          {language === 'zh' ? operation['x-summary-zh'] : operation.summary}
                        </span>
                        <ChevronRight size={14} className={`text-muted ${isOpen ? 'rotate-90' : ''}`} />
                      </button>
                      {isOpen && (
                        <div className="grid grid-cols-1 gap-5 border-t border-line p-4 md:grid-cols-2">
                          <TryIt path={path} method={method.toUpperCase()} operation={operation} />
                          <Shapes operation={operation} named={data.components.schemas} />
                        </div>
                      )}
                    </li>
                  );
                })}
            </ul>
          </section>
        ))}
    </div>
  );
}
