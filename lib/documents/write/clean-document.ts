import { OctavoError } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { isSafeLink, tidyInlines } from '../inlines';
import { isDay } from '../timeline-text';
import type { Block, Chart, Document, Inline, List, Table, Timeline } from '../tree';

/** Settles once what every writer would trip on: control characters, empty blocks, ragged rows, undrawable charts. */
export function cleanDocument(document: Document): { document: Document; notices: Notice[] } {
  const { language } = document;
  const notices: Notice[] = [];
  const blocks = document.blocks.flatMap((block): Block[] => {
    switch (block.type) {
      case 'heading': {
        const text = oneLine(block.text);
        return text ? [{ ...block, text }] : [];
      }
      case 'paragraph': {
        const content = cleanInlines(block.content);
        return content.length > 0 ? [{ ...block, content }] : [];
      }
      case 'list':
        return cleanList(block);
      case 'table':
        return cleanTable(block);
      case 'chart':
        return [cleanChart(block, language, notices)];
      case 'timeline':
        return [cleanTimeline(block, language, notices)];
      case 'figures': {
        const items = block.items.map(({ label, value }) => ({ label: oneLine(label), value: oneLine(value) }));
        return Array.from({ length: Math.ceil(items.length / 4) }, (_, row) => ({
          type: 'figures',
          items: items.slice(row * 4, row * 4 + 4),
        }));
      }
      case 'image':
        return [{ ...block, alt: oneLine(block.alt), caption: optionalLine(block.caption) }];
      case 'notes': {
        const text = cleanText(block.text).trim();
        return text ? [{ ...block, text }] : [];
      }
      case 'break':
        return [block];
      default:
        return block satisfies never;
    }
  });
  const lines = {
    title: oneLine(document.title),
    subtitle: optionalLine(document.subtitle),
    issuer: optionalLine(document.issuer),
    reference: optionalLine(document.reference),
    header: optionalLine(document.header),
    footer: optionalLine(document.footer),
  };
  return { document: { ...document, ...lines, blocks: blocks.filter(isNeeded) }, notices };
}

/** A break that has nothing after it would leave a page empty. */
function isNeeded(block: Block, index: number, blocks: readonly Block[]): boolean {
  return block.type !== 'break' || (blocks[index + 1] ?? block).type !== 'break';
}

function optionalLine(text: string | undefined): string | undefined {
  return oneLine(text ?? '') || undefined;
}

export function cleanText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(/(?!\n)[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFEFF]/gu, '');
}

function oneLine(text: string): string {
  return cleanText(text)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
}

function cleanInlines(content: readonly Inline[]): Inline[] {
  return tidyInlines(
    content.map(({ link, ...inline }) => ({
      ...inline,
      text: cleanText(inline.code ? inline.text.replaceAll('\t', '    ') : inline.text),
      ...(link && isSafeLink(link) && { link: cleanText(link) }),
    })),
  );
}

function cleanList(list: List): List[] {
  const items = list.items
    .map((item) => ({ content: cleanInlines(item.content), children: item.children && cleanList(item.children)[0] }))
    .filter((item) => item.content.length > 0 || item.children);
  return items.length > 0 ? [{ ...list, items }] : [];
}

function cleanTable(table: Table): Block[] {
  const caption = optionalLine(table.caption);
  const width = [table.columns, ...table.rows, table.total ?? []].reduce((most, row) => Math.max(most, row.length), 0);
  if (width === 0) return caption ? [{ type: 'paragraph', style: 'note', content: [{ text: caption }] }] : [];
  const fill = (row: readonly string[]) => Array.from({ length: width }, (_, at) => cleanText(row[at] ?? '').trim());
  const columns = fill(table.columns.map((column) => column.title)).map((title, at) => ({
    title,
    align: table.columns[at]?.align ?? 'left',
  }));
  return [{ ...table, caption, columns, rows: table.rows.map(fill), total: table.total && fill(table.total) }];
}

function undrawn(title: string, language: Language, notices: Notice[]): Block {
  const text = { zh: `图表“${title}”没有数据，未绘制。`, en: `The chart "${title}" has no data and was not drawn.` };
  notices.push({ code: 'empty_chart', message: text[language] });
  return { type: 'paragraph', style: 'note', content: [{ text: text[language] }] };
}

function cleanTimeline(timeline: Timeline, language: Language, notices: Notice[]): Block {
  const title = oneLine(timeline.title);
  if (timeline.bars.length === 0) return undrawn(title, language, notices);
  for (const { label, start, end } of timeline.bars) {
    if (isDay(start) && isDay(end) && start <= end) continue;
    const needs = 'needs a first and a last day, in that order and written as 2026-03-02';
    throw new OctavoError('invalid_input', `In the timeline "${title}", "${label}" ${needs}.`);
  }
  return { ...timeline, title, bars: timeline.bars.map((bar) => ({ ...bar, label: oneLine(bar.label) || '–' })) };
}

function cleanChart(chart: Chart, language: Language, notices: Notice[]): Block {
  const title = oneLine(chart.title);
  if (chart.categories.length === 0 || chart.series.length === 0) return undrawn(title, language, notices);
  for (const { name, values } of chart.series) {
    if (values.length === chart.categories.length && values.every(Number.isFinite)) continue;
    throw new OctavoError('invalid_input', `In the chart "${title}", "${name}" needs one number for each category.`);
  }
  const values = chart.series.flatMap((series) => series.values);
  const isWhole = chart.series.length === 1 && values.every((value) => value >= 0) && values.some((value) => value > 0);
  const kind = chart.kind === 'pie' && !isWhole ? 'bar' : chart.kind;
  if (kind !== chart.kind) {
    const text = {
      zh: `“${title}”的数值不是一个整体的各部分，已改用条形图。`,
      en: `The values of "${title}" are not parts of a whole, so it is drawn as bars.`,
    };
    notices.push({ code: 'pie_as_bars', message: text[language] });
  }
  return {
    ...chart,
    kind,
    title,
    categories: chart.categories.map(oneLine),
    series: chart.series.map((series) => ({ ...series, name: oneLine(series.name) })),
    categoryAxis: oneLine(chart.categoryAxis),
    valueAxis: oneLine(chart.valueAxis),
  };
}
