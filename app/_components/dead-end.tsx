import type { LucideIcon } from 'lucide-react';
import Link from 'next/link';
import { useWords } from '../_language/language-context';

/** A whole page that has nothing to show but why. */
export function DeadEnd({ icon: Icon, title, text }: { icon: LucideIcon; title: string; text: string }) {
  const words = useWords();
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center pt-28 text-center">
      <span className="card grid size-12 place-items-center text-muted">
        <Icon size={22} />
      </span>
      <h1 className="mt-4 text-lg font-semibold">{title}</h1>
      <p className="mt-1 text-muted">{text}</p>
      <Link href="/" className="button mt-5">
        {words.newTask}
      </Link>
    </div>
  );
}
