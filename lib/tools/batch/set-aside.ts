import type { RowRecord } from '@/lib/core/batch';
import { moveIfUnchanged } from '@/lib/system/save-file';
import type { Batch, BatchContext } from './batch';

const subfolder = 'superseded';

/** A retry can make an earlier run's file wrong, as when its row is renamed or removed. It must not be sent with the rest. */
export function setAside(stale: readonly RowRecord[], { destination, language }: Batch, context: BatchContext): void {
  if (!destination) return;
  const moved = stale.filter(
    ({ filename, savedAs = filename, file }) =>
      file && moveIfUnchanged(destination.folder, savedAs, file.sha256, subfolder),
  );
  if (moved.length === 0) return;
  const message = {
    en: `Files of the earlier run that no longer belong to the batch were moved to the subfolder ${subfolder}: ${moved.length}, such as ${moved[0]?.filename}.`,
    zh: `上次生成的 ${moved.length} 个文件（如 ${moved[0]?.filename}）已不属于本批，已移入 ${subfolder} 子文件夹。`,
  };
  context.notify({ code: 'superseded', message: message[language] });
}
