export const inputLimits = {
  requestChars: 20_000,
  contentChars: 200_000,
  files: 10,
  topics: 20,
  edits: 500,
  fileBytes: 50 * 1024 * 1024,
  /** A tool call, which may hold a file as Base64. */
  callBytes: 16 * 1024 * 1024,
  /** Documents in one joined file. Each PDF brings its own fonts, so fewer fit in memory. */
  joined: 2000,
  joinedPdfs: 500,
} as const;

const megabyte = 1024 * 1024;

/** What a file or a text may hold. docs/limits.md lists them. */
export const contentLimits = {
  /** Of a ZIP's parts or a PDF's streams, together. */
  unpackedBytes: 512 * megabyte,
  parts: 50_000,
  /** Of a document or a deck, or of one part of a workbook besides its sheets and their texts. */
  xmlBytes: 128 * megabyte,
  xmlElements: 3_000_000,
  slides: 5000,
  /** In a template's body, or on one slide. */
  templateTags: 5000,
  tagChars: 1000,

  sheets: 2000,
  /** Excel's own, as are the columns. */
  rows: 1_048_576,
  columns: 16_384,
  /** Of the sheets that are read. A blank cell counts when a filled one follows it in its row. */
  cells: 5_000_000,
  /** Rows times columns. */
  tableCells: 20_000_000,
  merges: 200_000,
  /** One row or text of a workbook, as XML. */
  rowBytes: 16 * megabyte,
  /** One value of a CSV file. */
  valueChars: 1_000_000,

  pdfPages: 5000,
  pdfStreamBytes: 256 * megabyte,
  /** What draws one page, less its pictures and fonts. */
  pdfPageBytes: 32 * megabyte,

  /** Of a text, Markdown or CSV file. */
  textLines: 2_000_000,
  /** Line ends and the punctuation that Markdown gives a meaning to. */
  markdownMarks: 1_000_000,
  /** The parser's time grows with the square of these. */
  paragraphMarks: 5000,
  underlinedHeadings: 2000,

  /** Excel's own. */
  formulaChars: 8192,
  /** Each makes a formula's tree one level deeper. */
  formulaOperators: 1000,
  /** Excel allows 255. A cell under a longer one is shown as General. */
  numberFormatChars: 1000,
  /** In the agent's calculator and queries. */
  expressionChars: 2000,

  /** A larger picture is left out, with a notice, where it would have to be decoded. */
  pngPixels: 50_000_000,
  pdfPicturePixels: 25_000_000,
} as const;

/** How many levels deep. */
export const nestingLimits = {
  json: 64,
  xml: 400,
  markdown: 100,
  templateSections: 20,
  formula: 128,
  expression: 64,
} as const;
