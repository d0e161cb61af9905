import { type Box, boxAround, clusters, heightOf, holds, inkOf, type Page, touches, widthOf } from '../page/page';

const mostShapes = 400;

/** The areas of charts and diagrams: curves, slanted lines and empty bars, with the axes that they touch. */
export function findDrawings(page: Page, rules: readonly Box[]): Box[] {
  const isEmpty = (box: Box, most: number) => inkOf(page.runs.filter((run) => holds(box, run))) <= most;
  const isBand = (box: Box) => widthOf(box) > page.width * 0.9 || heightOf(box) > page.height * 0.9;
  // A shape full of words is the frame of a note, and a bar with any is a shaded cell.
  const shapes = page.shapes
    .slice(0, mostShapes)
    .filter((box) => !isBand(box) && Math.max(widthOf(box), heightOf(box)) > 7 && isEmpty(box, 60));
  const bars = page.bars.slice(0, mostShapes).filter((box) => !isBand(box) && isEmpty(box, 0));
  const areas = clusters([...shapes, ...bars], 60).flatMap((group) => {
    const box = boxAround(group);
    const lengths = new Set(group.map((part) => `${Math.round(widthOf(part))} ${Math.round(heightOf(part))}`));
    const isFigure =
      group.some((part) => shapes.includes(part) && Math.max(widthOf(part), heightOf(part)) > 20) || lengths.size > 2;
    const isShading =
      group.every((part) => bars.includes(part)) &&
      group.some((part) =>
        page.bars.some(
          (other) => !bars.includes(other) && touches(part, other, 1) && Math.abs(heightOf(part) - heightOf(other)) < 1,
        ),
      );
    if (!isFigure || isShading || Math.min(widthOf(box), heightOf(box)) < 24) return [];
    const axes = rules.filter((rule) => touches(rule, box, 12) && !isBand(rule));
    return [boxAround([box, ...axes, ...axes.flatMap((axis) => gridLines(axis, rules))])];
  });
  return clusters(areas, 0).map(boxAround);
}

/** The rules as long as this one that follow one another from it. */
function gridLines(axis: Box, rules: readonly Box[]): Box[] {
  const alike = rules.filter((rule) => Math.abs(rule.left - axis.left) + Math.abs(rule.right - axis.right) < 8);
  return clusters(alike, 45).find((group) => group.includes(axis)) ?? [];
}
