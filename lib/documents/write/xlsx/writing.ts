import type { Value } from '@/lib/tables/formula/value';
import type { Theme } from '../../themes/theme';
import type { NewPackage } from './create-package';
import type { Styles } from './create-styles';
import type { Looks } from './roles';
import type { Cell, Workbook } from './workbook';

/** What the sheets of a workbook share while it is written. */
export interface Writing {
  workbook: Workbook;
  theme: Theme;
  looks: Looks;
  styles: Styles;
  parts: NewPackage;
  /** The number of a shared string, given its content as XML. */
  stringId(xml: string): number;
  valueIn(cell: Cell): Value;
  /** The name that a sheet has in the file. */
  nameOf(sheet: string): string;
  /** The places of cells that were cut short, and of rows too low for their text. */
  cut: string[];
  tall: string[];
}
