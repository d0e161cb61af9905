'use client';

import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isUnauthorized } from '@/lib/client/call-api';
import { useSession, useSignIn } from '@/lib/client/use-session';
import { explainError } from '../_language/explain-error';
import { useWords } from '../_language/language-context';
import { ErrorLine } from './error-line';
import { useTitle } from './use-title';

function SignInForm() {
  const words = useWords();
  const { title, lead, label, submit, wrong, whereFrom } = words.signIn;
  const [key, setKey] = useState('');
  const { mutate, error, isPending, isSuccess } = useSignIn();
  useTitle(title);
  return (
    <form
      className="mx-auto flex max-w-sm flex-col pt-24"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(key);
      }}
    >
      <span className="card grid size-12 place-items-center self-center text-muted">
        <KeyRound size={22} />
      </span>
      <h1 className="mt-4 text-center text-lg font-semibold">{title}</h1>
      <p className="mt-1 text-center text-muted">{lead}</p>
      <label className="mt-6 flex flex-col gap-1.5 text-sm font-medium">
        {label}
        <input
          type="password"
          autoComplete="current-password"
          required
          className="field h-10 font-normal"
          value={key}
          onChange={({ target }) => setKey(target.value)}
        />
      </label>
      {error && <ErrorLine>{isUnauthorized(error) ? wrong : explainError(error, words)}</ErrorLine>}
      <button
        type="submit"
        className="button button-primary mt-4 h-10 justify-center"
        disabled={isPending || isSuccess}
      >
        {submit}
      </button>
      <p className="mt-6 text-center text-sm text-muted">
        {whereFrom} <code className="font-mono whitespace-nowrap text-ink">octavo key create</code>
      </p>
    </form>
  );
}

/** The page, or in its place the form, once the server has asked for a key. */
export function SignIn({ children }: { children: ReactNode }) {
  return useSession().data === null ? <SignInForm /> : children;
}
