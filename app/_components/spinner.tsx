import { LoaderCircle } from 'lucide-react';

export function Spinner({ size = 15 }: { size?: number }) {
  return <LoaderCircle size={size} className="shrink-0 motion-safe:animate-spin" />;
}
