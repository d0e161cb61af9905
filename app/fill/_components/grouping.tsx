import { Select } from '@/app/_components/select';
import { useWords } from '@/app/_language/language-context';
import type { StepProps } from './answers';

export function Grouping({ answers, change, columns }: StepProps & { columns: string[] }) {
  const words = useWords().fill.columns;
  return (
    <div className="space-y-2 rounded-lg bg-accent/8 px-3 py-2.5 text-sm">
      <p>{words.gathers}</p>
      <Select
        label={words.groupBy}
        options={[['', words.eachRow], ...columns.map((name) => [name, words.each(name)] as const)]}
        value={answers.group_by ?? ''}
        onChange={(name) => change({ group_by: name || undefined })}
      />
    </div>
  );
}
