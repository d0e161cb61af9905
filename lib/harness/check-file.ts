import { isOctavoError, messageOf } from '@/lib/core/errors';
import { extensionOf, outputFormatSchema, readableExtensions, sheetExtensions } from '@/lib/core/formats';
import { detectLanguage, type Language } from '@/lib/core/language';
import type { Check, Quality } from '@/lib/core/quality';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { readFile, unreadable } from '@/lib/documents/read/read-file';
import type { NamedFile } from '@/lib/documents/read/reader';
import { toText } from '@/lib/documents/to-text';
import { weighDocument } from '@/lib/documents/weigh-document';
import type { Expectations } from '@/lib/quality/check';
import { checkOpens } from '@/lib/quality/checks/rendering';
import { findDates } from '@/lib/quality/figures/find-dates';
import { findFigures } from '@/lib/quality/figures/find-figures';
import { distinctLinks } from '@/lib/quality/figures/link';
import { type FileReview, reviewFile } from '@/lib/quality/review-file';
import { scoreChecks } from '@/lib/quality/scores';
import { needMemory } from '@/lib/system/memory';
import { factsOfSheet } from '@/lib/tables/facts/sheet-facts';
import { profileTable } from '@/lib/tables/profile';
import { readTable } from '@/lib/tables/read/read-table';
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

/** The checks that need a source, with their Chinese names. */
const sourced: Record<string, string> = { figures: '数字', names: '名称', contacts: '地址和编号' };

async function readSources(standard: Standard): Promise<Pick<Expectations, 'facts' | 'sources' | 'labels'>> {
  const isSheet = ({ filename }: NamedFile): boolean => sheetExtensions.includes(extensionOf(filename));
  const tables = await Promise.all(
    standard.sources.filter(isSheet).map(({ bytes, filename }) => readTable(bytes, filename, standard)),
  );
  const documents = await Promise.all(
    standard.sources.filter((file) => !isSheet(file)).map((file) => readFile(file, { textOnly: true })),
  );
  const stated = findFigures(findDates((standard.request ?? '').normalize('NFKC'), true).rest).slice(0, 8);
  const marks = {
    levels: stated.flatMap(({ kind, value }) => (kind === 'percent' ? [] : value)),
    rates: stated.flatMap(({ kind, value }) => (kind === 'percent' ? value : [])),
  };
  return {
    facts: tables.flatMap((table) => factsOfSheet(profileTable(table), marks)),
    sources: documents.map(({ document }) => toText(document)),
    labels: tables.flatMap(({ columns, rows }) => [
      ...columns,
      ...rows.flatMap(({ cells }) => cells.flatMap(({ type, text }) => (type === 'number' ? [] : text))),
    ]),
  };
}

async function checksOf(file: NamedFile, standard: Standard): Promise<Pick<FileReview, 'checks' | 'links'>> {
  const { request = '', topics } = standard;
  const given = await readSources(standard);
  const opened = await readFile(file, { textOnly: true }).catch((error: unknown) => {
    // A file that is too large to read may be perfectly sound.
    if (isOctavoError(error) && error.code === 'too_large') throw error;
    return messageOf(error);
  });
  if (typeof opened === 'string')
    return {
      checks: [checkOpens(file.filename, opened, standard.language ?? detectLanguage(request) ?? 'en')],
      links: [],
    };

  const { document } = opened;
  needMemory(file.filename, weighDocument(document, 'review'));
  const language = standard.language ?? detectLanguage(request) ?? document.language;
  const requirements = [
    ...topics.map((value) => ({ kind: 'section' as const, value, quote: '' })),
    ...readRequirements(request),
  ];
  const format = outputFormatSchema.safeParse(extensionOf(file.filename)).data ?? 'xlsx';
  const { checks, links } = await reviewFile(
    { ...file, format, document, notices: [], degraded: null },
    { ...given, request, language, requirements, generalKnowledge: false },
    { cutOff: [], computed: '' },
  );
  const hasSource = request !== '' || standard.sources.length > 0;
  const unsourced = {
    en: (id: string) => `No source was given, so its ${id} were not checked.`,
    zh: (id: string) => `未提供来源，因此没有核对${sourced[id]}。`,
  };
  const own = checks.flatMap((check): Check | [] => {
    // Nothing is known of what the file was meant to hold.
    if (check.id === 'rendering') return [];
    const isOpen = check.id in sourced && check.status === 'fail' && !hasSource;
    return isOpen
      ? { ...check, status: 'unchecked', required: false, detail: unsourced[language](check.id), problems: [] }
      : check;
  });
  return { checks: own, links };
}

/** Reviews a file by code, whoever made it. */
export async function checkFile(file: NamedFile, standard: Standard): Promise<Quality> {
  if (!readableExtensions.includes(extensionOf(file.filename))) throw unreadable(file.filename);
  const { checks, links } = await checksOf(file, standard);
  return { ...scoreChecks(checks), rounds: 1, repaired: [], changes: [], figures: distinctLinks(links) };
}
