import { ArrowLeftRight, ListTree, MessageSquareText, Wrench } from 'lucide-react';
import Link from 'next/link';
import { DeleteTwice } from '@/app/_components/delete-twice';
import { ErrorLine } from '@/app/_components/error-line';
import { explainError } from '@/app/_language/explain-error';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { formatMoment } from '@/app/_language/measures';
import { useDeleteExperience } from '@/lib/client/use-experience';
import type { ExperienceEntry } from '@/lib/core/experience';

const icons = { outline: ListTree, mapping: ArrowLeftRight, repair: Wrench, correction: MessageSquareText };

function Record({ entry: { helped, harmed, retired } }: { entry: ExperienceEntry }) {
  const words = useWords().experience;
  return (
    <p className="flex flex-wrap gap-x-3 text-xs leading-5 text-muted sm:w-32 sm:flex-col">
      {helped + harmed === 0 && <span>{words.noRecord}</span>}
      {helped > 0 && <span className="font-semibold text-good">{words.helped(helped)}</span>}
      {harmed > 0 && <span className="text-warn">{words.harmed(harmed)}</span>}
      {retired && <span>{words.retired}</span>}
    </p>
  );
}

export function Entry({ entry }: { entry: ExperienceEntry }) {
  const all = useWords();
  const words = all.experience;
  const { language } = useLanguage();
  const deletion = useDeleteExperience(entry.id);
  const { kind, text, scope, user, task_id, task_message, created_at, retired } = entry;
  const Icon = icons[kind];
  const about = [formatMoment(created_at, language), user && words.user(user), scope && words.scope(scope)];
  return (
    <li className="px-4 py-3 text-sm">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <div className="flex min-w-0 grow basis-full gap-3 sm:basis-0">
          <Icon size={16} className={`mt-0.5 shrink-0 ${retired ? 'text-muted' : 'text-accent'}`} />
          <div className="min-w-0">
            <p className="text-xs leading-5 text-muted">
              <span className="font-semibold text-ink">{words.kinds[kind]}</span>
              {about.map((part) => part && ` · ${part}`).join('')}
            </p>
            <p className={`text-base ${retired ? 'text-muted' : ''}`}>{text || words.noText}</p>
            <p className="flex text-xs leading-5 whitespace-pre text-muted">
              {task_message === null ? words.fromDeleted : words.from}
              {task_message !== null && (
                <Link href={`/task/${task_id}`} prefetch={false} className="truncate link">
                  {task_message}
                </Link>
              )}
            </p>
          </div>
        </div>
        <div className="max-sm:grow max-sm:pl-7">
          <Record entry={entry} />
        </div>
        <div className="-mr-2.5 ml-auto flex gap-1">
          <DeleteTwice
            confirm={words.confirmDelete}
            isPending={deletion.isPending}
            onDelete={() => deletion.mutate()}
          />
        </div>
      </div>
      {deletion.error && <ErrorLine>{explainError(deletion.error, all)}</ErrorLine>}
    </li>
  );
}
