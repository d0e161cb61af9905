'use client';

import { ListChecks, Plus, SearchX } from 'lucide-react';
import Link from 'next/link';
import { Blank, Loading } from '@/app/_components/blank';
import { ConnectionBanner } from '@/app/_components/connection-banner';
import { PageHeading } from '@/app/_components/page-heading';
import { cursorOf, Pager } from '@/app/_components/pager';
import { SearchBox } from '@/app/_components/search-box';
import { Select } from '@/app/_components/select';
import { TaskRow } from '@/app/_components/task-row';
import { useAddress } from '@/app/_components/use-address';
import { useWords } from '@/app/_language/language-context';
import { useTasks } from '@/lib/client/use-tasks';

const filters: Record<string, Record<string, string>> = {
  waiting: { status: 'waiting' },
  working: { status: 'queued,running' },
  needs_review: { verdict: 'needs_review' },
  done: { status: 'done' },
  failed: { status: 'failed' },
  cancelled: { status: 'cancelled' },
};

export function TaskList() {
  const { tasks: words, paging, newTask } = useWords();
  const [get, change] = useAddress();
  const [q, show, intent, trail] = [get('q'), get('show'), get('kind'), get('page')];
  const { data, error, isPlaceholderData } = useTasks({ q, intent, ...filters[show], cursor: cursorOf(trail) });
  const start = (
    <Link href="/" className="button">
      <Plus size={14} />
      {newTask}
    </Link>
  );
  return (
    <div className="mx-auto max-w-5xl">
      {error && <ConnectionBanner error={error} />}
      <PageHeading title={words.title}>{start}</PageHeading>
      <div className="mb-3 flex flex-wrap gap-2">
        <SearchBox label={words.search} value={q} onSearch={(text) => change({ q: text })} />
        <Select
          label={words.show}
          className="max-sm:grow"
          options={[['', words.anyStanding], ...Object.entries(words.standings)]}
          value={show}
          onChange={(name) => change({ show: name })}
        />
        <Select
          label={words.kind}
          className="max-sm:grow"
          options={[['', words.anyKind], ...Object.entries(words.kinds)]}
          value={intent}
          onChange={(name) => change({ kind: name })}
        />
      </div>
      {!data && !error && <Loading />}
      {data?.tasks.length === 0 &&
        (q || show || intent || trail ? (
          <Blank icon={SearchX} {...paging.noMatch}>
            <button type="button" className="button" onClick={() => change({ q: '', show: '', kind: '' })}>
              {paging.clear}
            </button>
          </Blank>
        ) : (
          <Blank icon={ListChecks} {...words.none} />
        ))}
      {data && data.tasks.length > 0 && (
        <ul
          aria-label={words.title}
          aria-busy={isPlaceholderData}
          className="card divide-y divide-line overflow-hidden"
        >
          {data.tasks.map((task) => (
            <li key={task.task_id}>
              <TaskRow task={task} />
            </li>
          ))}
        </ul>
      )}
      <Pager trail={trail} next={data?.next_cursor} onGo={(page) => change({ page })} />
    </div>
  );
}
