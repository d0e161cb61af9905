import { useState } from 'react';
import { languageTags } from '@/app/_language/choose-language';
import { useLanguage } from '@/app/_language/language-context';
import type { Stats, Tally } from '@/lib/core/stats';

export interface Series {
  name: string;
  /** A background class. */
  fill: string;
  amount(tally: Tally): number | null;
}

interface DayChartProps {
  title: string;
  figure: string;
  note: string;
  stats: Stats;
  /** Stacked from the bottom up. */
  series: Series[];
  format(amount: number): string;
}

/** An even round number at or above the tallest bar, so that the middle line is a whole one. */
function topOf(tallest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(tallest, 1)));
  return ([2, 4, 6, 8].find((times) => times * unit >= tallest) ?? 10) * unit;
}

/** One bar a day. Pointing at a day puts its figures in the key below, and a screen reader gets them as a table. */
export function DayChart({ title, figure, note, stats: { days, total }, series, format }: DayChartProps) {
  const { language } = useLanguage();
  const [pointed, setPointed] = useState<string>();
  const day = days.find(({ date }) => date === pointed);
  const heightOf = (tally: Tally): number => series.reduce((sum, { amount }) => sum + (amount(tally) ?? 0), 0);
  const top = topOf(Math.max(...days.map(heightOf)));
  const show = (amount: number | null): string => (amount === null ? '–' : format(amount));
  const nameOf = (date = ''): string =>
    new Date(date).toLocaleDateString(languageTags[language], { month: 'short', day: 'numeric', timeZone: 'UTC' });
  return (
    <figure aria-label={title} className="card relative px-4 py-3.5 text-xs text-muted tabular-nums">
      <h3 className="text-sm">{title}</h3>
      <p className="text-2xl font-semibold tracking-tight text-ink">{figure}</p>
      <p className="truncate leading-5">{note}</p>
      <div aria-hidden className="mt-4 grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1.5">
        <div className="-my-2 flex flex-col justify-between text-right">
          <span>{format(top)}</span>
          <span>{format(top / 2)}</span>
          <span>0</span>
        </div>
        <div
          className="relative flex h-28 border-y border-t-line border-b-line-strong"
          onPointerLeave={() => setPointed(undefined)}
        >
          <span className="absolute inset-x-0 top-1/2 border-t border-line" />
          {days.map((each) => (
            <div
              key={each.date}
              className={`relative flex min-w-0 flex-1 flex-col-reverse items-center ${each === day ? 'bg-ink/8' : ''}`}
              onPointerEnter={() => setPointed(each.date)}
            >
              {series.map(({ name, fill, amount }) => {
                const share = (amount(each) ?? 0) / top;
                return (
                  share > 0 && (
                    <span key={name} className={`min-h-px w-3/4 ${fill}`} style={{ height: `${100 * share}%` }} />
                  )
                );
              })}
            </div>
          ))}
        </div>
        <div className="col-start-2 flex justify-between">
          {day ? (
            <span className="mx-auto font-semibold text-ink">{nameOf(day.date)}</span>
          ) : (
            [days[0], days.at(-1)].map((end) => <span key={end?.date}>{nameOf(end?.date)}</span>)
          )}
        </div>
      </div>
      <dl className="mt-3 grid grid-cols-2 gap-x-5 gap-y-1">
        {series.map(({ name, fill, amount }) => (
          <div key={name} className="flex justify-between gap-2">
            <dt className="flex items-center gap-1.5 whitespace-nowrap">
              <span className={`size-2 rounded-xs ${fill}`} />
              {name}
            </dt>
            <dd className="whitespace-nowrap text-ink">{show(amount(day ?? total))}</dd>
          </div>
        ))}
      </dl>
      <div className="sr-only">
        <table aria-label={title}>
          <thead>
            <tr>
              <td />
              {series.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.filter(heightOf).map((each) => (
              <tr key={each.date}>
                <th scope="row">{nameOf(each.date)}</th>
                {series.map(({ name, amount }) => (
                  <td key={name}>{show(amount(each))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
