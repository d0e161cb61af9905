import { z } from 'zod';
import { shapeSchema } from '@/lib/core/content';
import { OctavoError } from '@/lib/core/errors';
import { safeStem } from '@/lib/core/filename';
import { languageSchema } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { pictureOf } from '@/lib/documents/picture';
import type { NamedFile } from '@/lib/documents/read/reader';
import { missingPainter } from '@/lib/models/resolve-painter';
import { defineTool, inMemory } from '../tool';

export const paintTool = defineTool({
  name: 'generate_image',
  action: 'paint',
  purpose: 'asks an image provider for the picture',
  usesModel: false,
  stored: false,
  isLong: true,
  input: z.object({ prompt: z.string(), shape: shapeSchema, language: languageSchema }),
  output: inMemory<NamedFile & { notices: Notice[] }>(),
  async run({ prompt, shape, language }, { painter, signal }) {
    if (!painter) throw new OctavoError('model_required', missingPainter[language]);
    const { bytes, from, notices } = await painter.paint({ prompt, shape, signal });
    const picture = pictureOf(bytes);
    if (!picture) throw new OctavoError('bad_reply', `${from} sent something that is not a PNG or JPEG picture.`);
    const [subject = ''] = prompt.trim().split('\n');
    return { filename: `${safeStem(subject)}.${picture.format === 'png' ? 'png' : 'jpg'}`, bytes, notices };
  },
});
