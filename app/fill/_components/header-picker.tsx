import { Select } from '@/app/_components/select';
import { useWords } from '@/app/_language/language-context';
import { type StepProps, unmatched } from './answers';
import { useSheet } from './use-sheet';

const rowsBelow = 3;

/** The top of the sheet as it stands, with the header's row marked. */
export function HeaderPicker({ answers, change }: StepProps) {
  const { fill, rows: rowWords } = useWords();
  const words = fill.columns;
  const chosen = useSheet(answers).table;
  // A header that cannot be used must leave the others to choose from.
  const guessed = useSheet({ ...answers, header_row: undefined }).table;
  const first = useSheet({ ...answers, header_row: undefined, sheet_name: undefined }).table;
  const table = chosen ?? guessed;
  const header = answers.header_row ?? table?.header_row;
  const top = table?.top ?? [];
  const shown = top.slice(0, top.findIndex(({ row }) => row === header) + 1 + rowsBelow);
  const width = Math.max(0, ...shown.map(({ cells }) => cells.length));
  return (
    <div>
      <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
        <h3 className="text-sm font-semibold">{header && words.header(header)}</h3>
        {first && first.sheets.length > 1 && (
          <Select
            label={words.worksheet}
            options={first.sheets.map((name) => [name, name])}
            value={answers.sheet_name ?? first.sheet ?? ''}
            onChange={(sheet_name) => change({ ...unmatched, sheet_name, header_row: undefined })}
          />
        )}
      </div>
      <div className="overflow-x-auto rounded-lg border border-line">
        <table aria-label={words.top} className="w-full text-sm whitespace-nowrap">
          <tbody className="divide-y divide-line">
            {shown.map(({ row, cells }) => (
              <tr
                key={row}
                className={row === header ? 'bg-accent/8 font-semibold' : row < (header ?? 0) ? 'text-muted' : ''}
              >
                <th scope="row" className="w-0 font-normal">
                  <label className="flex cursor-pointer items-center gap-2 px-3 py-1.5 text-muted tabular-nums">
                    <input
                      type="radio"
                      name="header"
                      checked={row === header}
                      onChange={() => change({ ...unmatched, header_row: row })}
                      className="size-4"
                    />
                    {rowWords.number(row)}
                  </label>
                </th>
                {Array.from({ length: width }, (_, column) => column).map((column) => (
                  <td key={column} className="max-w-56 truncate px-3">
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
