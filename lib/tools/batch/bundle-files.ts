import type { Range, RowRecord } from '@/lib/core/batch';
import { OctavoError } from '@/lib/core/errors';
import { safeStem } from '@/lib/core/filename';
import type { OutputFormat } from '@/lib/core/formats';
import { sha256Of } from '@/lib/system/digest';
import { saveBytes, saveStream } from '@/lib/system/save-file';
import { defineTool, inMemory } from '../tool';
import { assembleZip } from './assemble-zip';
import { type Batch, type BatchContext, describeRow } from './batch';
import type { Ledger } from './make-chunks';
import { roomBytes } from './pack';
import { manifestName, writeManifest } from './write-manifest';

export type BundledFile =
  { filename: string; bytes: Uint8Array } | { filename: string; sha256: string; ranges: Range[] };

export function joinableFormat(format: OutputFormat): 'docx' | 'pptx' | 'pdf' {
  if (format === 'docx' || format === 'pptx' || format === 'pdf') return format;
  throw new OctavoError('unsupported', `Only .docx, .pptx and .pdf files can be joined, not .${format}.`);
}

/** With `room`, each piece holds only until the next is asked for. */
async function* readAll(ranges: readonly Range[], context: BatchContext, room?: Uint8Array): AsyncIterable<Uint8Array> {
  for (const range of ranges) yield await context.read(range, room);
}

async function joinAll(
  records: readonly RowRecord[],
  { format, title, language }: Batch,
  context: BatchContext,
): Promise<BundledFile> {
  const { joinFiles } = await import('@/lib/documents/join/join-files');
  const { bytes, notices } = await joinFiles(
    joinableFormat(format),
    readAll(
      records.flatMap(({ file }) => file ?? []),
      context,
    ),
  );
  for (const notice of notices) context.notify(notice);
  return { filename: `${safeStem(title)}${{ en: ' (all)', zh: '（合并）' }[language]}.${format}`, bytes };
}

/** A file that had to take a free name has that name as an artifact too. */
async function saveAll(
  files: BundledFile[],
  { records, wereThere }: Ledger,
  { destination, delivered, language }: Batch,
  context: BatchContext,
): Promise<void> {
  if (!destination) return;
  const renamed = records.flatMap(({ savedAs }) => savedAs ?? []);
  for (const file of files) {
    const target = { ...destination, filename: file.filename, replaces: delivered };
    if ('ranges' in file && !destination.zip) continue;
    const { filename } =
      'bytes' in file
        ? saveBytes({ ...target, sha256: sha256Of(file.bytes) }, file.bytes)
        : await saveStream(
            { ...target, sha256: file.sha256 },
            readAll(file.ranges, context, Buffer.allocUnsafeSlow(roomBytes)),
          );
    if (filename !== file.filename) renamed.push(filename);
    file.filename = filename;
    context.noteSaved(filename);
  }
  const say = (code: string, en: string, zh: string): void => context.notify({ code, message: { en, zh }[language] });
  const { shown } = destination;
  const count = records.filter(({ file }) => file).length;
  if (destination.files) say('saved', `Documents saved in ${shown}: ${count}.`, `已在 ${shown} 保存 ${count} 份文件。`);
  if (renamed.length > 0) {
    say(
      'renamed',
      `${shown} already had other files under ${renamed.length} of the names, so the new ones took free names, such as ${renamed[0]}.`,
      `${shown} 中已有 ${renamed.length} 个同名文件，未覆盖；新文件改用其他名称，如 ${renamed[0]}。`,
    );
  }
  if (wereThere > 0) {
    say(
      'already_saved',
      `${shown} already had ${wereThere} of the files, with the same content.`,
      `${shown} 中已有 ${wereThere} 个内容相同的文件，保持不变。`,
    );
  }
}

export const bundleFilesTool = defineTool({
  name: 'bundle_files',
  action: 'bundle',
  purpose: 'lists every row in a manifest, and bundles the verified files',
  usesModel: false,
  stored: false,
  isLong: true,
  input: inMemory<{ batch: Batch; ledger: Ledger; draft: Uint8Array | null }>(),
  output: inMemory<BundledFile[]>(),
  async run({ batch, ledger, draft }, { batch: context }) {
    const { records } = ledger;
    const { language } = batch;
    const [first] = records;
    if (first && !records.some(({ file }) => file)) {
      const unmade = records.find(({ failedAt }) => failedAt !== 'check') ?? first;
      throw new OctavoError('internal', `No file could be made. ${describeRow(unmade, language)}`);
    }
    const manifest = writeManifest(records, ({ filename }) => filename);
    const isRenamed = records.some(({ savedAs }) => savedAs);
    const stem = safeStem(batch.title);
    const files: BundledFile[] = [
      { filename: `${stem}.zip`, ...(await assembleZip(records, manifest, language, context)) },
      ...(batch.join ? [await joinAll(records, batch, context)] : []),
      {
        filename: manifestName,
        bytes: isRenamed ? writeManifest(records, ({ filename, savedAs }) => savedAs ?? filename) : manifest,
      },
    ];
    const template = draft
      ? [{ filename: `${stem}${{ en: ' (template)', zh: '（模板）' }[language]}.docx`, bytes: draft }]
      : [];
    // Among the documents, the template could be sent by mistake.
    await saveAll([...files, ...(batch.destination?.template ? template : [])], ledger, batch, context);
    return [...files, ...template];
  },
});
