import { LogOut } from 'lucide-react';
import { useSession, useSignOut } from '@/lib/client/use-session';
import { useWords } from '../_language/language-context';
import { forgetDrafts } from './use-draft';

export function SignOut() {
  const words = useWords();
  const { data: session } = useSession();
  const { mutate, isError } = useSignOut(forgetDrafts);
  if (!session?.signed_in) return null;
  const label = words.signIn.signOut(session.namespace);
  return (
    <button type="button" title={label} aria-label={label} className="button button-quiet" onClick={() => mutate()}>
      <LogOut size={15} className={isError ? 'text-bad' : undefined} />
      <span className="hidden max-w-32 truncate lg:inline">{isError ? words.trouble.noAnswer : session.namespace}</span>
    </button>
  );
}
