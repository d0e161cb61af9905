import type { BatchFiles } from '@/lib/core/batch-request';
import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, templateExtensions } from '@/lib/core/formats';
import type { App } from '../app';
import { attachPath } from './attach-path';

/** The ids of the template and the sheet that a body names, each by id or by path. */
export async function readBatchFiles(app: App, given: BatchFiles): Promise<string[]> {
  const kinds = [
    ['template', 'template_path', templateExtensions],
    ['sheet', 'xlsx_path', sheetExtensions],
  ] as const;
  const ids: string[] = [];
  for (const [idField, pathField, extensions] of kinds) {
    const [id, path] = [given[idField], given[pathField]];
    if (id !== undefined && path !== undefined)
      throw new OctavoError('invalid_input', `Give ${idField} or ${pathField}, not both.`);
    if (path !== undefined) ids.push(await attachPath(app, path, extensions));
    if (id === undefined) continue;
    const [file] = await app.store.artifacts.findMany(app.namespace, [id]);
    if (!file || !extensions.includes(extensionOf(file.filename))) {
      const cause = file ? `${file.filename} is no ${idField}` : `no file has the id "${id}"`;
      throw new OctavoError(
        'invalid_input',
        `${idField}: ${cause}. Upload one of ${extensions.map((each) => `.${each}`).join(', ')}, and pass its file_id.`,
      );
    }
    ids.push(id);
  }
  return ids;
}
