import { createContext, use } from 'react';
import type { Cells } from '@/app/_components/preview/messages';
import type { Artifact } from '@/lib/core/artifact';

export interface Shown {
  file: Artifact;
  /** What to call it, where that is more than its name. */
  label?: string;
  cells?: Cells;
}

export const ShowContext = createContext<(shown: Shown) => void>(() => {});

/** Puts a file in the page's large preview. */
export const useShow = () => use(ShowContext);
