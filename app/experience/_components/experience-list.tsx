'use client';

import { Lightbulb } from 'lucide-react';
import Link from 'next/link';
import { ConnectionBanner } from '@/app/_components/connection-banner';
import { Spinner } from '@/app/_components/spinner';
import { useWords } from '@/app/_language/language-context';
import { useExperience } from '@/lib/client/use-experience';
import { Entry } from './entry';

export function ExperienceList() {
  const { experience: words, loading, newTask } = useWords();
  const { data: entries, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useExperience();
  return (
    <div className="mx-auto max-w-5xl">
      {error && <ConnectionBanner error={error} />}
      <h1 className="mt-8 text-xl font-semibold tracking-tight">{words.title}</h1>
      <p className="mt-1 mb-5 text-muted">{words.lead}</p>
      {!entries && !error && <p className="card bg-transparent py-14 text-center text-sm text-muted">{loading}</p>}
      {entries?.length === 0 && (
        <div className="card flex flex-col items-center px-4 py-14 text-center">
          <Lightbulb size={22} className="text-muted" />
          <h2 className="mt-3 font-semibold">{words.none.title}</h2>
          <p className="mt-1 max-w-md text-sm text-muted">{words.none.text}</p>
          <Link href="/" className="button mt-4">
            {newTask}
          </Link>
        </div>
      )}
      {entries && entries.length > 0 && (
        <ul aria-label={words.title} className="card divide-y divide-line">
          {entries.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
      {hasNextPage && (
        <button
          type="button"
          className="button mx-auto mt-4 flex"
          onClick={() => isFetchingNextPage || fetchNextPage()}
        >
          {isFetchingNextPage && <Spinner />}
          {words.more}
        </button>
      )}
    </div>
  );
}
