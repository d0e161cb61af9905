import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import { extensionOf, outputFormatSchema } from '@/lib/core/formats';
import { readFile } from '@/lib/documents/read/read-file';
import { convertFile, isRestyled } from '../builtin/convert-file';
import { defineAgentTool } from './define-agent-tool';
import { findFile } from './find-file';
import { optionsFor } from './find-table';
import { describeFile } from './writing/describe-file';

const formatSchema = z.preprocess((given) => String(given).toLowerCase().replace(/^\./, ''), outputFormatSchema);

export const convertFileTool = defineAgentTool({
  name: 'convert_file',
  description: 'Save a file in another format.',
  input: z.object({ file: z.string(), format: formatSchema }),
  isReadOnly: false,
  uses: ({ format }) => [formatSchema.safeParse(format).data].flatMap((known) => (known ? `write_${known}` : [])),
  async run({ file: name, format }, context) {
    const { look, office, signal } = context;
    const file = findFile(context, name);
    if (extensionOf(file.filename) === format && !isRestyled(look))
      throw new OctavoError('invalid_input', `${file.filename} is already a .${format} file. Name another format.`);
    const options = await optionsFor(context, file);
    const opened = await readFile(file, options);
    const converted = await convertFile({ ...opened, file, format, look, options }, office, signal);
    const lost = converted.losses.map(({ message }) => message.en);
    return {
      text: [`Converted ${file.filename} to ${await describeFile(converted)}`, ...lost].join('\n'),
      files: [{ kind: 'converted', file: converted }],
    };
  },
});
