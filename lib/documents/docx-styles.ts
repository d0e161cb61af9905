/** The ids of the paragraph styles that the writer defines. The reader tells a paragraph's part by them. */
export const docxStyles = {
  body: 'BodyText',
  subtitle: 'Subtitle',
  quote: 'Quote',
  note: 'SourceNote',
  code: 'CodeBlock',
  chartTitle: 'ChartTitle',
  cell: 'TableText',
  headerCell: 'TableHeading',
  figureLabel: 'KeyFigureLabel',
  figureValue: 'KeyFigureValue',
  footer: 'Footer',
} as const;
