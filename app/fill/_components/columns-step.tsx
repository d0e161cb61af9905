import { ArrowLeft } from 'lucide-react';
import { ErrorLine } from '@/app/_components/error-line';
import { Select } from '@/app/_components/select';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useBatchPreview } from '@/lib/client/use-batch-preview';
import type { BatchDraft, PreviewField } from '@/lib/core/batch-preview';
import type { StepProps } from './answers';
import { HeaderPicker } from './header-picker';
import { StepFrame } from './step-frame';
import { Tick } from './tick';
import { useSheet } from './use-sheet';

function FieldRow({ answers, change, columns, ...match }: StepProps & PreviewField & { columns: string[] }) {
  const words = useWords().fill.columns;
  const { field, example, blanks, is_guess, is_required } = match;
  const { map, allow_blank = [] } = answers;
  const column = map?.[field] ?? match.column;
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1.3fr)] items-center gap-x-3 gap-y-1 py-2 sm:grid-cols-[minmax(0,1fr)_auto_minmax(0,1.2fr)_minmax(0,1.5fr)]">
      <span className="font-medium">{field}</span>
      <ArrowLeft size={14} className="text-muted" />
      <Select
        label={words.columnFor(field)}
        isWrong={column === null}
        options={[
          ...(column === null ? [['', words.choose] as const] : []),
          ...columns.map((name) => [name, name] as const),
        ]}
        value={column ?? ''}
        onChange={(name) => change({ map: { ...map, [field]: name } })}
      />
      <div className="min-w-0 max-sm:col-span-3">
        {column === null ? (
          <p className="text-bad">{words.noColumn}</p>
        ) : (
          <p className="truncate text-muted">{example}</p>
        )}
        {is_guess && <p className="text-warn">{words.guess}</p>}
        {column !== null && blanks > 0 && is_required && (
          <Tick
            isOn={allow_blank.includes(column)}
            onChange={(isOn) =>
              change({ allow_blank: isOn ? [...allow_blank, column] : allow_blank.filter((name) => name !== column) })
            }
          >
            {words.allowBlank(blanks, column)}
          </Tick>
        )}
      </div>
    </li>
  );
}

export function ColumnsStep({ draft, ...props }: StepProps & { draft: BatchDraft }) {
  const all = useWords();
  const words = all.fill.columns;
  const { answers } = props;
  // Names, formats, groups and joining are the next step's, and must not block the way to it.
  const {
    data: preview,
    error,
    isPlaceholderData,
  } = useBatchPreview({ ...draft, name: undefined, format: undefined, join: undefined, group_by: undefined });
  const { fields = [], columns = [] } = preview ?? {};
  const isMatched = fields.every(({ column }) => column !== null);
  // Having seen the header and a guess and gone on, the user has confirmed them.
  const guesses = fields.flatMap(({ field, column, is_guess }) => (is_guess && column ? [[field, column]] : []));
  const map = { ...answers.map, ...Object.fromEntries(guesses) };
  const { table, isStale } = useSheet(answers);
  return (
    <StepFrame
      {...props}
      title={words.title}
      lead={words.lead}
      mayGoOn={preview?.obstacle === null && !isPlaceholderData && !isStale}
      settles={{
        header_row: table?.header_row,
        sheet_name: (table && table.sheets.length > 1 && table.sheet) || undefined,
        map: Object.keys(map).length > 0 ? map : undefined,
      }}
    >
      <HeaderPicker {...props} />
      {!preview && !error && (
        <p role="status" className="text-sm text-muted">
          {all.loading}
        </p>
      )}
      {fields.length > 0 && (
        <div>
          <h3 className="text-sm font-semibold">{words.fields}</h3>
          <ul aria-label={words.fields} className="divide-y divide-line text-sm">
            {fields.map((field) => (
              <FieldRow key={field.field} {...props} {...field} columns={columns} />
            ))}
          </ul>
        </div>
      )}
      {error && <ErrorLine>{explainError(error, all)}</ErrorLine>}
      {isMatched && preview?.obstacle && <ErrorLine>{preview.obstacle}</ErrorLine>}
    </StepFrame>
  );
}
