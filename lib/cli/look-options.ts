import { type Command, Option } from 'commander';
import { OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import { type ThemeName, templateNames, themeNames } from '@/lib/core/look';
import type { TaskRequestInput } from '@/lib/core/task';

export interface LookOptions {
  theme?: ThemeName;
  brandColor?: string;
  logo?: string;
  template?: string;
  cover?: boolean;
  contents?: boolean;
  issuer?: string;
  reference?: string;
}

export function withLookOptions(command: Command): Command {
  return command
    .addOption(new Option('--theme <name>', 'the look of the file (default: business)').choices(themeNames))
    .option('--brand-color <hex>', 'the accent colour, as in 0B5CAD')
    .option('--logo <path>', 'a PNG or JPEG for the cover or the first page')
    .option(
      '--template <name|path>',
      `${templateNames.join(', ')}, or a .docx that lends its styles, headers and footers`,
    )
    .option('--cover', 'start with a cover page')
    .option('--no-cover', 'do not, however long the file is')
    .option('--contents', 'add a table of contents, or an agenda to a deck')
    .option('--no-contents', 'do not, however long the file is')
    .option('--issuer <name>', 'who it is from; in the official theme, the red head')
    .option('--reference <text>', 'its reference number');
}

/** The options as a request's fields. `upload` gives the id of the file at a path. */
export async function lookFields(
  { theme, brandColor, logo, template, cover, contents, issuer, reference }: LookOptions,
  upload: (path: string) => Promise<string>,
): Promise<Partial<TaskRequestInput>> {
  const isPath = template !== undefined && !templateNames.some((name) => name === template);
  if (isPath && extensionOf(template) === '') {
    throw new OctavoError(
      'invalid_input',
      `--template is one of ${templateNames.join(', ')}, or the path of a .docx file.`,
    );
  }
  const files = { logo: logo && (await upload(logo)), template: isPath ? await upload(template) : template };
  return { theme, brand_color: brandColor, cover, contents, issuer, reference, ...files };
}
