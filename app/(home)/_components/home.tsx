'use client';

import { ConnectionBanner } from '@/app/_components/connection-banner';
import { useWords } from '@/app/_language/language-context';
import { useHealth } from '@/lib/client/use-health';
import { useTask } from '@/lib/client/use-tasks';
import { Composer } from './composer';
import { NoModelNote } from './no-model-note';
import { RecentTasks } from './recent-tasks';
import { Samples } from './samples';

/** `from` is the id of a task whose request and files the composer starts with, and `edit` of one whose result it does. */
export function Home({ from, edit }: { from: string | undefined; edit: string | undefined }) {
  const words = useWords();
  const health = useHealth();
  const earlier = useTask(edit ?? from).data;
  const model = health.data?.model;
  return (
    <div className="mx-auto max-w-3xl">
      {health.error && <ConnectionBanner error={health.error} />}
      <h1 className="mt-8 text-2xl font-semibold tracking-tight sm:mt-14">{words.composer.title}</h1>
      <p className="mt-1.5 mb-5 text-muted">{words.composer.promise}</p>
      <Composer key={earlier?.task_id} earlier={earlier} isFollowUp={edit !== undefined} />
      <Samples lacksModel={model === null} />
      {model !== undefined && <NoModelNote model={model} />}
      <RecentTasks />
      {health.data && (
        <footer className="mt-8 flex flex-wrap justify-between gap-x-4 text-xs text-muted">
          <span>Octavo {health.data.version}</span>
          {model && <span>{words.model.inUse(`${model.provider} / ${model.name}`)}</span>}
        </footer>
      )}
    </div>
  );
}
