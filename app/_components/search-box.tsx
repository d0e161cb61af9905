import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { searchChars } from '@/lib/core/list-queries';

const pauseMs = 250;

/** Searches when the typing pauses. */
export function SearchBox({ label, value, onSearch }: { label: string; value: string; onSearch(text: string): void }) {
  // Null while there is nothing new, so that a search which is cleared from outside shows.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === value) setTyped(null);
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => search(typed), pauseMs);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <div className="relative flex min-w-0 grow basis-full sm:basis-56 items-center">
      <Search size={15} className="pointer-events-none absolute left-2.5 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={searchChars}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        className="field w-full pl-8"
      />
    </div>
  );
}
