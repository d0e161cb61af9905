import { anyPhrase } from '@/lib/core/text';
import type { Fact } from '@/lib/tables/fact';
import type { Known, View } from './rework';

/** Follows a reader down a file: the figures and the names of groups that are still in view. */
export interface Viewer {
  /** `line` counts paragraphs, items and rows. */
  read(sentence: string, line: number): void;
  /** Adds a figure of the present sentence whose source is known. */
  know(figure: Known, isWorked?: boolean): void;
  /** Whether the sentence names the group or, naming none, follows one that does. */
  isAbout(name: string): boolean;
  view(): View;
}

interface Seen {
  line: number;
  names: string[];
  figures: Known[];
}

const linesInView = 2;

export function keepView(facts: readonly Fact[], request: readonly Known[]): Viewer {
  const normal = (name: string): string => name.normalize('NFKC').toLowerCase();
  const bySubject = new Map<string, Fact[]>();
  for (const fact of facts) {
    const name = normal(fact.subject?.name ?? '');
    if (name) bySubject.set(name, (bySubject.get(name) ?? []).concat(fact));
  }
  const pattern = anyPhrase(bySubject.keys());
  let before: Seen[] = [];
  /** The last sum that was worked out, such as a contract's price, stays in view. */
  let worked: Known[] = [];
  let now: Seen = { line: -1, names: [], figures: [] };

  /** The facts of these groups, a list for each measure that all of them have once. */
  function seriesOf(seen: readonly Seen[]): Fact[][] {
    const names = new Set(seen.flatMap((each) => each.names));
    const series = new Map<string, Fact[]>();
    for (const fact of [...names].slice(0, 12).flatMap((name) => bySubject.get(name) ?? [])) {
      const key = `${fact.kind} ${fact.query}`;
      series.set(key, [...(series.get(key) ?? []), fact]);
    }
    return [...series.values()].filter(({ length }) => length === names.size);
  }

  return {
    read(sentence, line) {
      before = [...before, now].filter((each) => line - each.line <= linesInView && each.line >= 0).slice(-8);
      now = { line, names: normal(sentence).match(pattern) ?? [], figures: [] };
    },
    know(figure, isWorked) {
      now.figures.push(figure);
      if (isWorked) worked = [figure, ...worked].slice(0, 2);
    },
    isAbout: (name) =>
      [...before, now].findLast(({ names }) => names.length > 0)?.names.includes(normal(name)) ?? false,
    view() {
      const paragraph = before.filter(({ line }) => line === now.line);
      const stretches = now.names.length > 0 ? [[now]] : [before.slice(-1), paragraph, before];
      return {
        sentence: now.figures,
        paragraph: paragraph.flatMap(({ figures }) => figures).reverse(),
        above: [
          ...new Set([...worked, ...before.flatMap(({ line, figures }) => (line < now.line ? figures : [])).reverse()]),
        ],
        request,
        named: stretches.flatMap(seriesOf),
      };
    },
  };
}
