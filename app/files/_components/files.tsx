'use client';

import { PageHeading } from '@/app/_components/page-heading';
import { Tabs } from '@/app/_components/tabs';
import { useAddress } from '@/app/_components/use-address';
import { useWords } from '@/app/_language/language-context';
import { FileList } from './file-list';
import { PreviewDialog } from './preview-dialog';
import { TemplateList } from './template-list';

export function Files() {
  const { files: words } = useWords();
  const [get, change] = useAddress();
  const isTemplates = get('view') === 'templates';
  const open = (id: string): void => change({ open: id, page: get('page') });
  return (
    <div className="mx-auto max-w-5xl">
      <PageHeading title={words.title} lead={isTemplates ? words.templates.lead : words.lead}>
        <Tabs
          label={words.title}
          tabs={[
            ['', words.all],
            ['templates', words.templates.title],
          ]}
          value={get('view')}
          onChange={(view) => change({ view })}
        />
      </PageHeading>
      {isTemplates ? <TemplateList onOpen={open} /> : <FileList onOpen={open} />}
      {get('open') && <PreviewDialog id={get('open')} onClose={() => open('')} />}
    </div>
  );
}
