import type { IStylesOptions } from 'docx';
import type { Language } from '@/lib/core/language';
import { docxStyles } from '../../docx-styles';
import type { Theme } from '../../themes/theme';

export function twips(points: number): number {
  return Math.round(points * 20);
}

/** A least line height, since a multiple would differ with each font that stands in for the named one. */
function spacing(before: number, after: number, line: number) {
  return { before: twips(before), after: twips(after), line: twips(line), lineRule: 'atLeast' } as const;
}

export function defineStyles({ colors, fonts, sizes }: Theme, language: Language): IStylesOptions {
  const line = sizes.body * (language === 'zh' ? 1.72 : 1.45);
  const run = (size: number, color: string, bold = false) => ({ size: size * 2, color, bold });
  const kept = { keepNext: true, keepLines: true };
  const heading = (level: 1 | 2 | 3, before: number, after: number) => ({
    run: run(sizes.headings[level], level === 3 ? colors.text : colors.accent, true),
    paragraph: { ...kept, outlineLevel: level - 1, spacing: spacing(before, after, sizes.headings[level] * 1.35) },
  });
  const alignment = language === 'zh' ? 'both' : 'left';
  const caption = {
    run: run(sizes.table + 0.5, colors.text, true),
    paragraph: { ...kept, spacing: spacing(10, 5, 14) },
  };
  const cell = { spacing: spacing(0, 0, sizes.table * 1.4) };
  const styles = [
    { id: docxStyles.body, name: 'Body Text', paragraph: { alignment, spacing: spacing(0, 7, line) } },
    {
      id: docxStyles.subtitle,
      name: 'Subtitle',
      run: run(sizes.subtitle, colors.muted),
      paragraph: { spacing: spacing(0, 16, 16) },
    },
    {
      id: docxStyles.quote,
      name: 'Quote',
      run: { color: colors.muted },
      paragraph: {
        indent: { left: twips(14) },
        border: { left: { style: 'single', size: 16, space: 10, color: colors.accent } },
        spacing: spacing(8, 9, line),
      },
    },
    {
      id: docxStyles.note,
      name: 'Source Note',
      run: run(sizes.note, colors.muted),
      paragraph: { spacing: spacing(4, 8, 13) },
    },
    {
      id: docxStyles.code,
      name: 'Code Block',
      run: { size: sizes.table * 2 },
      paragraph: { shading: { type: 'clear', color: 'auto', fill: colors.tint }, spacing: spacing(4, 10, 14) },
    },
    { id: docxStyles.chartTitle, name: 'Chart Title', ...caption },
    { id: docxStyles.cell, name: 'Table Text', run: run(sizes.table, colors.text), paragraph: cell },
    { id: docxStyles.headerCell, name: 'Table Heading', run: run(sizes.table, colors.accent, true), paragraph: cell },
    {
      id: docxStyles.figureLabel,
      name: 'Key Figure Label',
      run: run(sizes.note, colors.muted),
      paragraph: { spacing: spacing(0, 2, 12) },
    },
    {
      id: docxStyles.figureValue,
      name: 'Key Figure Value',
      run: run(sizes.figure, colors.accent, true),
      paragraph: cell,
    },
    { id: docxStyles.footer, name: 'footer', run: run(8, colors.muted), paragraph: { spacing: spacing(0, 0, 10) } },
  ] as const;
  return {
    default: {
      document: {
        run: {
          size: sizes.body * 2,
          color: colors.text,
          font: {
            ascii: fonts.body.latin,
            hAnsi: fonts.body.latin,
            cs: fonts.body.latin,
            eastAsia: fonts.body.eastAsian,
          },
          language: { value: 'en-US', eastAsia: 'zh-CN' },
        },
      },
      title: {
        run: run(sizes.title, colors.accent, true),
        paragraph: { ...kept, spacing: spacing(0, 4, sizes.title * 1.25) },
      },
      heading1: heading(1, 18, 7),
      heading2: heading(2, 13, 5),
      heading3: heading(3, 10, 4),
      listParagraph: { paragraph: { alignment, spacing: spacing(0, 4, line) } },
      caption,
      hyperlink: { run: { color: colors.accent, underline: {} } },
    },
    paragraphStyles: styles.map((style) => ({ ...style, basedOn: 'Normal', quickFormat: true })),
  };
}
