'use client';

import { Lightbulb } from 'lucide-react';
import Link from 'next/link';
import { Blank, Loading } from '@/app/_components/blank';
import { ConnectionBanner } from '@/app/_components/connection-banner';
import { PageHeading } from '@/app/_components/page-heading';
import { Spinner } from '@/app/_components/spinner';
import { useWords } from '@/app/_language/language-context';
import { useExperience } from '@/lib/client/use-experience';
import { Entry } from './entry';

export function ExperienceList() {
  const { experience: words, newTask } = useWords();
  const { data: entries, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useExperience();
  return (
    <div className="mx-auto max-w-5xl">
      {error && <ConnectionBanner error={error} />}
      <PageHeading title={words.title} lead={words.lead} />
      {!entries && !error && <Loading />}
      {entries?.length === 0 && (
        <Blank icon={Lightbulb} {...words.none}>
          <Link href="/" className="button">
            {newTask}
          </Link>
        </Blank>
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
