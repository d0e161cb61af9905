import { docxStyles } from '../../docx-styles';

/** With those that the reader has no need to know. */
export const styleIds = {
  ...docxStyles,
  normal: 'Normal',
  title: 'Title',
  indented: 'BodyTextFirstIndent',
  bullet: 'ListBullet',
  numbered: 'ListNumber',
  caption: 'Caption',
  picture: 'Figure',
  contentsTitle: 'TOCHeading',
  labelCell: 'TableLabel',
  bareCell: 'BareTableText',
  spacer: 'Spacer',
  logo: 'Logo',
  band: 'CoverBand',
  link: 'Hyperlink',
  inlineCode: 'InlineCode',
  dataTable: 'DataTable',
  figureTable: 'KeyFigures',
} as const;
