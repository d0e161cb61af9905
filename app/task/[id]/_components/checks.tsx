import { Check as CheckMark, CircleDashed, CircleX, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '@/app/_language/language-context';
import type { Check, Problem } from '@/lib/core/quality';
import { Panel } from './panel';

const worstFirst = ['fail', 'unchecked', 'pass'] as const;

const looks: Record<Check['status'], [LucideIcon, string]> = {
  fail: [CircleX, 'text-bad'],
  unchecked: [CircleDashed, 'text-warn'],
  pass: [CheckMark, 'text-good'],
};

const problemsAtFirst = 3;

function Problems({ problems, isBatch }: { problems: Problem[]; isBatch: boolean }) {
  const { checks } = useWords();
  const [showsAll, setShowsAll] = useState(false);
  const distinct = [...new Map(problems.map((problem) => [JSON.stringify(problem), problem]))];
  const shown = showsAll ? distinct : distinct.slice(0, problemsAtFirst);
  return (
    <>
      {shown.map(([key, { where, found, fix }]) => (
        <dl
          key={key}
          className="mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-0.5 rounded-lg bg-sunken px-3 py-2"
        >
          {[
            [checks.where, where ?? (isBatch ? '' : checks.wholeFile)],
            [checks.found, found],
            [checks.fix, fix],
          ].map(
            ([label, text]) =>
              text && (
                <div key={label} className="contents">
                  <dt className="text-muted">{label}</dt>
                  <dd>{text}</dd>
                </div>
              ),
          )}
        </dl>
      ))}
      {shown.length < distinct.length && (
        <button type="button" className="mt-1.5 link" onClick={() => setShowsAll(true)}>
          {checks.more(distinct.length - shown.length)}
        </button>
      )}
    </>
  );
}

function CheckRow({ check: { status, detail, dimension, by, problems }, isBatch }: { check: Check; isBatch: boolean }) {
  const { checks, scores } = useWords();
  const [Icon, tone] = looks[status];
  return (
    <li className="flex gap-2 py-2 last:pb-0">
      <Icon size={14} role="img" aria-label={checks.status[status]} className={`mt-[3px] shrink-0 ${tone}`} />
      <div className="min-w-0 grow">
        <div className="flex items-baseline justify-between gap-x-4">
          <p className="min-w-0">{detail}</p>
          <p className="shrink-0 text-right text-xs text-muted max-sm:sr-only">
            {scores.names[dimension]}
            {by === 'judge' && <span className="block">{checks.byJudge}</span>}
          </p>
        </div>
        <Problems problems={problems} isBatch={isBatch} />
      </div>
    </li>
  );
}

/** A batch's problems name their own row, and have no one file to point into. */
export function Checks({ checks, isBatch }: { checks: Check[]; isBatch: boolean }) {
  const words = useWords().checks;
  const groups = worstFirst
    .map((status) => ({ status, members: checks.filter((check) => check.status === status) }))
    .filter(({ members }) => members.length > 0);
  const tally = groups.map(({ status, members }) => words.tally(members.length, words.status[status])).join(' · ');
  return (
    <Panel id="checks" title={words.title} aside={tally}>
      <ul className="divide-y divide-line border-t border-line text-sm">
        {groups.flatMap(({ members }) =>
          members.map((check) => <CheckRow key={check.id} check={check} isBatch={isBatch} />),
        )}
      </ul>
    </Panel>
  );
}
