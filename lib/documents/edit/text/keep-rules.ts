import { childAt, childNamed, copyOf, type Element, replace, toXml } from '../../package/xml-tree';
import type { Draft } from './draft';
import { cellsOf } from './table-cells';

type Side = 'top' | 'bottom';

function rulesOf(row: Element | undefined, side: Side): (Element | undefined)[] {
  return cellsOf(row).map(
    ({ element }) =>
      childAt(element, 'w:tcPr', 'w:tcBorders', `w:${side}`) ??
      childNamed(childNamed(element, 'a:tcPr'), side === 'top' ? 'a:lnT' : 'a:lnB'),
  );
}

const markupOf = (rules: readonly (Element | undefined)[]) => rules.map((rule) => rule && toXml(rule)).join();

/**
 * A stronger rule under the header or above the total belongs to the edge of the data, not to the row that stands
 * there. Returns what puts it back at the edge once rows have come, gone or moved.
 */
export function keepRules(draft: Draft, dataRows: () => Element[]): () => void {
  const inward = (side: Side) => (side === 'top' ? dataRows() : dataRows().reverse());
  const kept = (['top', 'bottom'] as const).flatMap((side) => {
    const [edge = [], usual = [], ...others] = inward(side).map((row) => rulesOf(row, side));
    const isRegular = usual.length === edge.length && others.every((rules) => markupOf(rules) === markupOf(usual));
    const copies = (rules: typeof edge) => rules.map((rule) => rule && copyOf(rule));
    return isRegular && markupOf(edge) !== markupOf(usual) ? [{ side, edge: copies(edge), usual: copies(usual) }] : [];
  });
  return () => {
    for (const { side, edge, usual } of kept) {
      for (const [index, row] of inward(side).entries()) {
        for (const [at, rule] of rulesOf(row, side).entries()) {
          const wanted = (index === 0 ? edge : usual)[at];
          if (!rule || !wanted || toXml(rule) === toXml(wanted)) continue;
          const copy = copyOf(wanted);
          draft.aim(rule, copy);
          replace(rule, copy);
        }
      }
    }
  };
}
