import { ErrorLine } from '@/app/_components/error-line';
import { FieldChips } from '@/app/_components/field-chips';
import { Select } from '@/app/_components/select';
import { Tabs } from '@/app/_components/tabs';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useArtifact, useChangeFile, useTemplates } from '@/lib/client/use-artifacts';
import { useInspection } from '@/lib/client/use-batch-preview';
import { useHealth } from '@/lib/client/use-health';
import { templateExtensions } from '@/lib/core/formats';
import { type StepProps, unmatched } from './answers';
import { Description } from './description';
import { DropZone } from './drop-zone';
import { StepFrame } from './step-frame';
import { Tick } from './tick';

function OwnTemplate({ answers: { template }, change }: StepProps) {
  const all = useWords();
  const words = all.fill.template;
  const { data, error } = useInspection(template);
  const file = useArtifact(template).data;
  const kept = useTemplates().data ?? [];
  const keep = useChangeFile();
  const fields = data?.kind === 'template' ? data.fields : undefined;
  const choose = (id: string): void => change({ ...unmatched, template: id || undefined, format: undefined });
  const fault = error ?? keep.error;
  return (
    <>
      <DropZone
        extensions={templateExtensions}
        prompt={words.drop}
        sample={words.sample}
        fileId={template}
        onFile={choose}
      >
        {fields && <FieldChips fields={fields} />}
        {file && fields?.length === 0 && <ErrorLine>{words.noFields(file.filename)}</ErrorLine>}
        {fault && <ErrorLine>{explainError(fault, all)}</ErrorLine>}
      </DropZone>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 empty:hidden">
        {kept.length > 0 && (
          <Select
            label={words.kept}
            options={[['', words.kept], ...kept.map(({ file_id, filename }) => [file_id, filename] as const)]}
            value={kept.find(({ file_id }) => file_id === template)?.file_id ?? ''}
            onChange={choose}
          />
        )}
        {file && fields && fields.length > 0 && (
          <Tick
            isOn={(keep.isPending ? keep.variables.state : file.state) === 'archived'}
            onChange={(isOn) => keep.mutate({ id: file.file_id, state: isOn ? 'archived' : 'active' })}
          >
            {words.keep}
          </Tick>
        )}
      </div>
    </>
  );
}

export function TemplateStep(props: StepProps) {
  const words = useWords().fill.template;
  const { answers, change } = props;
  const { describes, template, task_template } = answers;
  const read = useInspection(template).data;
  const hasModel = Boolean(useHealth().data?.model);
  const mayGoOn = describes
    ? hasModel && Boolean(task_template?.trim())
    : read?.kind === 'template' && read.fields.length > 0;
  return (
    <StepFrame {...props} title={words.title} lead={describes ? words.describeLead : words.lead} mayGoOn={mayGoOn}>
      <Tabs
        label={words.title}
        tabs={[
          ['own', words.own],
          ['describe', words.describe],
        ]}
        value={describes ? 'describe' : 'own'}
        onChange={(way) => change({ ...unmatched, format: undefined, describes: way === 'describe' })}
      />
      {describes ? <Description {...props} /> : <OwnTemplate {...props} />}
    </StepFrame>
  );
}
