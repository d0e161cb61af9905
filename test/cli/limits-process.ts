import { describeError } from '@/lib/core/errors';
import { readFile } from '@/lib/documents/read/read-file';
import { inspectFile } from '@/lib/server/operations/inspect-file';

/** Reads each file that it is sent, as the server's own process would, and answers with the error or null. */
process.on('message', ({ filename, bytes, refusedAs }) => {
  const reading = refusedAs ? readFile({ filename, bytes }) : inspectFile({ name: filename, bytes }, {});
  void reading.then(() => null, describeError).then((error) => process.send?.({ error }));
});
