import type { OutputFormat } from '@/lib/core/formats';
import { parseMarkdown } from '@/lib/documents/markdown';
import type { NamedFile } from '@/lib/documents/read/reader';
import type { Block } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';
import { plantings } from './plant-faults';
import type { Case } from './read-cases';

/** A file to review. */
export interface Sample {
  of: Case;
  file: NamedFile;
  /** Null for a clean file. */
  fault: { kind: string; isBlind: boolean; check?: string } | null;
}

const prose: OutputFormat[] = ['docx', 'pdf', 'md', 'txt'];

function formatsOf({ kind }: Case): OutputFormat[] {
  return kind === 'deck' ? ['pptx'] : kind === 'table' ? ['xlsx', 'docx'] : prose;
}

async function fileOf({ name, language }: Case, markdown: string, format: OutputFormat): Promise<NamedFile> {
  const [first, ...rest] = parseMarkdown(markdown);
  const title = first?.type === 'heading' && first.level === 1 ? first.text : '';
  const raised = (block: Block): Block =>
    block.type === 'heading' ? { ...block, level: block.level <= 2 ? 1 : block.level === 3 ? 2 : 3 } : block;
  const blocks = (title || !first ? rest : [first, ...rest]).map(raised);
  const { bytes } = await writeDocument({ title, language, blocks }, format);
  return { filename: `${name.replace('/', '-')}.${format}`, bytes };
}

/** Blind faults must stay at least half of all, so a kind that code plants goes into no more cases than this, but for changed digits. */
const mostOfKind = 16;

async function* plantedIn(cases: readonly Case[]): AsyncIterable<Sample> {
  for (const { kind, check, formats, inText, inBytes } of plantings) {
    const fitting = cases.flatMap((of, turn) => {
      const text = inText?.(of, turn) ?? of.text;
      const own = formatsOf(of).filter((format) => formats?.includes(format) ?? true);
      const format = own[turn % own.length];
      return format && (inBytes || text !== of.text) ? { of, text, format, turn } : [];
    });
    const stride = kind === 'digit-changed' ? 1 : Math.ceil(fitting.length / mostOfKind);
    for (const { of, text, format, turn } of fitting.filter((_, at) => at % stride === 0)) {
      const file = await fileOf(of, text, format);
      const bytes = (await inBytes?.(file.bytes, turn)) ?? file.bytes;
      yield { of, file: { ...file, bytes }, fault: { kind, check, isBlind: false } };
    }
  }
}

/** Each case clean in up to two formats, and each of its faults in one. The formats take turns. */
export async function* samplesOf(cases: readonly Case[]): AsyncIterable<Sample> {
  let turn = 0;
  for (const of of cases) {
    const formats = formatsOf(of);
    const next = (): OutputFormat => formats[turn++ % formats.length] ?? 'docx';
    for (const _ of formats.slice(0, 2)) yield { of, file: await fileOf(of, of.text, next()), fault: null };
    for (const { kind, text } of of.faults)
      yield { of, file: await fileOf(of, text, next()), fault: { kind, isBlind: true } };
  }
  yield* plantedIn(cases);
}
