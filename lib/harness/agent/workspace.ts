import { extensionOf } from '@/lib/core/formats';
import type { NamedFile } from '@/lib/documents/read/reader';
import type { Table } from '@/lib/tables/table';
import type { MadeFile, Outcome, Workspace } from '@/lib/tools/agent/agent-tool';
import type { Attachment } from '../inputs/attachment';

/** A file to deliver. */
export interface Product {
  file: NamedFile;
  /** The id of the attachment of which it is the next version. */
  previous?: string;
  /** How it came about, oldest first: how it was made, unless it is the user's own, and then each edit. */
  history: MadeFile[];
}

export interface OpenWorkspace extends Workspace {
  /** Keeps what a call made. It gives the call's outcome, or a refusal when it would replace the user's own file. */
  keep(outcome: Outcome): Outcome;
  products(): Product[];
}

/** Two attachments may have one name, and the model needs a name for each. */
function named(attached: readonly Attachment[]): Map<string, Attachment> {
  const files = new Map<string, Attachment>();
  for (const file of attached) {
    let { filename } = file;
    for (let copy = 2; files.has(filename); copy++) filename = file.filename.replace(/(?=\.[^.]+$)/, ` (${copy})`);
    files.set(filename, { ...file, filename });
  }
  return files;
}

export function openWorkspace(attachments: readonly Attachment[]): OpenWorkspace {
  const attached = named(attachments);
  const files = new Map<string, NamedFile>(attached);
  const tables = new Map<string, Table>();
  const products = new Map<string, Product>();
  const replacesUsers = ({ kind, file: { filename } }: MadeFile): boolean =>
    kind === 'written' && attached.has(filename) && ['docx', 'pptx', 'xlsx', 'csv'].includes(extensionOf(filename));

  return {
    files,
    tables,
    // A picture is mostly there to go into a document, which then comes first.
    products: () =>
      [...products.values()].sort(
        (a, b) => Number(a.history[0]?.kind === 'picture') - Number(b.history[0]?.kind === 'picture'),
      ),

    keep(outcome) {
      const own = outcome.files?.find(replacesUsers);
      if (own)
        return {
          isError: true,
          text: `${own.file.filename} is the user's own file. Change it with edit_file, or give the new file another name.`,
        };
      if (outcome.table) tables.set(outcome.table.name, outcome.table.table);
      for (const made of outcome.files ?? []) {
        const { filename, bytes } = made.file;
        const earlier = made.kind === 'edited' ? (products.get(filename)?.history ?? []) : [];
        files.set(filename, { filename, bytes });
        products.set(filename, {
          file: { filename, bytes },
          previous: attached.get(filename)?.fileId,
          history: [...earlier, made],
        });
      }
      return outcome;
    },
  };
}
