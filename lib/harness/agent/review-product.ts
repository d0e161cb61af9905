import { messageOf } from '@/lib/core/errors';
import { extensionOf, outputFormatSchema } from '@/lib/core/formats';
import { countScripts, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Check, FigureLink } from '@/lib/core/quality';
import { lettersOf } from '@/lib/core/text';
import { pictureOf } from '@/lib/documents/picture';
import { readFile } from '@/lib/documents/read/read-file';
import { type Reading, readingOf } from '@/lib/documents/reading';
import { blanksNotice } from '@/lib/documents/rule-blanks';
import { type Expectations, leaveOpen } from '@/lib/quality/check';
import { checkLosses, lossNotices } from '@/lib/quality/checks/losses';
import { checkPlaceholders } from '@/lib/quality/checks/prose';
import { checkOpens } from '@/lib/quality/checks/rendering';
import { type Passage, passagesOf, textOf } from '@/lib/quality/passages';
import { reviewCopy } from '@/lib/quality/review-copy';
import { reviewFile, type WrittenFile } from '@/lib/quality/review-file';
import type { MadeFile } from '@/lib/tools/agent/agent-tool';
import { checkEdits, newTexts } from '../edit/edit-checks';
import { totalsIn } from '../edit/totals-in';
import type { AgentWork, Call } from './assignment';
import { checkWritten } from './grounds';
import type { Product } from './workspace';

export interface ProductReview {
  checks: Check[];
  notices: Notice[];
  terms: string[];
  links?: FigureLink[];
  /** Absent for a picture, and for a file that would not open. */
  reading?: Reading;
  /** What the judge reads of it. */
  judged: Passage[];
}

type Edit = Extract<MadeFile, { kind: 'edited' }>;

const label = (text: string): Passage => ({ type: 'label', text, section: null });
const rowsJudged = 40;

/** The judge needs only the start of a long table. It may not quote a title, which is all that a one-line file has. */
function forJudge(passages: readonly Passage[]): Passage[] {
  let run = 0;
  return passages.flatMap((passage, index): Passage[] => {
    run = passage.type === 'table' && passage.text !== passage.header ? run + 1 : 0;
    if (passage.type === 'title')
      return passage.text ? [{ ...passage, type: passages.length > 1 ? 'title' : 'paragraph' }] : [];
    if (run <= rowsJudged) return [passage];
    return passages[index + 1]?.header === passage.header ? [] : [label(`(${run} rows in all; the last is:)`), passage];
  });
}

/** With two languages in play, which of them a file should be in is for the judge to say. */
function isOneLanguage({ request, sources, language }: Expectations): boolean {
  const other = (text: string): number => countScripts(text)[language === 'zh' ? 'words' : 'han'];
  return !/chinese|english|translat|[中英][文语]|翻译/i.test(request) && other([request, ...sources].join(' ')) < 8;
}

/** Text that the model wrote, here or through a server, is held to all that Octavo's own prose is. */
async function reviewWriting(
  file: WrittenFile,
  placed: readonly string[][],
  expectations: Expectations,
): Promise<Pick<ProductReview, 'checks' | 'terms' | 'links'>> {
  const { checks, terms, links } = await reviewFile(file, expectations, {
    cutOff: [],
    computed: '',
    placed,
    mayBeBrief: true,
  });
  return { checks: checks.filter(({ id }) => id !== 'language' || isOneLanguage(expectations)), terms, links };
}

/** The passages whose figures the model never typed, which must then be the server's own, as in an export. */
function serversOwn(passages: readonly Passage[], calls: readonly Call[]): string[] {
  const numbersIn = (text: string): string[] => text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d+/g) ?? [];
  const typed = new Set(calls.flatMap((call) => (call.tool?.server ? numbersIn(JSON.stringify(call.arguments)) : [])));
  return passages.flatMap(({ text }) =>
    /\d/.test(text) && !numbersIn(text).some((each) => typed.has(each)) ? text : [],
  );
}

/** An edit whose new text was since replaced has nothing left to answer for. */
function reviewEdits(
  edits: readonly Edit[],
  saved: string,
  expectations: Expectations,
): Pick<ProductReview, 'checks' | 'notices'> {
  const letters = edits.length > 1 ? lettersOf(saved) : '';
  const stands = (edit: unknown): boolean => newTexts([edit]).some((text) => letters.includes(lettersOf(text)));
  const checks = edits.flatMap((made, index) => {
    const standing = index === edits.length - 1 ? made.edits : made.edits.filter(stands);
    const held = { ...expectations, sources: [...expectations.sources, made.outline] };
    return checkEdits(made.result, { edits: [...standing], byModel: true, cannot: null }, held);
  });
  const notices = edits.flatMap(({ result }) => [
    ...result.changes.map((message) => ({ code: 'changed', message })),
    ...result.notices,
  ]);
  return { checks, notices };
}

