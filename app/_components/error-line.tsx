import { CircleAlert } from 'lucide-react';

export function ErrorLine({ children }: { children: string }) {
  return (
    <p role="alert" className="mt-2 flex gap-1.5 text-sm text-bad">
      <CircleAlert size={14} className="mt-[3px] shrink-0" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}
