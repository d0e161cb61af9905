export interface Entry {
  level: number;
  text: string;
  /** The name by which a link finds it. */
  destination: string;
  /** Known once the pages are laid out. */
  page: number;
}

/** The headings, which the bookmarks and the contents both lead to. */
export interface Outline {
  entries: Entry[];
  add: (level: number, text: string) => { onPage: (page: number) => void; mark: (top: number) => void };
}

export function createOutline(pdf: PDFKit.PDFDocument): Outline {
  const entries: Entry[] = [];
  let open: { level: number; item: PDFKit.PDFOutline }[] = [];
  return {
    entries,
    add: (level, text) => {
      const entry = { level, text, destination: `h${String(entries.length).padStart(6, '0')}`, page: 0 };
      entries.push(entry);
      return {
        onPage: (page) => {
          entry.page = page;
        },
        mark: (top) => {
          open = open.filter((parent) => parent.level < level);
          // pdfkit measures `left` from the right edge.
          const options = { expanded: true, fit: false, top: top - 12, left: pdf.page.width };
          open.push({ level, item: (open.at(-1)?.item ?? pdf.outline).addItem(text, options) });
          pdf.addNamedDestination(entry.destination, 'XYZ', 0, top - 12, 0);
        },
      };
    },
  };
}
