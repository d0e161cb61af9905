import type { FigureLink } from '@/lib/core/quality';
import type { Fact } from '@/lib/tables/fact';

export type Basis = Fact | { working: string; value: number } | 'request' | 'material';

/** Of the facts that a figure equals, the one that its sentence is about: a group that it names, else the whole. */
export function likeliest(matches: readonly Fact[], sentence: string): Fact | undefined {
  return (
    matches.find(({ subject }) => subject && sentence.includes(subject.name.normalize('NFKC'))) ??
    matches.find(({ subject }) => subject === null) ??
    matches[0]
  );
}

export function linkTo(basis: Basis, text: string, where: string | null): FigureLink {
  if (typeof basis === 'string') return { text, where, source: basis, fact: null };
  if ('working' in basis) {
    const fact = { label: text, value: basis.value, sheet: null, range: null, query: basis.working };
    return { text, where, source: 'computed', fact };
  }
  const { label, kind, value, range, query = '' } = basis;
  const sheet = /^'?(.+?)'?!(?=[A-Z\d])/.exec(range)?.[1] ?? null;
  const derived = kind === 'share' || kind === 'change' ? `${kind} of ${query}` : query;
  return { text, where, source: 'computed', fact: { label, value, sheet, range: range || null, query: derived } };
}

const mostLinks = 500;

/** Each figure once a section, however many files or sentences repeat it. */
export function distinctLinks(links: readonly FigureLink[]): FigureLink[] {
  const keyOf = ({ text, where, fact }: FigureLink): string => JSON.stringify([text, where, fact?.label]);
  return [...new Map(links.map((link) => [keyOf(link), link])).values()].slice(0, mostLinks);
}
