/** The names of shapes on slides. People see them in the selection pane, and the reader tells a shape's part by them. */
export const shapeNames = {
  title: 'Deck title',
  subtitle: 'Subtitle',
  issuer: 'Issuer',
  reference: 'Reference',
  header: 'Header',
  footer: 'Footer',
  agenda: 'Agenda',
  /** Followed by its level, or by those of a trail of headings, as in `2/3`. */
  heading: 'Heading level',
  /** A heading that an earlier slide has already given. */
  repeat: 'Running heading',
  chartTitle: 'Chart title',
  caption: 'Table caption',
  pictureCaption: 'Picture caption',
  body: 'Body',
  quote: 'Quotation',
  /** Small print. */
  label: 'Label',
  /** An item, or its opening, set on its own. The detail is its number. */
  item: 'List item',
  /** The rest of that item. The detail is what parted the two and is not shown: its bold part, a bar, and the other. */
  itemText: 'List item text',
  figureLabel: 'Key figure label',
  figure: 'Key figure value',
  /** A table that is set as a timeline. A title's detail is the alignment of its column. */
  columnTitle: 'Column title',
  cell: 'Table cell',
  /** The detail is its look. */
  table: 'Table',
  /** A pie's detail is the names of the axes that it lacks. */
  chart: 'Chart',
  /** A date on a timeline's axis. */
  axis: 'Axis label',
  picture: 'Picture',
  /** The detail says, for each note, how many of the slide's blocks came after it. */
  notes: 'Notes',
  decoration: 'Decoration',
} as const;

/** Opens the name of a deck's theme. Shapes under any other theme were named by someone else. */
export const themePrefix = 'Octavo';
/** Parts the headings of a trail. */
export const trailMark = '\u00A0\u00A0/\u00A0\u00A0';
/** Ends the title of a slide that holds what did not fit the one before. */
export const continuedTitle = { zh: '（续）', en: ' (continued)' } as const;

/** Ends the name of a shape whose first paragraph, or whose table, goes on from the shape before. */
export const continued = ' (continued)';
/** Ends the name of a table whose first row under the header goes on from the slide before. */
export const rowContinued = ' (row continued)';
/** Ends the name of a shape that opens with a further member of the list, or the key figures, before it. */
export const listContinued = ' (list continued)';

export function withDetail(name: string, detail: string | undefined): string {
  return detail ? `${name} “${detail}”` : name;
}

export function parseShapeName(name: string): { role: string; detail: string; ending: string } {
  const ending = [continued, rowContinued, listContinued].find((each) => name.endsWith(each)) ?? '';
  const [, role = '', detail = ''] = /^(.*?)(?: “(.*)”)?$/s.exec(name.slice(0, name.length - ending.length)) ?? [];
  return { role, detail, ending };
}
