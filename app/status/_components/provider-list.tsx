import { CircleCheck } from 'lucide-react';
import { Badge } from '@/app/_components/badge';
import { EmbeddedModel } from '@/app/_components/embedded-model';
import { ErrorLine } from '@/app/_components/error-line';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { formatDuration } from '@/app/_language/measures';
import { useProviders, useTestProvider } from '@/lib/client/use-status';
import type { Provider } from '@/lib/core/status';
import { Section } from './section';

const tones = { 'in use': 'good', fallback: 'accent', ready: 'accent', 'not set': 'off' } as const;
const order = Object.keys(tones);

function ProviderRow({ provider: { provider, model, state, detail, needs } }: { provider: Provider }) {
  const all = useWords();
  const words = all.status.providers;
  const test = useTestProvider(provider);
  const names: Record<string, string> = words.names;
  const name = names[provider] ?? provider;
  const isSet = state !== 'not set';
  const isOffered = provider === 'local' && !isSet;
  const failure = test.error ? explainError(test.error, all) : test.data?.error?.message;
  const said = needs ? words.needs(needs) : isOffered ? words.notInstalled : detail;
  return (
    <li className="px-4 py-2.5 text-sm">
      <div className="grid grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-x-4 sm:grid-cols-[9rem_minmax(0,1fr)_6rem_5rem]">
        <h3 className="font-semibold">{name}</h3>
        <p className="text-muted max-sm:order-last max-sm:col-span-full">
          {isSet && <span className="block text-ink">{model}</span>}
          <span className={isSet ? 'text-xs' : ''}>{said}</span>
        </p>
        <span className={isSet ? '' : 'col-span-2 max-sm:justify-self-end'}>
          <Badge tone={tones[state]}>{words.states[state]}</Badge>
        </span>
        {isSet && (
          <button
            type="button"
            aria-label={words.testOf(name)}
            aria-busy={test.isPending}
            className="button h-8 min-w-16"
            onClick={() => test.isPending || test.mutate()}
          >
            {test.isPending ? <Spinner /> : words.test}
          </button>
        )}
      </div>
      {test.data?.error === null && (
        <p role="status" className="mt-2 flex items-center gap-1.5 text-good">
          <CircleCheck size={14} />
          {words.answered(formatDuration(test.data.ms))}
        </p>
      )}
      {failure && <ErrorLine>{failure}</ErrorLine>}
      {provider === 'local' && (
        <div className="mt-2.5 mb-1.5 empty:hidden">
          <EmbeddedModel />
        </div>
      )}
    </li>
  );
}

export function ProviderList() {
  const words = useWords().status.providers;
  const { data, error } = useProviders();
  return (
    <Section title={words.title} lead={words.lead} error={error}>
      {data && (
        <ul className="card divide-y divide-line">
          {data
            .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
            .map((provider) => (
              <ProviderRow key={provider.provider} provider={provider} />
            ))}
        </ul>
      )}
    </Section>
  );
}
