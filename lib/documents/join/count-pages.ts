import { getDocumentProxy } from 'unpdf';
import { addNewerBuiltins } from '../read/add-newer-builtins';

/** With PDF.js, so that the library that joins does not check itself. */
export async function countPages(bytes: Uint8Array): Promise<number> {
  if (!Buffer.from(bytes.subarray(-1024)).includes('%%EOF')) throw new Error('its end is missing');
  addNewerBuiltins();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  const count = pdf.numPages;
  await pdf.loadingTask.destroy();
  return count;
}
