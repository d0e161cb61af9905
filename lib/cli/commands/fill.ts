import { basename } from 'node:path';
import type { Command } from 'commander';
import { OctavoError } from '@/lib/core/errors';
import { extensionOf, templateExtensions } from '@/lib/core/formats';
import { type TaskOptions, withBatchOptions, withTaskOptions } from '../task-options';

export function addFill(program: Command): void {
  const command = program
    .command('fill')
    .description('make one document for each row of a sheet, from your own template; needs no model')
    .argument('<template>', 'a .docx or .pptx file with {{column}} where each value belongs')
    .argument('<sheet>', 'an .xlsx, .xls, .csv or .tsv file');
  withTaskOptions(withBatchOptions(command), 'the template’s; pdf keeps its layout only with LibreOffice').action(
    async (template: string, sheet: string, options: TaskOptions) => {
      if (!templateExtensions.includes(extensionOf(template))) {
        throw new OctavoError(
          'invalid_input',
          `${template} is no template. Give a .docx or .pptx file first, and the sheet second.`,
        );
      }
      const { performTask } = await import('../perform-task');
      const message = `${basename(template)} + ${basename(sheet)}`;
      await performTask({ message, intent: 'fill' }, [template, sheet], options);
    },
  );
}
