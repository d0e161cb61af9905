import { messageOf } from '@/lib/core/errors';
import { extensionOf, outputFormatSchema, readableExtensions, sheetExtensions } from '@/lib/core/formats';
import { detectLanguage, type Language } from '@/lib/core/language';
import type { Check, Quality } from '@/lib/core/quality';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { readFile, unreadable } from '@/lib/documents/read/read-file';
import type { NamedFile } from '@/lib/documents/read/reader';
import { toText } from '@/lib/documents/to-text';
import type { Expectations } from '@/lib/quality/check';
import { checkOpens } from '@/lib/quality/checks/rendering';
import { reviewFile } from '@/lib/quality/review-file';
import { scoreChecks } from '@/lib/quality/scores';
import { profileTable } from '@/lib/tables/profile';
import { readTable } from '@/lib/tables/read/read-table';
import { factsOfSheet } from '@/lib/tables/sheet-facts';
import { readRequirements } from './request/read-requirements';

/** What anyone's file is held to. */
export interface Standard extends SheetOptions {
  topics: readonly string[];
  /** Sheets and documents that its figures should come from. */
  sources: readonly NamedFile[];
  /** What it was written for. Its requirements are read by plain rules, and it is a source too. */
  request?: string;
  language?: Language;
}

async function readSources(standard: Standard): Promise<Pick<Expectations, 'facts' | 'sources' | 'labels'>> {
  const isSheet = ({ filename }: NamedFile): boolean => sheetExtensions.includes(extensionOf(filename));
  const tables = await Promise.all(
    standard.sources.filter(isSheet).map(({ bytes, filename }) => readTable(bytes, filename, standard)),
  );
  const documents = await Promise.all(
    standard.sources.filter((file) => !isSheet(file)).map((file) => readFile(file, { textOnly: true })),
  );
  return {
    facts: tables.flatMap((table) => factsOfSheet(profileTable(table))),
    sources: documents.map(({ document }) => toText(document)),
    labels: tables.flatMap(({ columns, rows }) => [
      ...columns,
      ...rows.flatMap(({ cells }) => cells.flatMap(({ type, text }) => (type === 'number' ? [] : text))),
    ]),
  };
}

async function checksOf(file: NamedFile, standard: Standard): Promise<Check[]> {
  const { request = '', topics } = standard;
  const given = await readSources(standard);
  const opened = await readFile(file, { textOnly: true }).catch((error: unknown) => messageOf(error));
  if (typeof opened === 'string')
    return [checkOpens(file.filename, opened, standard.language ?? detectLanguage(request) ?? 'en')];

  const { document } = opened;
  const language = standard.language ?? detectLanguage(request) ?? document.language;
  const requirements = [
    ...topics.map((value) => ({ kind: 'section' as const, value, quote: '' })),
    ...readRequirements(request),
  ];
  const format = outputFormatSchema.safeParse(extensionOf(file.filename)).data ?? 'xlsx';
  const { checks } = await reviewFile(
    { ...file, format, document, notices: [], degraded: null },
    { ...given, request, language, requirements, generalKnowledge: false },
    { cutOff: [], computed: '' },
  );
  const hasSource = request !== '' || standard.sources.length > 0;
  const unsourced = {
    en: 'No source was given, so the figures were not checked.',
    zh: '未提供数据来源，因此没有核对数字。',
  };
  return checks.flatMap((check) => {
    // Nothing is known of what the file was meant to hold.
    if (check.id === 'rendering') return [];
    const isOpen = check.id === 'figures' && check.status === 'fail' && !hasSource;
    return isOpen
      ? { ...check, status: 'unchecked', required: false, detail: unsourced[language], problems: [] }
      : check;
  });
}

/** Reviews a file by code, whoever made it. */
export async function checkFile(file: NamedFile, standard: Standard): Promise<Quality> {
  if (!readableExtensions.includes(extensionOf(file.filename))) throw unreadable(file.filename);
  return { ...scoreChecks(await checksOf(file, standard)), rounds: 1, repaired: [] };
}
