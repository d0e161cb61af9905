import type { Language } from '@/lib/core/language';
import { missingPainter } from '@/lib/models/resolve-painter';
import type { Inputs } from '../brief';
import type { Recipe } from '../recipe';
import { asksPicture } from '../request/read-open-work';
import { folderAskedFor } from '../request/read-save-path';
import type { Run } from '../run';

/** Says which side requests will not be met, where no MCP server could meet them: a picture, or a folder to save in. */
export function tellUndone(run: Run, { wording, batch }: Inputs, recipe: Recipe, language: Language): void {
  if (!run.painter && recipe.needsModel && asksPicture(wording)) {
    const none = { en: 'No picture was made. ', zh: '未生成图片。' };
    run.notify({ code: 'not_done', message: none[language] + missingPainter[language] });
  }
  const { message, destination } = run.task.request;
  const folder = !batch && folderAskedFor(message);
  if (!folder || folder === destination?.shown) return;
  const told = destination
    ? {
        en: `The file is saved in ${destination.shown}, not in ${folder}.`,
        zh: `文件保存在 ${destination.shown}，而不是 ${folder}。`,
      }
    : { en: `Nothing was saved in ${folder}. Download the file instead.`, zh: `文件未保存到 ${folder}，请自行下载。` };
  run.notify({ code: 'not_done', message: told[language] });
}
