'use client';

import { CircleAlert } from 'lucide-react';
import { DeadEnd } from './_components/dead-end';
import { useWords } from './_language/language-context';

export default function PageError() {
  return <DeadEnd icon={CircleAlert} {...useWords().trouble.crashed} />;
}
