import * as Docx from 'docx';
import { displayWidth } from '@/lib/core/display-width';
import { docxStyles } from '../../docx-styles';
import { isCodeBlock } from '../../inlines';
import type { Theme } from '../../themes/theme';
import { type Block, type Document, type Inline, type List, plainText } from '../../tree';
import { seriesColor } from '../chart-look';
import { flattenList } from '../flatten-list';
import { leadsIn } from '../leads-in';
import { rewriteZip } from '../rewrite-zip';
import type { Written } from '../writer';
import { defineStyles, twips } from './define-styles';
import { lowerCategoryLabels, toChart } from './to-chart';
import { toRuns } from './to-runs';
import { toFigures, toTable } from './to-table';

/** Each list has a numbering of its own, so each starts again. */
type Numberings = Map<List, { reference: string; levels: Docx.ILevelsOptions[] }>;

export async function writeDocx(document: Document, theme: Theme): Promise<Written> {
  const { page, fonts } = theme;
  const numberings: Numberings = new Map();
  const body = document.blocks.flatMap((block, index) =>
    toChildren(block, document.blocks[index - 1], theme, numberings),
  );
  const margin = twips(page.left);
  const typefaces = {
    latin: fonts.body.latin,
    eastAsia: fonts.body.eastAsian,
    scripts: { Hans: fonts.body.eastAsian },
  };
  const file = new Docx.Document({
    title: document.title,
    creator: 'Octavo',
    lastModifiedBy: 'Octavo',
    styles: defineStyles(theme, document.language),
    theme: {
      fonts: { headings: typefaces, body: typefaces },
      colors: Object.fromEntries([0, 1, 2, 3, 4, 5].map((index) => [`accent${index + 1}`, seriesColor(theme, index)])),
    },
    numbering: { config: [...numberings.values()] },
    // Or Word stretches a justified line that ends in a line break.
    compatibility: { version: 15, doNotExpandShiftReturn: true },
    sections: [
      {
        properties: {
          titlePage: true,
          page: {
            size: { width: twips(page.width), height: twips(page.height) },
            margin: { top: margin, bottom: margin, left: margin, right: margin },
          },
        },
        footers: { first: footer('', theme), default: footer(document.title, theme) },
        children: [...titleBlock(document, theme), ...body],
      },
    ],
  });
  const bytes = rewriteZip(await Docx.Packer.toBuffer(file), {
    xml: (path, xml) => (path.startsWith('word/charts/chart') ? lowerCategoryLabels(xml) : xml),
  });
  return { bytes, notices: [] };
}

function titleBlock({ title, subtitle }: Document, theme: Theme): Docx.Paragraph[] {
  const border = { bottom: { style: 'single', size: 10, space: 9, color: theme.colors.accent } } as const;
  const heading = { heading: 'Title', children: toRuns([{ text: title }], theme) } as const;
  if (!subtitle) return [new Docx.Paragraph({ ...heading, border, spacing: { after: twips(16) } })];
  return [
    new Docx.Paragraph(heading),
    new Docx.Paragraph({ style: docxStyles.subtitle, border, children: toRuns([{ text: subtitle }], theme) }),
  ];
}

function footer(title: string, theme: Theme): Docx.Footer {
  const numbers = [new Docx.Tab(), Docx.PageNumber.CURRENT, ' / ', Docx.PageNumber.TOTAL_PAGES];
  const paragraph = new Docx.Paragraph({
    style: docxStyles.footer,
    tabStops: [{ type: 'right', position: twips(theme.page.width - 2 * theme.page.left) }],
    children: [
      ...toRuns([{ text: displayWidth(title) <= 90 ? title : '' }], theme),
      ...numbers.map((child) => new Docx.TextRun({ children: [child] })),
    ],
  });
  return new Docx.Footer({ children: [paragraph] });
}

function toChildren(block: Block, previous: Block | undefined, theme: Theme, numberings: Numberings): Docx.FileChild[] {
  const paragraph = (content: readonly Inline[], options: Docx.IParagraphOptions) =>
    new Docx.Paragraph({
      ...options,
      widowControl: true,
      // Other programs stretch a justified line before a line break, whatever the file asks.
      alignment: plainText(content).includes('\n') ? 'left' : undefined,
      children: toRuns(content, theme),
    });
  // A table has no space of its own below it, and two that touch become one.
  const afterTable = previous?.type === 'table' || previous?.type === 'figures';
  const spacing = afterTable ? { before: twips(12) } : undefined;
  const parting = afterTable ? [new Docx.Paragraph({ spacing: { line: twips(12), lineRule: 'exact' } })] : [];
  switch (block.type) {
    case 'heading':
      return [paragraph([{ text: block.text }], { heading: `Heading${block.level}` })];
    case 'paragraph': {
      if (block.style === 'note') return [paragraph(block.content, { style: docxStyles.note })];
      const style = docxStyles[block.style ?? (isCodeBlock(block.content) ? 'code' : 'body')];
      return [
        paragraph(block.content, {
          style,
          spacing,
          keepNext: block.keepWithNext || leadsIn(block.content) || undefined,
        }),
      ];
    }
    case 'list':
      return flattenList(block).map(({ content, depth, list }, index, all) => {
        const level = Math.min(depth, 8);
        const numbering = numberings.get(list) ?? {
          reference: `list-${numberings.size}`,
          levels: levels(list, level, theme),
        };
        numberings.set(list, numbering);
        return paragraph(content, {
          numbering: { reference: numbering.reference, level },
          spacing: { ...(index === 0 && spacing), ...(index === all.length - 1 && { after: twips(8) }) },
        });
      });
    case 'table':
      return [
        ...(block.caption ? [paragraph([{ text: block.caption }], { style: 'Caption' })] : parting),
        toTable(block, theme),
      ];
    case 'chart':
      return [
        paragraph([{ text: block.title }], { style: docxStyles.chartTitle }),
        new Docx.Paragraph({ spacing: { after: twips(8) }, children: [toChart(block, theme)] }),
      ];
    case 'figures':
      return [...parting, toFigures(block, theme)];
    default:
      return block satisfies never;
  }
}

function levels(list: List, own: number, { colors }: Theme): Docx.ILevelsOptions[] {
  const start = list.start ?? 1;
  const digits = list.ordered ? String(start + list.items.length - 1).length : 1;
  return Array.from({ length: Math.min(9, own + 3) }, (_, level) => {
    const hanging = 12 + digits * 6 + (list.ordered && level > 0 ? 4 : 0);
    return {
      level,
      start: level === own ? start : 1,
      format: list.ordered ? 'decimal' : 'bullet',
      text: list.ordered ? (level === 0 ? '%1.' : `(%${level + 1})`) : level === 0 ? '•' : '–',
      style: {
        run: { color: colors.accent },
        paragraph: { indent: { left: twips(level * 20 + hanging), hanging: twips(hanging) } },
      },
    };
  });
}
