import { type OutputFormat, stemOf } from '@/lib/core/formats';
import type { TemplateName } from '@/lib/core/look';
import { customaryTheme } from '@/lib/documents/genres/customary-theme';
import type { Block, Document, Image } from '@/lib/documents/tree';
import type { Brief } from './brief';
import type { Repairs, Results, Step } from './graph';
import { readTemplate } from './request/read-look';

export function renderTitle(format: OutputFormat, { language }: Brief): string {
  return { en: `Make the .${format} file`, zh: `生成 .${format} 文件` }[language];
}

export function templateOf({ look, wording }: Brief): TemplateName | undefined {
  return look.template ?? readTemplate(wording);
}

/** Nothing can see what an attached picture shows, so all of them close the first section. */
function withImages(document: Document, images: readonly Image[]): Document {
  const { blocks } = document;
  const [, second] = blocks.flatMap((block: Block, at) => (block.type === 'heading' && block.level === 1 ? at : []));
  return { ...document, blocks: blocks.toSpliced(second ?? blocks.length, 0, ...images) };
}

/** The name that the request gives its one file, less the extension. */
export function outputStem({ outputs }: Brief): string | undefined {
  const name = outputs[0]?.name;
  return name ? stemOf(name) : undefined;
}

/** The name that the request gives its file of this format. */
export function nameFor({ outputs }: Brief, format: string): string | undefined {
  return outputs.find((output) => output.format === format)?.name ?? undefined;
}

/** One closing step for each format, all from the same tree. `stem` names a file that may have no title. */
export function renderSteps(
  brief: Brief,
  needs: string[],
  compose: (results: Results, repairs: Repairs, format: OutputFormat) => Document,
  { template = templateOf(brief), stem }: { template?: TemplateName; stem?: string } = {},
): Step[] {
  const { look } = brief;
  const theme = customaryTheme({ ...look, template });
  return brief.formats.map((format) => ({
    id: `render_${format}`,
    title: renderTitle(format, brief),
    action: 'render',
    format,
    needs,
    input: (results, repairs) => ({
      document: withImages(compose(results, repairs, format), brief.images),
      look: { ...look, theme, template },
      stem: outputStem(brief) ?? stem,
    }),
  }));
}