function reviewPicture({ file }: Product, language: Language): ProductReview {
  const fault = pictureOf(file.bytes) ? null : { en: 'it is no PNG or JPEG', zh: '不是 PNG 或 JPEG 图片' }[language];
  const unseen = {
    en: `Nothing can check what ${file.filename} shows. Look at it.`,
    zh: `无法检查 ${file.filename} 的画面内容，请自行查看。`,
  };
  return {
    checks: [checkOpens(file.filename, fault, language), leaveOpen('picture', 'relevance', unseen[language])],
    notices: [],
    terms: [],
    judged: [label(`(The picture ${file.filename} was made.)`)],
  };
}

/** Reopens one of the agent's files, and reviews it by how it came about. */
export async function reviewProduct(product: Product, { expectations, calls }: AgentWork): Promise<ProductReview> {
  const { language } = expectations;
  const { file, history } = product;
  const [origin] = history;
  if (origin?.kind === 'picture') return reviewPicture(product, language);
  const opened = await readFile(file, { textOnly: true }).catch((error: unknown) => messageOf(error));
  if (typeof opened === 'string')
    return { checks: [checkOpens(file.filename, opened, language)], notices: [], terms: [], judged: [] };

  const reading = readingOf(opened);
  const passages = passagesOf(reading);
  const edits = history.filter((made) => made.kind === 'edited');
  const last = edits.at(-1);
  const sources = [...expectations.sources, ...(last ? await totalsIn(last.result, reading) : [])];
  const edited = reviewEdits(edits, textOf(passages), { ...expectations, sources });
  const changes = edits.flatMap(({ result }) => result.changes.map((change) => label(`(Edited: ${change})`)));
  const pages = opened.pages ? `, ${opened.pages} ${extensionOf(file.filename) === 'pptx' ? 'slides' : 'pages'}` : '';
  const heading = label(`(The file ${file.filename}${pages}:)`);
  const review: ProductReview = { ...edited, terms: [], reading, judged: [heading, ...changes, ...forJudge(passages)] };
  const add = ({ checks = [], notices = [], terms = [], links = [] }: Partial<ProductReview>): void => {
    review.checks.push(...checks);
    review.notices.push(...notices);
    review.terms.push(...terms);
    review.links = [...(review.links ?? []), ...links];
  };
  const format = outputFormatSchema.safeParse(extensionOf(file.filename)).data ?? 'txt';
  const asRead = { ...file, format, document: opened.document, notices: [], degraded: null };

  switch (origin?.kind) {
    case 'written': {
      const written = edits.length > 0 ? { ...asRead, notices: origin.file.notices } : { ...origin.file, ...file };
      // An edit's own words are checked above. The rest of what it changed was moved or worked out by code.
      const before = edits.length > 0 ? checkWritten(origin, expectations) : [];
      const isSound = before.every(({ status }) => status === 'pass');
      const rows = edits.length > 0 ? origin.placed.map((cells) => cells.join(' | ')).join('\n') : [];
      const held = { ...expectations, sources: expectations.sources.concat(rows) };
      const { checks, ...found } = await reviewWriting(written, origin.placed, held);
      add({ checks: checks.map((check) => (isSound && before.find(({ id }) => id === check.id)) || check), ...found });
      add({ notices: origin.file.notices });
      if (textOf(passages).includes('___')) add({ notices: blanksNotice(origin.blanks, language) });
      return review;
    }
    case 'converted': {
      const { losses, notices } = origin.file;
      const copy = await reviewCopy(edits.length > 0 ? origin.file : { ...origin.file, ...file }, language);
      add({
        checks: [...copy, checkLosses(losses, language)],
        notices: [...notices, ...lossNotices(losses, language)],
      });
      return review;
    }
    case 'outside': {
      const message = {
        en: `An MCP server wrote ${origin.path}. A copy is delivered.`,
        zh: `${origin.path} 由 MCP 服务写入，交付的是其副本。`,
      };
      add({ notices: [{ code: 'written_outside', message: message[language] }] });
      // In a file that was there before, the model's words cannot be told from the user's.
      if (origin.isNew)
        add(
          await reviewWriting(asRead, [], {
            ...expectations,
            sources: [...expectations.sources, ...serversOwn(passages, calls)],
          }),
        );
      else add({ checks: [checkOpens(file.filename, null, language), checkPlaceholders(passages, expectations)] });
      return review;
    }
    default:
      // The user's own file: the judge has seen it as it was, and needs only what changed.
      return { ...review, judged: [heading, ...changes, ...edits.flatMap((made) => newTexts(made.edits)).map(label)] };
  }
}
