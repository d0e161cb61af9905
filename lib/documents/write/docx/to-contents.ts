import { textWidthOf } from '../../themes/theme';
import type { Document, Heading } from '../../tree';
import type { Draft } from './draft';
import { openingOf } from './opening-formats';
import { paragraphXml } from './properties';
import { styleIds } from './style-ids';
import { group, setting, tag } from './tag';
import { bookmarkName, type Piece } from './to-pieces';
import { field, fieldMark, fieldStart, toRuns } from './to-runs';

/** A bold entry would otherwise have a heavy row of dots. */
const leaderTab = group('r', group('rPr', setting('b', 0)), tag('tab'));

/** The headings that the contents list, with the ids of their bookmarks. A third level is left out where it would swamp them. */
export function listedHeadings(headings: readonly Heading[]): Map<Heading, number> {
  const down = (level: number) => headings.filter((heading) => heading.level <= level);
  const listed = down(3).length > 40 && down(2).length > 1 ? down(2) : down(3);
  return new Map(listed.map((heading, at) => [heading, at + 1]));
}

/** The field holds its result and is not marked dirty, so Word shows it as it is and asks nothing. */
export function toContents(
  document: Document,
  listed: Map<Heading, number>,
  pages: ReadonlyMap<string, string>,
  draft: Draft,
): Piece[] {
  if (listed.size === 0) return [];
  const deepest = [...listed.keys()].reduce((most, { level }) => Math.max(most, level), 2);
  const hasCover = openingOf(document) === 'cover';
  const title = paragraphXml({
    style: styleIds.contentsTitle,
    newPage: hasCover || undefined,
    before: draft.isLent && !hasCover ? 18 : undefined,
    runs: toRuns({ zh: '目录', en: 'Contents' }[draft.language], draft),
  });
  const entries = [...listed].map(([{ text, level }, id]) => {
    const anchor = bookmarkName(id);
    const page = field(`PAGEREF ${anchor} \\h`, pages.get(anchor) ?? '');
    const link = tag('hyperlink', { anchor, history: 1 }, toRuns(text, draft), leaderTab, page);
    const start = id === 1 ? fieldStart(`TOC \\o "1-${deepest}" \\h \\z \\u`) : '';
    const leader = draft.isLent ? textWidthOf(draft.theme) : undefined;
    return paragraphXml({
      style: `TOC${level}`,
      leader,
      runs: start + link + (id === listed.size ? fieldMark('end') : ''),
    });
  });
  const kind = group('docPartObj', setting('docPartGallery', 'Table of Contents'), tag('docPartUnique'));
  const contents = group('sdt', group('sdtPr', kind), group('sdtContent', title, entries.join('')));
  return hasCover || listed.size > 12 ? [{ contents }, 'break'] : [{ contents }];
}
