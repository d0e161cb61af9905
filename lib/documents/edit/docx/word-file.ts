import { childNamed, type Element } from '../../package/xml-tree';
import type { Role } from '../text/content';
import type { Draft } from '../text/draft';
import { hasText } from '../text/pieces';
import { type ContentsField, contentsFields, flowOf } from './body-flow';
import { findHeadings } from './find-headings';
import { type Lists, wordLists } from './word-lists';
import { type Styles, wordStyles } from './word-styles';

/** What the edits know of a Word file. */
export interface WordFile {
  draft: Draft;
  body: Element;
  /** The body, headers, footers and notes. */
  stories: Element[];
  styles: Styles;
  lists: Lists;
  /** Of each heading, and 0 for the title. */
  levels: Map<Element, number>;
  contents: ContentsField[];
  /** The paragraphs of those, which follow the headings and are not edited for themselves. */
  entries: Set<Element>;
  roleOf: (paragraph: Element) => Role;
}

export function wordFile(draft: Draft): WordFile {
  const { main, filename } = draft.file;
  const body = childNamed(draft.part(main), 'w:body');
  if (!body) throw draft.refusal(`${filename} is damaged: it has no body.`, `${filename} 已损坏：没有正文。`);
  const others = ['header', 'footer', 'footnotes', 'endnotes'].flatMap((kind) => draft.related(main, kind));
  const styles = wordStyles(draft);
  const lists = wordLists(draft, styles);
  const contents = contentsFields(body);
  // A field may end at the start of the paragraph after its last entry.
  const isEntry = (paragraph: Element, at: number, all: Element[]) =>
    at < all.length - 1 ||
    at === 0 ||
    !hasText(paragraph) ||
    /^(?:toc|table of)/.test(styles.nameOf(paragraph)) ||
    childNamed(paragraph, 'w:hyperlink');
  const entries = new Set(contents.flatMap(({ paragraphs }) => paragraphs.filter(isEntry)));
  const levels = findHeadings(
    styles,
    flowOf(body).filter((each) => each.name === 'w:p' && hasText(each) && !entries.has(each)),
  );
  const roleOf = (paragraph: Element): Role => {
    const level = levels.get(paragraph);
    if (level !== undefined) return level === 0 ? 'title' : 'heading';
    if (lists.placeOf(paragraph)) return 'item';
    const isApart =
      /caption|title|toc|heading|题注|标题|quote|\b(?:note|code|signature|closing|date|cover|figure|issuer|reference)\b/.test(
        styles.nameOf(paragraph),
      );
    return isApart || entries.has(paragraph) ? 'other' : 'body';
  };
  const stories = [body, ...new Set(others.map(draft.part))];
  return { draft, body, stories, styles, lists, levels, contents, entries, roleOf };
}
