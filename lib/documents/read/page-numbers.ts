/** Stands for a page number in a header or a footer. */
export const pageMark = '\ufffc';

const page = `[-–—]?\\s*(?:(?:\\b(?:page|slide|p\\.)|第|共|页码)[:：]?\\s*)?${pageMark}(?:\\s*页)?\\s*[-–—]?`;
const pageNumbers = new RegExp(`[(（]?${page}(?:\\s*(?:of|[/／,，])?\\s*${page})*[)）]?`, 'gi');

/** The words of a line in a margin, without those that only count pages, as in `Page 2 of 9`. */
export function withoutPageNumbers(line: string): string {
  const words = line.includes(pageMark) ? line.replace(pageNumbers, ' ').replace(/^[\s|·/]+|[\s|·/]+$/g, '') : line;
  return words.replace(/\s*[\t\n]\s*|\s{3,}/g, '  ').trim();
}
