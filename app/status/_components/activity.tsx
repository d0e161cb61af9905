import { Tabs } from '@/app/_components/tabs';
import { useAddress } from '@/app/_components/use-address';
import { languageTags } from '@/app/_language/choose-language';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { formatDuration } from '@/app/_language/measures';
import { useStats } from '@/lib/client/use-status';
import { outcomes, type Stats } from '@/lib/core/stats';
import { DayChart } from './day-chart';
import { Section } from './section';

const periods = [7, 30, 90];
const fills = { passed: 'bg-good', needs_review: 'bg-caution', failed: 'bg-bad', cancelled: 'bg-line-strong' };

function Charts({ stats }: { stats: Stats }) {
  const words = useWords().status.activity;
  const tag = languageTags[useLanguage().language];
  const { passed, needs_review, failed, cancelled, median_ms, p90_ms, input_tokens, output_tokens } = stats.total;
  const finished = passed + needs_review + failed;
  if (finished + cancelled === 0) {
    return <p className="card bg-transparent px-4 py-14 text-center text-sm text-muted">{words.none}</p>;
  }
  const tokens = input_tokens + output_tokens;
  const short = (count: number): string => count.toLocaleString(tag, { notation: 'compact', maximumFractionDigits: 1 });
  return (
    <div className="grid grid-cols-1 gap-2.5 lg:grid-cols-3">
      <DayChart
        title={words.success}
        // Rounded down, so that 100% means every one.
        figure={finished > 0 ? `${Math.floor((100 * passed) / finished)}%` : '–'}
        note={words.passedOf(passed, finished)}
        stats={stats}
        series={outcomes.map((name) => ({ name: words.outcomes[name], fill: fills[name], amount: (day) => day[name] }))}
        format={(count) => count.toLocaleString(tag)}
      />
      <DayChart
        title={words.time}
        figure={median_ms === null ? '–' : formatDuration(median_ms)}
        note={p90_ms === null ? words.noneDone : words.mostWithin(formatDuration(p90_ms))}
        stats={stats}
        series={[{ name: words.median, fill: 'bg-accent', amount: (day) => day.median_ms }]}
        format={formatDuration}
      />
      <DayChart
        title={words.tokens}
        figure={short(tokens)}
        note={tokens > 0 ? words.perTask(short(Math.round(tokens / (finished + cancelled)))) : words.noTokens}
        stats={stats}
        series={[
          { name: words.input, fill: 'bg-accent', amount: (day) => day.input_tokens },
          { name: words.output, fill: 'bg-accent/45', amount: (day) => day.output_tokens },
        ]}
        format={short}
      />
    </div>
  );
}

export function Activity() {
  const words = useWords().status.activity;
  const [get, change] = useAddress();
  const asked = Number(get('days'));
  const days = periods.includes(asked) ? asked : 30;
  const { data, error } = useStats(days);
  const choice = (
    <Tabs
      label={words.period}
      tabs={periods.map((period) => [String(period), words.days(period)])}
      value={String(days)}
      onChange={(period) => change({ days: period })}
    />
  );
  return (
    <Section title={words.title} lead={words.lead} action={choice} error={error}>
      {data && <Charts stats={data} />}
    </Section>
  );
}
