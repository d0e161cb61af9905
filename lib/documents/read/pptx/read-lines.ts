import { isSafeLink } from '../../inlines';
import { attributeOf, hasFlag, parseXml } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, textIn } from '../../package/xml-tree';
import { type Inline, type Marker, plainText } from '../../tree';
import { equationText } from '../docx/equation-text';
import { familyOf, lineageOf, type OpenSlide } from './open-slide';

/** A bullet, a number that PowerPoint counts, or one that was typed. */
export type Mark =
  { kind: 'bullet' } | { kind: 'count'; marker: Marker; start: number } | { kind: 'typed'; label: string };

/** One paragraph of a shape. */
export interface Line {
  content: Inline[];
  depth: number;
  mark?: Mark;
  align?: 'center' | 'right';
}

const aligns: Record<string, Line['align']> = { ctr: 'center', r: 'right' };
const counters: [RegExp, Marker['counter']][] = [
  [/^alphaLc/, 'lowerLetter'],
  [/^alphaUc/, 'upperLetter'],
  [/^romanLc/, 'lowerRoman'],
  [/^romanUc/, 'upperRoman'],
  [/^ea1/, 'chinese'],
];

function markOf(bullet: Element | undefined): Mark | undefined {
  if (!bullet || bullet.name === 'a:buNone') return undefined;
  if (bullet.name !== 'a:buAutoNum') return { kind: 'bullet' };
  const type = attributeOf(bullet, 'type');
  const marker: Marker = {
    counter: counters.find(([name]) => name.test(type))?.[1] ?? 'decimal',
    before: type.endsWith('ParenBoth') ? '(' : '',
    after: type.includes('Paren') ? ')' : type.endsWith('DbPeriod') ? '．' : '.',
  };
  return { kind: 'count', marker, start: Number(attributeOf(bullet, 'startAt')) || 1 };
}

function linkOf(properties: Element | undefined, { file, path }: OpenSlide): string | undefined {
  const id = attributeOf(childNamed(properties, 'a:hlinkClick'), 'r:id');
  const target = id ? file.relationships(path).find((each) => each.id === id && each.external)?.target : undefined;
  const address = target && attributeOf(parseXml(`<a href="${target.replaceAll('"', '&quot;')}"/>`), 'href');
  return address && isSafeLink(address) ? address : undefined;
}

function readRun(run: Element, slide: OpenSlide): Inline[] {
  if (run.name === 'a:br') return [{ text: '\n' }];
  if (run.name === 'mc:AlternateContent')
    return childrenNamed(childrenNamed(run)[0]).flatMap((each) => readRun(each, slide));
  if (run.name === 'a14:m') return [{ text: equationText(run) }];
  const text = childNamed(run, 'a:t');
  if (!text) return [];
  const properties = childNamed(run, 'a:rPr');
  const baseline = Number.parseFloat(attributeOf(properties, 'baseline'));
  const link = linkOf(properties, slide);
  const isCode = /^(?:Consolas|Courier|Menlo|Monaco)|Mono\b/.test(
    attributeOf(childNamed(properties, 'a:latin'), 'typeface'),
  );
  return [
    {
      text: textIn(text).replace(/_x000[BD]_|\v/g, '\n'),
      ...(hasFlag(properties, 'b') && { bold: true }),
      ...(hasFlag(properties, 'i') && { italic: true }),
      ...(!/^(?:none)?$/.test(attributeOf(properties, 'u')) && { underline: true }),
      ...(/^(?:sng|dbl)/.test(attributeOf(properties, 'strike')) && { strike: true }),
      ...(baseline ? { script: baseline > 0 ? 'super' : 'sub' } : {}),
      ...(isCode && { code: true }),
      ...(link && { link }),
    },
  ];
}

function readRuns(paragraph: Element, slide: OpenSlide): Inline[] {
  const runs = childrenNamed(paragraph).flatMap((run) => readRun(run, slide));
  // A line break has no style worth keeping, and takes its neighbour's so as not to part a run.
  for (const [at, run] of runs.entries())
    if (run.text === '\n') runs[at] = { ...(runs[at - 1] ?? runs[at + 1]), text: '\n' };
  return runs;
}

/** The paragraphs of any text body, as plain text. */
export function plainLines(body: Element | undefined, slide: OpenSlide): string[] {
  return childrenNamed(body, 'a:p').map((paragraph) => plainText(readRuns(paragraph, slide)));
}

export function shapeText(shape: Element, slide: OpenSlide): string {
  return plainLines(childNamed(shape, 'p:txBody'), slide)
    .join('\n')
    .replace(/(?<!\s)\s*\n\s*/g, ' ')
    .trim();
}

/** A paragraph has the bullet that it names, or else that of its level in the shape, the layout or the master. */
export function readLines(body: Element | undefined, slide: OpenSlide, shape?: Element): Line[] {
  const styles = shape
    ? [
        ...lineageOf(shape, slide).map((each) => childAt(each, 'p:txBody', 'a:lstStyle')),
        familyOf(shape) === 'body' ? childAt(slide.master, 'p:txStyles', 'p:bodyStyle') : undefined,
      ]
    : [];
  return childrenNamed(body, 'a:p').map((paragraph): Line => {
    const own = childNamed(paragraph, 'a:pPr');
    const depth = Math.min(8, Math.max(0, Number.parseInt(attributeOf(own, 'lvl'), 10) || 0));
    const bullet = [own, ...styles.map((style) => childNamed(style, `a:lvl${depth + 1}pPr`))]
      .flatMap((level) => childrenNamed(level))
      .find(({ name }) => /^a:bu(?:None|Char|AutoNum|Blip)$/.test(name));
    const content = readRuns(paragraph, slide);
    if (!slide.isOurs) return { content, depth, mark: markOf(bullet) };
    const label =
      Number(attributeOf(own, 'indent')) < 0 && content[0]?.text.endsWith('\t') && content.shift()?.text.slice(0, -1);
    const align = aligns[attributeOf(own, 'algn')];
    return { content, depth, align, mark: label ? { kind: 'typed', label } : markOf(bullet) };
  });
}
