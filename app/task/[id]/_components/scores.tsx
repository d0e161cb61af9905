import { useWords } from '@/app/_language/language-context';
import { dimensions, type Quality } from '@/lib/core/quality';
import { Panel } from './panel';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function Scores({ quality }: { quality: Quality }) {
  const { scores, checks } = useWords();
  const confidence = (
    <>
      {scores.confidence} <strong className="font-semibold text-ink">{percent(quality.confidence)}</strong>
    </>
  );
  return (
    <Panel title={scores.title} aside={confidence}>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3 sm:max-lg:grid-cols-4 xl:grid-cols-4">
        {dimensions.map((dimension) => {
          const score = quality.scores[dimension];
          // A score leaves these out, so a bare 100% would claim too much.
          const unchecked = quality.checks.filter(
            (check) => check.dimension === dimension && check.status === 'unchecked',
          ).length;
          return (
            <div key={dimension}>
              <dt className="text-sm text-muted">{scores.names[dimension]}</dt>
              <dd>
                {score === null ? (
                  <span className="block text-sm leading-7 text-muted">{scores.notMeasured}</span>
                ) : (
                  <span className="block text-xl font-semibold tabular-nums">{percent(score)}</span>
                )}
                <div className="mt-1 h-1 overflow-hidden rounded-full bg-line">
                  <div
                    className={`h-full ${score === 1 && unchecked === 0 ? 'bg-good' : 'bg-warn'}`}
                    style={{ width: percent(score ?? 0) }}
                  />
                </div>
                {unchecked > 0 && (
                  <p className="mt-1 text-xs text-warn">{checks.tally(unchecked, checks.status.unchecked)}</p>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      <p className="mt-3 text-xs leading-[18px] text-muted">{scores.explained}</p>
    </Panel>
  );
}
