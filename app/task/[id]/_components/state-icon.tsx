import { Ban, Circle, CircleCheck, CircleDashed, CircleX, LoaderCircle, type LucideIcon } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import type { WorkState } from './work-state';

const looks: Record<WorkState, [LucideIcon, string]> = {
  pending: [Circle, 'text-line-strong'],
  running: [LoaderCircle, 'text-accent motion-safe:animate-spin'],
  done: [CircleCheck, 'text-accent'],
  failed: [CircleX, 'text-bad'],
  skipped: [CircleDashed, 'text-line-strong'],
  stopped: [Ban, 'text-muted'],
};

export function StateIcon({ state }: { state: WorkState }) {
  const [Icon, look] = looks[state];
  return <Icon size={14} role="img" aria-label={useWords().state[state]} className={`shrink-0 ${look}`} />;
}
