import { getResolvedPDFJS } from 'unpdf';
import { addNewerBuiltins } from '../read/add-newer-builtins';

/** With PDF.js, so that the library that joins does not check itself. */
export async function countPages(bytes: Uint8Array): Promise<number> {
  if (!Buffer.from(bytes.subarray(-1024)).includes('%%EOF')) throw new Error('its end is missing');
  addNewerBuiltins();
  const { getDocument, PDFDataRangeTransport } = await getResolvedPDFJS();
  // PDF.js takes the buffer that it is given, so it gets copies of only the pieces that it asks for.
  const range = new PDFDataRangeTransport(bytes.length, null);
  range.requestDataRange = (start, end) => {
    setImmediate(() => range.onDataRange(start, new Uint8Array(bytes.subarray(start, end))));
  };
  const task = getDocument({ range, disableAutoFetch: true, disableStream: true, verbosity: 0, stopAtErrors: true });
  try {
    return (await task.promise).numPages;
  } finally {
    await task.destroy();
  }
}
