import { OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import type { BatchInput } from '../brief';
import { readFormats } from '../request/read-formats';
import { formatOfName } from './read-batch-order';

const ownName = '(?:word|docx|pptx?|powerpoint|excel|xlsx)';
const and = 's? ?(?:files?|documents?|文档|文件|版)? ?(?:and|&|[和与及、+]) ?(?:as |in )?(?:an? )?';
const both = new RegExp(`${ownName}${and}pdf|pdf${and}${ownName}`, 'i');

/** The format that a batch asks for, if any: the option, else the files' names, else the sentence, else the template's. */
export function batchFormats(batch: BatchInput, wording: string): OutputFormat[] {
  const own = batch.template?.compiled.format;
  // "Fill in this Word template as PDF" names two formats, and asks for one.
  const said = readFormats(wording).filter((format) => format !== own || both.test(wording));
  const format = batch.request.format ?? formatOfName(batch);
  if (!format && said.length > 1) {
    throw new OctavoError(
      'unsupported',
      `A batch makes one format, and this asks for ${said.join(' and ')}. Run one for each.`,
    );
  }
  return [format ?? said[0] ?? own ?? []].flat();
}
