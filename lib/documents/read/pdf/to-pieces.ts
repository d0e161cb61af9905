import { fold } from '@/lib/core/text';
import type { Tag } from './file/read-tags';
import { findHeadings, wordingOf } from './find-headings';
import { spellingOf } from './join-runs';
import { layoutPieces } from './layout/layout-pieces';
import { findFurniture } from './layout/page-furniture';
import { inkOf, type Placed, type Run } from './page/page';
import type { ReadPage } from './page/read-page';
import type { Losses } from './pdf-losses';
import { notePiece, type Piece } from './piece';
import { placeOf, runsOf, type Tagged } from './tags/tagged-content';
import { taggedPieces } from './tags/tagged-pieces';
import { joinTables } from './to-table';

export interface Source {
  pages: readonly ReadPage[];
  tags: readonly Tag[];
  isOurs: boolean;
  declaredTitle: string;
}

export interface Pieces {
  pieces: Piece[];
  hasContents: boolean;
  header?: string;
  footer?: string;
}

/** Reads by the tags as far as they go, and all that they leave by its position. */
export function toPieces({ pages, tags, isOurs, declaredTitle }: Source, losses: Losses): Pieces {
  const runs = pages.flatMap((page) => page.runs);
  const spelling = spellingOf(isOurs ? [] : runs);
  const claimed = new Set<Run | Placed>();
  const tagged: Tagged = { pages, isOurs, spelling, claimed, headerRuns: new Set(), losses };
  const coversText =
    inkOf(tags.flatMap((tag) => runsOf(tag, tagged))) >= inkOf(runs.filter((run) => !run.isArtifact)) / 2;
  // What was typed into a form belongs beside its label, and only its position says which that is.
  const usesTags = isOurs || (coversText && !pages.some((page) => page.hasFields));
  const named = taggedPieces(usesTags ? tags : [], tagged);
  for (const run of runs) if (run.isArtifact && tagged.headerRuns.has(placeOf(run))) claimed.add(run);
  const { header, footer, parts } = findFurniture(pages, claimed);
  for (const part of parts) {
    claimed.add(part);
    if (!isOurs) losses.add('page_furniture', part.page);
  }
  const comments = pages.flatMap((page) =>
    page.comments.map((text) => notePiece(text, { page: page.number, top: page.height })),
  );
  if (isOurs) {
    // All else is decoration, unless another program has since added to the pages.
    for (const run of runs) if (run.isArtifact) claimed.add(run);
    const bare = pages.map((page) => ({
      ...page,
      shapes: [],
      bars: [],
      pictures: page.pictures.filter((placed) => !placed.isArtifact),
    }));
    const added = layoutPieces(bare, claimed, spelling, losses);
    return { ...named, pieces: interleave(interleave(named.pieces, added), comments), header, footer };
  }

  // Leaders go. Other artifacts stay, since some programs mark a text box as one.
  if (usesTags) for (const run of runs) if (run.isArtifact && /^[.·…_-]{2,}$/.test(run.text.trim())) claimed.add(run);
  const all = joinTables(interleave(named.pieces, layoutPieces(pages, claimed, spelling, losses)));
  const pieces = withoutContents(all, named.hasContents);
  for (const piece of pieces) if (piece.kind === 'table' && piece.edges) losses.add('rebuilt_tables', piece.page);
  findHeadings(pieces, declaredTitle);
  return {
    pieces: interleave(pieces, comments),
    hasContents: named.hasContents || pieces.length < all.length,
    header,
    footer,
  };
}

/** Keeps the order of both, and puts each of `others` before the first piece that starts below it. */
function interleave(pieces: readonly Piece[], others: readonly Piece[]): Piece[] {
  const all: Piece[] = [];
  let next = 0;
  for (const piece of pieces) {
    for (
      let other = others[next];
      other && (other.page - piece.page || other.top - piece.top) < 0;
      other = others[++next]
    )
      all.push(other);
    all.push(piece);
  }
  return [...all, ...others.slice(next)];
}

/** Takes out lines that lead by dots to a page number and name a text that follows, with the heading over them. */
function withoutContents(pieces: readonly Piece[], isTagged: boolean): Piece[] {
  const wordings = pieces.map((piece) => (piece.kind === 'text' ? fold(wordingOf(piece)) : ''));
  const texts = new Set(wordings);
  const entries = wordings.map((text) => {
    const named = /\d$/.test(text) ? text.replace(/\d+$/, '') : '';
    const heading = named.replace(/[.·_-]+$/, '');
    return named.length - heading.length > 3 && heading !== '' && texts.has(heading);
  });
  if (!isTagged && entries.filter(Boolean).length < 2) return [...pieces];
  const heading = wordings.findIndex((text) => /^(?:目录|目次|contents|tableofcontents)$/.test(text));
  return pieces.filter((_, at) => !entries[at] && at !== heading);
}
