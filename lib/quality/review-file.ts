import { messageOf } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import type { Notice } from '@/lib/core/notice';
import type { Check, FigureLink } from '@/lib/core/quality';
import type { Degraded } from '@/lib/core/task';
import { reopen } from '@/lib/documents/read/reopen';
import type { Reading } from '@/lib/documents/reading';
import type { Document } from '@/lib/documents/tree';
import type { Expectations } from './check';
import { checkContacts } from './checks/contacts';
import { checkEndings } from './checks/endings';
import { checkFigures } from './checks/figures';
import { checkLanguage } from './checks/language';
import { checkNames } from './checks/names';
import { checkOverflow } from './checks/overflow';
import { checkContent, checkGlyphs, checkLeftovers, checkPlaceholders } from './checks/prose';
import { checkFormat, checkOpens, checkRendering, textsMissing } from './checks/rendering';
import { checkRepeats } from './checks/repeats';
import { checkRequirements } from './checks/requirements';
import { checkTableTotals, derivedFigures } from './checks/table-totals';
import { type Passage, passagesOf, textOf, withoutRows } from './passages';

export interface WrittenFile {
  filename: string;
  format: OutputFormat;
  bytes: Uint8Array;
  /** The tree that it was written from, and what the writer had to say. */
  document: Document;
  notices: readonly Notice[];
  degraded: Degraded | null;
}

/** What is known of how the text came about. */
export interface Provenance {
  /** The sections whose model reply ended early; null stands for text under no heading. */
  cutOff: readonly (string | null)[];
  /** The text that code wrote. */
  computed: string;
  /** The cells of the table rows that code copied. */
  placed?: readonly string[][];
  /** The request may want no more than a word. */
  mayBeBrief?: boolean;
}

export interface FileReview {
  /** Absent when the file would not open. */
  passages?: Passage[];
  checks: Check[];
  /** Terms that the draft proposes, for the user to confirm. */
  terms: string[];
  links: FigureLink[];
}

/** The checks by code. They read the bytes that the user will get, never the tree alone. */
export async function reviewFile(
  file: WrittenFile,
  expectations: Expectations,
  provenance: Provenance,
): Promise<FileReview> {
  const { language } = expectations;
  let reading: Reading;
  try {
    reading = await reopen(file);
  } catch (error) {
    return { checks: [checkOpens(file.filename, messageOf(error), language)], terms: [], links: [] };
  }
  const passages = passagesOf(reading);
  const worded = withoutRows(passages, provenance.placed);
  const figures = checkFigures(worded, expectations, derivedFigures(reading));
  const checks = [
    checkLanguage(passages, expectations),
    ...checkRequirements({ reading, passages, isDeck: file.format === 'pptx' }, expectations),
    checkContent(reading, passages, expectations, provenance.mayBeBrief),
    checkEndings(passages, provenance.cutOff, expectations, worded),
    figures.check,
    ...checkNames(worded, expectations),
    ...(expectations.generalKnowledge ? [] : checkContacts(worded, expectations)),
    ...checkTableTotals(reading, language),
    checkPlaceholders(worded, expectations),
    checkOpens(file.filename, null, language),
    checkRendering(textsMissing(file.document, textOf(passages)), file.notices, language),
    ...(file.format === 'pptx' ? [await checkOverflow(file, language)] : []),
    checkGlyphs(worded, expectations),
    ...checkFormat(file, language),
    checkLeftovers(worded, expectations),
    checkRepeats(passages, provenance.computed, expectations),
  ];
  return { passages, checks, terms: figures.terms, links: figures.links };
}
