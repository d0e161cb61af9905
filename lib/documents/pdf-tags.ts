/**
 * Marked-content tags for what a PDF's standard structure types cannot say.
 * Viewers ignore them; the writer sets them and the reader looks for them.
 */
export const pdfTags = {
  title: 'Title',
  subtitle: 'Subtitle',
  issuer: 'Issuer',
  reference: 'Reference',
  caption: 'Caption',
  label: 'Label',
  /** The value of a key figure, whose label is the element before it. */
  value: 'Value',
  /** The first content on a page of an element that began on an earlier page. */
  continued: 'Continued',
} as const;
