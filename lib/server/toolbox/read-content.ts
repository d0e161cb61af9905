import { z } from 'zod';
import { type Content, contentSchema, type Shape } from '@/lib/core/content';
import { OctavoError, parseInput } from '@/lib/core/errors';
import { isRecord } from '@/lib/core/is-record';
import { inputLimits } from '@/lib/core/limits';

type Cell = string | number | boolean | null;

const maxSlides = 60;
const cellSchema = z.union([z.string(), z.number(), z.boolean(), z.null()], 'a cell is text, a number or null');
const slideParts: Record<string, string> = {
  heading: 'title',
  points: 'bullets',
  items: 'bullets',
  body: 'content',
  text: 'content',
  note: 'notes',
  speaker_notes: 'notes',
};

/** An object or null is left for the schema to refuse. */
const wordsOf = (value: unknown): unknown => (typeof value === 'object' ? value : String(value));

/** A part of a slide that has no place is an error, as its text would be lost. Hints on layout hold none. */
function readSlide(slide: unknown): unknown {
  if (Array.isArray(slide)) return { title: wordsOf(slide[0] ?? ''), bullets: slide.slice(1).flat().map(wordsOf) };
  if (!isRecord(slide)) return wordsOf(slide);
  const { layout, type, index, slide_number, subtitle, ...rest } = slide;
  const keys = Object.keys(rest).filter((key) => rest[key] !== null && rest[key] !== '');
  const partOf = (key: string): string => slideParts[key] ?? key;
  const parts = Object.fromEntries(
    keys.map((key) => {
      const twin = keys.find((other) => other !== key && partOf(other) === partOf(key));
      if (twin) throw new OctavoError('invalid_input', `slides: ${key} and ${twin} are one part of a slide. Give one.`);
      return [partOf(key), typeof rest[key] === 'number' ? String(rest[key]) : rest[key]];
    }),
  );
  if (!subtitle) return parts;
  const lines = [subtitle, parts.content ?? []].flat();
  return { ...parts, content: lines.some(isRecord) ? lines : lines.join('\n\n') };
}

/** A count, or the slides themselves. */
export function readSlides(given: unknown): { count?: number; content?: Content } {
  const slides = isRecord(given) ? (given.slides ?? [given]) : given;
  if (slides === undefined || (Array.isArray(slides) && slides.length === 0)) return {};
  if (Array.isArray(slides)) return { content: parseInput(contentSchema, { slides: slides.map(readSlide) }, 'slides') };
  const count = /^\s*(-?[\d.]+)\s*(?:slides?|pages?|页|张)?\s*$/i.exec(String(slides))?.[1];
  if (count === undefined) return { content: String(slides) };
  const hint = `a count is a whole number from 1 to ${maxSlides}`;
  return { count: parseInput(z.int(hint).min(1, hint).max(maxSlides, hint), Number(count), 'slides') };
}

/** The slides' titles, when that is all there is of them. */
export function bareTitles(content: Content | undefined): string[] | undefined {
  const slides = typeof content === 'object' && 'slides' in content ? content.slides : [];
  const titles = slides.filter((slide) => typeof slide === 'string').filter((slide) => /^.{1,60}$/.test(slide));
  return titles.length > 0 && titles.length === slides.length && titles.length <= inputLimits.topics
    ? titles
    : undefined;
}

export function openWith(paragraph: string, content: Content): Content {
  if (typeof content === 'string') return `${paragraph}\n\n${content}`;
  return 'slides' in content ? { slides: [{ content: paragraph }, ...content.slides] } : content;
}

/** The header and then each row, from lists of cells or from objects. */
export function readRows(given: unknown): Cell[][] {
  const rows = isRecord(given) ? [given] : given;
  if (!Array.isArray(rows) || rows.length === 0)
    throw new OctavoError('invalid_input', 'rows: give a list of rows, each a list of cells or an object.');
  const columns = rows.every(isRecord) ? [...new Set(rows.flatMap(Object.keys))] : null;
  const grid = columns ? [columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))] : rows;
  return parseInput(z.array(z.array(cellSchema)), grid, 'rows');
}

export function readShape(size: string): Shape {
  const [, width, height] = /(\d+)\s*[x×*:]\s*(\d+)/i.exec(size) ?? [];
  if (width && height) {
    const ratio = Number(width) / Number(height);
    return ratio > 1.15 ? 'landscape' : ratio < 1 / 1.15 ? 'portrait' : 'square';
  }
  if (/landscape|wide|horizontal|横/i.test(size)) return 'landscape';
  if (/portrait|tall|vertical|竖/i.test(size)) return 'portrait';
  if (/square|方|auto|default|^\d+k?$/i.test(size)) return 'square';
  throw new OctavoError('invalid_input', `size: "${size}" is not square, landscape, portrait, or as in 1792x1024.`);
}
