import { Select } from '@/app/_components/select';
import { useWords } from '@/app/_language/language-context';
import type { OutputFormat } from '@/lib/core/formats';
import type { StepProps } from './answers';
import { Tick } from './tick';

export function OutputOptions({ answers, change, columns }: StepProps & { columns: string[] }) {
  const all = useWords();
  const words = all.fill.rows;
  const formats: OutputFormat[] = answers.describes ? ['docx', 'pdf', 'pptx', 'md'] : ['pdf'];
  return (
    <div className="space-y-2 border-t border-line pt-3">
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        <Select
          label={words.naming}
          options={[['', words.autoName], ...columns.map((name) => [`{${name}}`, words.namedBy(name)] as const)]}
          value={answers.name ?? ''}
          onChange={(name) => change({ name: name || undefined })}
        />
        <Select
          label={all.composer.format}
          options={[
            ['', answers.describes ? words.autoFormat : words.ownFormat],
            ...formats.map((name) => [name, all.formats[name]] as const),
          ]}
          value={answers.format ?? ''}
          onChange={(name) => change({ format: formats.find((format) => format === name) })}
        />
      </div>
      <Tick isOn={answers.join ?? false} onChange={(isOn) => change({ join: isOn || undefined })}>
        {words.join}
      </Tick>
    </div>
  );
}
