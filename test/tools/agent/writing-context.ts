import { reviewFile } from '@/lib/quality/review-file';
import { readTable } from '@/lib/tables/read/read-table';

export const resultOf = (csv) => readTable(Buffer.from(csv), 'data.csv');

export function contextWith({ files = {}, tables = {}, ...rest } = {}) {
  return {
    files: new Map(
      Object.entries(files).map(([filename, bytes]) => [filename, { filename, bytes: Buffer.from(bytes) }]),
    ),
    tables: new Map(Object.entries(tables)),
    signal: new AbortController().signal,
    language: 'en',
    look: {},
    sheetOptions: {},
    room: 1000,
    office: null,
    painter: null,
    ...rest,
  };
}

/** Runs a writing tool, and gives the outcome together with the one file that it made. */
export async function write(tool, filename, content, context = {}) {
  const outcome = await tool.run({ filename, content }, contextWith(context));
  return { ...outcome, ...outcome.files[0] };
}

/** What review finds wrong with the saved bytes, under the checks with these ids. */
export async function faultsOf(file, ids = ['opens', 'rendering'], given = {}) {
  const expectations = {
    request: '',
    language: file.document.language,
    requirements: [],
    facts: [],
    sources: [],
    labels: [],
    generalKnowledge: false,
    ...given,
  };
  const { checks } = await reviewFile(file, expectations, { cutOff: [], computed: '' });
  return ids.flatMap((id) => {
    const check = checks.find((each) => each.id === id);
    return check?.status === 'pass' ? [] : (check?.detail ?? `${id} did not run`);
  });
}
