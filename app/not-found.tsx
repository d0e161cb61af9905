'use client';

import { SearchX } from 'lucide-react';
import { DeadEnd } from './_components/dead-end';
import { useWords } from './_language/language-context';

export default function NotFound() {
  return <DeadEnd icon={SearchX} {...useWords().trouble.noPage} />;
}
