import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../_language/language-context';

/** Where a list would be, if it had anything. */
export function Blank({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}) {
  return (
    <div className="card flex flex-col items-center px-4 py-14 text-center">
      <Icon size={22} className="text-muted" />
      <h2 className="mt-3 font-semibold">{title}</h2>
      <p className="mt-1 max-w-md text-sm text-muted">{text}</p>
      {children && <div className="mt-4">{children}</div>}
    </div>
  );
}

export function Loading() {
  return (
    <p role="status" className="card bg-transparent py-14 text-center text-sm text-muted">
      {useWords().loading}
    </p>
  );
}
