'use client';

import { ConnectionBanner } from '@/app/_components/connection-banner';
import { PageHeading } from '@/app/_components/page-heading';
import { useWords } from '@/app/_language/language-context';
import { useHealth } from '@/lib/client/use-health';
import { Activity } from './activity';
import { ProviderList } from './provider-list';
import { ServerList } from './server-list';

export function Status() {
  const words = useWords();
  const { data: health, error } = useHealth();
  const model = health?.model;
  const modelLine = model ? words.model.inUse(`${model.provider} / ${model.name}`) : words.model.missing;
  return (
    <div className="mx-auto max-w-5xl">
      {error && <ConnectionBanner error={error} />}
      <PageHeading title={words.status.title} lead={health ? `Octavo ${health.version} · ${modelLine}` : 'Octavo'} />
      <Activity />
      <ProviderList />
      <ServerList />
    </div>
  );
}
