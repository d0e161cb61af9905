import { tooDeep, tooMany } from '@/lib/core/beyond-limit';
import { contentLimits, nestingLimits } from '@/lib/core/limits';
import { memoryGauge } from '@/lib/system/memory';

/** Bytes of heap while it is parsed. A bar makes a table's cell. */
const costs = { character: 10, mark: 1500, bar: 4000, container: 4000 };

const container = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))/y;
const inlineMarks = /\\.|\*+|_+|~+|`+|[[\]]|<[!?]/g;

export const deepMarkdown = (name: string) =>
  tooDeep(name, nestingLimits.markdown, 'quotes, lists, brackets or emphasis', 'Flatten them');

/** The parser takes minutes over deep nesting, and has no limits of its own. These counts take one pass. */
export function refuseLargeMarkdown(source: string, name: string): void {
  const { markdownMarks, underlinedHeadings } = contentLimits;
  const mark = /\*+|_+|[\n|[\]<>`~&\\]/g;
  let [marks, bars] = [0, 0];
  while (mark.test(source)) {
    if (++marks > markdownMarks) throw tooMany(name, markdownMarks, 'lines and marks of Markdown');
    if (source[mark.lastIndex - 1] === '|') bars++;
  }
  const need = memoryGauge(name);
  let bytes = source.length * costs.character + marks * costs.mark + bars * costs.bar;
  need(bytes);

  let [fence, underlined, isAfterText] = ['', 0, false];
  let readLine = paragraphReader(name);
  for (const line of source.split('\n')) {
    const [, marker, after] = /^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)/.exec(line) ?? [];
    if (fence) {
      if (marker?.startsWith(fence) && !after?.trim()) fence = '';
      continue;
    }
    fence = marker ?? '';
    const { depth, end } = containersOf(line);
    if (depth > nestingLimits.markdown) throw deepMarkdown(name);
    bytes += depth * costs.container;
    need(bytes);
    const isUnderline: boolean = isAfterText && /^\s*(?:-+|=+)\s*$/.test(line.slice(end));
    if (isUnderline && ++underlined > underlinedHeadings) {
      throw tooMany(name, underlinedHeadings, 'underlined headings', 'Start headings with # instead');
    }
    isAfterText = !isUnderline && line.slice(end).trim() !== '';
    const startsBlock = /[^>\s]/.test(line.slice(0, end)) || /^\s*(?:$|\||#+ )/.test(line.slice(end));
    if (startsBlock || fence) readLine = paragraphReader(name);
    readLine(line.slice(end));
  }
}

/** The quotes and list items that a line stands in. Each level of a list is indented by two columns or more. */
function containersOf(line: string): { depth: number; end: number } {
  let [depth, end] = [0, 0];
  const isRule = !/[^-\s]/.test(line) || !/[^*\s]/.test(line);
  container.lastIndex = 0;
  for (let match = isRule ? null : container.exec(line); match; match = container.exec(line)) {
    const indent = match[0].slice(0, match[0].search(/\S/)).replaceAll('\t', '  ');
    depth += 1 + Math.floor(indent.length / 2);
    end = container.lastIndex;
  }
  return { depth, end };
}

/** Follows the brackets and emphasis of one paragraph. Only those that are closed count as nested. */
function paragraphReader(name: string): (line: string) => void {
  // For each mark that is open, the depth of what has been closed inside it.
  const [brackets, emphasis]: [number[], number[]] = [[], []];
  let count = 0;
  const close = (open: number[]) => {
    const depth = (open.pop() ?? 0) + 1;
    if (depth > nestingLimits.markdown) throw deepMarkdown(name);
    if (open.length > 0) open.push(Math.max(open.pop() ?? 0, depth));
  };
  return (line) => {
    for (const { 0: run, index } of line.matchAll(inlineMarks)) {
      if (run[0] === '\\') continue;
      const [before = ' ', after = ' '] = [line[index - 1], line[index + run.length]];
      if (run === '[') brackets.push(0);
      else if (run === ']') close(brackets);
      else if (/[*_~]/.test(run) && /\s/.test(before) !== /\s/.test(after)) {
        for (let pair = 0; pair < Math.min(run.length / 2, nestingLimits.markdown + 1); pair++) {
          if (/\s/.test(before)) emphasis.push(0);
          else close(emphasis);
        }
      }
      if (++count > contentLimits.paragraphMarks) {
        const remedy = 'Part it with blank lines, or put it between lines of ```';
        throw tooMany(name, contentLimits.paragraphMarks, 'brackets and marks of emphasis in one paragraph', remedy);
      }
    }
  };
}
