import { ErrorLine } from '@/app/_components/error-line';
import { FieldChips } from '@/app/_components/field-chips';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { sheetExtensions } from '@/lib/core/formats';
import { type StepProps, unmatched } from './answers';
import { DropZone } from './drop-zone';
import { StepFrame } from './step-frame';
import { useSheet } from './use-sheet';

export function SheetStep(props: StepProps) {
  const all = useWords();
  const words = all.fill.sheet;
  const { answers, change } = props;
  const { table, error } = useSheet(answers);
  return (
    <StepFrame {...props} title={words.title} lead={words.lead} mayGoOn={table !== undefined}>
      <DropZone
        extensions={sheetExtensions}
        prompt={words.drop}
        sample={words.sample}
        fileId={answers.sheet}
        onFile={(sheet) => change({ ...unmatched, sheet, sheet_name: undefined, header_row: undefined })}
      >
        {error ? (
          <ErrorLine>{explainError(error, all)}</ErrorLine>
        ) : (
          <p role="status" className="-mt-1.5 text-sm text-muted">
            {table ? words.found(table.row_count, table.columns.length) : words.reading}
          </p>
        )}
        {table && <FieldChips fields={table.columns} />}
      </DropZone>
    </StepFrame>
  );
}
