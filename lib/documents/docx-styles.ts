/** The ids of the styles that the writer defines. The reader tells a paragraph's part by them. */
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
  totalCell: 'TableTotal',
  issuer: 'Issuer',
  reference: 'Reference',
  /** It stands under its picture. */
  imageCaption: 'ImageCaption',
  header: 'Header',
  footer: 'Footer',
  /** These two are the theme's, and no part of the text. */
  runningTitle: 'RunningTitle',
  pageNumber: 'PageNumber',
  /** Table styles. */
  formTable: 'FormTable',
  bareTable: 'BareTable',
  timelineTable: 'TimelineTable',
} as const;
