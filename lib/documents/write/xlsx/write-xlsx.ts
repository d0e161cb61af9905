import { OctavoError } from '@/lib/core/errors';
import type { Writer } from '../writer';

export const writeXlsx: Writer = () => {
  throw new OctavoError('unsupported', 'Octavo cannot write .xlsx files.');
};
