/** The names of shapes on slides. People see them in the selection pane, and the reader tells a shape's part by them. */
export const shapeNames = {
  title: 'Deck title',
  /** Followed by its level. */
  heading: 'Heading level',
  /** A heading that an earlier slide has already given. */
  repeat: 'Running heading',
  chartTitle: 'Chart title',
  body: 'Body',
  item: 'List item',
  label: 'Label',
  figure: 'Key figure',
  table: 'Table',
  chart: 'Chart',
  decoration: 'Decoration',
} as const;

/** Ends the name of a shape whose first paragraph, or whose table, goes on from the shape before. */
export const continued = ' (continued)';
/** Ends the name of a table whose first row under the header goes on from the slide before. */
export const rowContinued = ' (row continued)';
