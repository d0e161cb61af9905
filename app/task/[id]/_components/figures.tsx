import { useState } from 'react';
import { canPreview } from '@/app/_components/preview/frame-page';
import { useWords } from '@/app/_language/language-context';
import type { Artifact } from '@/lib/core/artifact';
import { extensionOf, sheetExtensions } from '@/lib/core/formats';
import type { FigureLink } from '@/lib/core/quality';
import { Panel } from './panel';
import { useShow } from './showing';

const shownAtFirst = 5;

/** A worksheet's name is not quoted, and may read like a cell: `Q1 Sales!B2:B9,F2:F9`. */
export function areasIn(range: string): string[] {
  return range.match(/(?<=[!,])[A-Z]+\d+(?::[A-Z]+\d+)?(?=,|$)/g) ?? [];
}

function Source({ figure: { source, fact }, sheet }: { figure: FigureLink; sheet: Artifact | undefined }) {
  const words = useWords().review;
  const show = useShow();
  if (!fact?.range) return <span className="text-muted">{words.sources[source]}</span>;
  if (!sheet) return <span className="font-mono text-xs leading-5 text-muted">{fact.range}</span>;
  const areas = areasIn(fact.range);
  return (
    <button
      type="button"
      title={words.showCells}
      className="link py-0.5 text-left font-mono text-xs leading-5 sm:text-right"
      onClick={() => show({ file: sheet, cells: { sheet: fact.sheet, areas } })}
    >
      {fact.range}
    </button>
  );
}

export function Figures({ figures, inputs }: { figures: FigureLink[]; inputs: Artifact[] }) {
  const { review: words, checks } = useWords();
  const [showsAll, setShowsAll] = useState(false);
  if (figures.length === 0) return null;
  // A fact names its worksheet but not its file, so with several files there is no telling which to open.
  const sheets = inputs.filter(({ filename }) => sheetExtensions.includes(extensionOf(filename)));
  const only = sheets.length === 1 ? sheets[0] : undefined;
  const sheet = only && only.state !== 'expired' && canPreview(only.filename) ? only : undefined;
  const shown = showsAll ? figures : figures.slice(0, shownAtFirst);
  return (
    <Panel title={words.figures} aside={words.figureCount(figures.length)}>
      <ul className="divide-y divide-line border-t border-line text-sm">
        {shown.map((figure) => (
          <li
            key={JSON.stringify([figure.text, figure.where, figure.fact?.label])}
            className="grid grid-cols-[6.5rem_minmax(0,1fr)] items-baseline gap-x-3 py-2 sm:grid-cols-[6.5rem_minmax(0,1fr)_fit-content(35%)]"
          >
            <span className="font-semibold tabular-nums">{figure.text}</span>
            <span>
              {figure.fact?.label ?? figure.where}
              {figure.fact && (
                <span className="block text-xs leading-5 text-muted">
                  {[figure.where, figure.fact.query].filter(Boolean).join(' · ')}
                </span>
              )}
            </span>
            <span className="max-sm:col-start-2">
              <Source figure={figure} sheet={sheet} />
            </span>
          </li>
        ))}
      </ul>
      {shown.length < figures.length && (
        <button type="button" className="link mt-1 py-0.5 text-sm" onClick={() => setShowsAll(true)}>
          {checks.more(figures.length - shown.length)}
        </button>
      )}
    </Panel>
  );
}
