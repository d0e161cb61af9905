import { FileStack, Upload } from 'lucide-react';
import Link from 'next/link';
import { Blank, Loading } from '@/app/_components/blank';
import { ErrorLine } from '@/app/_components/error-line';
import { FieldChips } from '@/app/_components/field-chips';
import { PickFile } from '@/app/_components/pick-file';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useAddTemplate, useChangeFile, useTemplates } from '@/lib/client/use-artifacts';
import { templateExtensions } from '@/lib/core/formats';

export function TemplateList({ onOpen }: { onOpen(id: string): void }) {
  const all = useWords();
  const words = all.files.templates;
  const { data: templates, error: unread } = useTemplates();
  const add = useAddTemplate();
  const change = useChangeFile();
  const error = unread ?? add.error ?? change.error;
  const adding = (
    <PickFile extensions={templateExtensions} disabled={add.isPending} onPick={(file) => add.mutate(file)}>
      {add.isPending ? <Spinner size={14} /> : <Upload size={14} />}
      {words.add}
    </PickFile>
  );
  return (
    <>
      {!templates && !unread && <Loading />}
      {templates?.length === 0 && (
        <Blank icon={FileStack} {...words.none}>
          {adding}
        </Blank>
      )}
      {templates && templates.length > 0 && (
        <>
          <ul aria-label={words.title} className="mb-3 grid grid-cols-1 gap-3 sm:grid-cols-2">
            {templates.map(({ file_id, filename, fields }) => (
              <li key={file_id} className="card flex flex-col gap-2.5 p-4">
                <button
                  type="button"
                  className="w-fit max-w-full truncate rounded font-semibold hover:text-accent hover:underline"
                  onClick={() => onOpen(file_id)}
                >
                  {filename}
                </button>
                <FieldChips fields={fields} />
                <div className="mt-auto flex justify-between gap-2 pt-1">
                  <Link href={`/fill?template=${file_id}`} prefetch={false} className="button h-8">
                    {words.use}
                  </Link>
                  <button
                    type="button"
                    className="button button-quiet -mr-2"
                    disabled={change.isPending}
                    onClick={() => change.mutate({ id: file_id, state: 'active' })}
                  >
                    {all.file.stopKeeping}
                  </button>
                </div>
              </li>
            ))}
          </ul>
          {adding}
        </>
      )}
      {add.data?.isKept === false && <ErrorLine>{all.fill.template.noFields(add.data.filename)}</ErrorLine>}
      {error && <ErrorLine>{explainError(error, all)}</ErrorLine>}
    </>
  );
}
