import { isSafeLink } from '../../../inlines';
import type { PdfPage } from '../file/open-pdf';
import type { Losses } from '../pdf-losses';
import { mapRectangle, toMatrix } from './matrix';
import { type Box, commonest, heightOf, inkOf, middleOf, type Page, type Run, widthOf } from './page';
import { tracePage } from './trace-page';
import { unreadable } from './trace-text';

interface Annotation {
  subtype: string;
  rect: number[];
  url?: string;
  hidden?: boolean;
  contentsObj?: { str: string };
  titleObj?: { str: string };
  fieldType?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
}

export interface ReadPage extends Page {
  rotation: number;
  comments: string[];
  hasFields: boolean;
  /** Some text is in a font that could not be read. */
  isGarbled: boolean;
}

/** A page turned so that its text is upright, with what was typed into its form fields as text in their places. */
export async function readPage(source: PdfPage, unmappedFonts: ReadonlySet<string>, losses: Losses): Promise<ReadPage> {
  const annotations: Annotation[] = await source.getAnnotations();
  const links = annotations.flatMap(({ url, rect }) => (url && isSafeLink(url) ? [{ url, rect }] : []));
  let rotation = source.rotate;
  let traced = await tracePage(source, { rotation, links, unmappedFonts });
  const turn = commonest(
    traced.page.runs,
    (run) => run.turn,
    (run) => run.text.length,
  );
  if (turn && Number.isInteger(turn)) {
    rotation = (rotation + 360 - 90 * turn) % 360;
    traced = await tracePage(source, { rotation, links, unmappedFonts });
  }
  const { page, lacksFont } = traced;
  const view = toMatrix(source.getViewport({ scale: 1, rotation }).transform);
  const comments: string[] = [];
  const typed: Run[] = [];
  for (const annotation of annotations) {
    const { subtype, rect, contentsObj, titleObj, fieldType } = annotation;
    const said = contentsObj?.str.trim();
    if (subtype === 'Link' || subtype === 'Popup') continue;
    if (subtype === 'Widget' && fieldType !== 'Sig') {
      typed.push(...fieldRuns(annotation, mapRectangle(view, rect), page.number));
      continue;
    }
    if (said) comments.push(titleObj?.str ? `${titleObj.str}: ${said}` : said);
    // A note is nothing but its words. A comment on a strike-out does not say what was struck.
    const isNote = said && (subtype === 'Text' || subtype === 'FreeText');
    if (subtype === 'FileAttachment') losses.add('attachments');
    else if (!isNote) losses.add('markings', page.number);
  }
  losses.add('form_fields', page.number, typed.length);
  losses.add('comments', page.number, comments.length);
  page.runs.push(...typed);
  const isGarbled = lacksFont || page.runs.some((run) => run.text.includes(unreadable));
  return { ...page, rotation, comments, hasFields: typed.length > 0, isGarbled };
}

function fieldRuns(field: Annotation, box: Box, page: number): Run[] {
  const shown = (value: string) => field.options?.find((option) => option.exportValue === value)?.displayValue ?? value;
  const isTicked = field.fieldValue === (field.exportValue ?? field.buttonValue);
  const text =
    field.checkBox || field.radioButton
      ? isTicked
        ? '☑'
        : '☐'
      : [field.fieldValue ?? []].flat().map(shown).join(', ');
  if (field.hidden || text.trim() === '') return [];
  const size = Math.min(10, heightOf(box)) || 10;
  const baseline = Math.min(middleOf(box), box.top + 12) + 0.3 * size;
  const right = box.left + Math.min(widthOf(box), text.length * size * 0.5);
  const place = { left: box.left, right, top: baseline - 0.8 * size, bottom: baseline + 0.2 * size, baseline };
  return [{ text: ` ${text.replace(/\r\n?/g, '\n')} `, page, size, font: '', ...place }];
}

/** Browsers name a glyph by the radical that shares it. These have no compatibility form to be normalised to. */
const radicals =
  '⺟母⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟';

const symbolBullets: Record<string, string> = {
  '\uF0FC': '✓',
  '\uF0FE': '☑',
  '\uF052': '☑',
  '\uF0A3': '☐',
  '\uF0A8': '☐',
};

/** Spells out ligatures and symbol-font bullets, and marks the text of a font whose codes are not characters. */
export function mendText(page: ReadPage): void {
  const junk = /(?![\t\n\r])[\p{Cc}\p{Co}]/gu;
  const byFont = new Map<string, Run[]>();
  for (const run of page.runs) {
    run.text = run.text
      .replace(/[\uFB00-\uFB06\u2F00-\u2FD5]/g, (character) => character.normalize('NFKC'))
      .replace(/[\u2E80-\u2EF3]/g, (radical) =>
        radicals.includes(radical) ? radicals.charAt(radicals.indexOf(radical) + 1) : radical,
      )
      .replace(/^\s*[\uE000-\uF8FF]\s*$/, (symbol) =>
        symbol.replace(/\S/, (code) => symbolBullets[code] ?? (/symbol|dings|dingbats/i.test(run.font) ? '•' : code)),
      );
    byFont.set(run.font, byFont.get(run.font) ?? []);
    byFont.get(run.font)?.push(run);
  }
  for (const runs of byFont.values()) {
    const count = runs.reduce((sum, run) => sum + (run.text.match(junk)?.length ?? 0), 0);
    // The rest of such a font looks like letters only by chance.
    const pattern = count > 5 && count > inkOf(runs) * 0.3 ? /./gsu : junk;
    if (count > 0) page.isGarbled = true;
    if (count > 0) for (const run of runs) run.text = run.text.replace(pattern, unreadable);
  }
}
