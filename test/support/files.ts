import { parseMarkdown } from '@/lib/documents/markdown';
import { readFile } from '@/lib/documents/read/read-file';
import { toText } from '@/lib/documents/to-text';
import { writeDocument } from '@/lib/documents/write/write-document';
import { testApp } from './test-app';

export async function fileOf(format, markdown, title = 'Lease') {
  return (await writeDocument({ title, language: 'en', blocks: parseMarkdown(markdown) }, format)).bytes;
}

/** Runs tasks that name no format of their own, and gives each with its first file: bytes, tree and text. */
export async function filesApp(options) {
  const { app, run, requests } = await testApp(options);
  const bytesOf = async (id) => (await app.store.artifacts.read(app.namespace, id)).bytes;

  async function work(message, attach, fields) {
    const task = await run(message, { attach, format: undefined, ...fields });
    const [first] = task.artifacts;
    const bytes = first && (await bytesOf(first.file_id));
    const document = first && (await readFile({ filename: first.filename, bytes })).document;
    const said = (code) => task.notices.flatMap((notice) => (notice.code === code ? notice.message : []));
    return { ...task, bytes, document, text: document && toText(document), said, verdict: task.quality?.verdict };
  }
  return { app, work, requests, bytesOf };
}
