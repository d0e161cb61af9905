import { Unplug } from 'lucide-react';
import { isUnreachable } from '@/lib/client/call-api';
import { useWords } from '../_language/language-context';

/** Says that what the page shows may be out of date, and why. */
export function ConnectionBanner({ error }: { error: Error }) {
  const { title, text } = useWords().trouble.unreachable;
  return (
    <div role="alert" className="mt-4 flex gap-2.5 rounded-xl border border-warn/30 bg-warn/8 px-4 py-2.5 text-sm">
      <Unplug size={16} className="mt-0.5 shrink-0 text-warn" />
      <p className="min-w-0">
        <strong className="mr-2 font-semibold">{title}</strong>
        {isUnreachable(error) ? text : error.message}
      </p>
    </div>
  );
}
