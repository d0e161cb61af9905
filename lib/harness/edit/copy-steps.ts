import { OctavoError } from '@/lib/core/errors';
import type { NamedFile } from '@/lib/documents/read/reader';
import { type Conversion, convertFileTool } from '@/lib/tools/builtin/convert-file';
import { editFileTool } from '@/lib/tools/builtin/edit-file';
import { readFileTool } from '@/lib/tools/builtin/read-file';
import type { Brief } from '../brief';
import type { Results, Step } from '../graph';
import { nameFor, renderTitle } from '../render-steps';

/** For "change this, and convert it to PDF": the steps that give the result of step `editId` in the other formats. */
export function copySteps(editId: string, brief: Brief): Step[] {
  const { language } = brief;
  const formats = brief.formats.slice(1);
  if (formats.length === 0) return [];

  function edited(results: Results): NamedFile {
    const [file, other] = editFileTool.output.parse(results.get(editId)).files;
    if (file && !other) return file;
    throw new OctavoError(
      'unsupported',
      'An edit that makes several files cannot also convert them. Ask for one thing at a time.',
    );
  }
  const title = { en: 'Read the edited file', zh: '读取修改后的文件' }[language];
  return [
    { id: 'read', title, action: readFileTool.action, needs: [editId], input: edited },
    ...formats.map((format) => ({
      id: `convert_${format}`,
      title: renderTitle(format, brief),
      action: convertFileTool.action,
      needs: ['read'],
      input: (results: Results): Conversion => ({
        ...readFileTool.output.parse(results.get('read')),
        file: edited(results),
        format,
        filename: nameFor(brief, format),
        look: {},
        options: {},
      }),
    })),
  ];
}
