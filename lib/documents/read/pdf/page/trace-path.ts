import { apply, boxOf, type Matrix } from './matrix';
import { heightOf, type Page, widthOf } from './page';

type Point = [number, number];

export interface Paint {
  matrix: Matrix;
  /** Colours as `#rrggbb`, where the path is stroked or filled. */
  stroke?: string;
  fill?: string;
}

/** How many numbers follow each of PDF.js's steps: move, line, two kinds of curve, close. */
const operands = [2, 2, 6, 4, 0];
const thickestRule = 3;

/** Sorts a painted path into the page's rules, bars and shapes. */
export function tracePath(page: Page, steps: ArrayLike<number>, { matrix, stroke, fill }: Paint): void {
  for (const { points, isCurved } of subpaths(steps, matrix)) {
    const box = boxOf(points);
    const edges = points.slice(1).map((point, at) => boxOf([points[at] ?? point, point]));
    const isSquare = !isCurved && edges.every((edge) => Math.min(widthOf(edge), heightOf(edge)) < 0.7);
    if (Math.min(widthOf(box), heightOf(box)) <= thickestRule && !isCurved) {
      if (darkness(stroke ?? fill) > 0.02) page.rules.push(box);
    } else if (isSquare) {
      if (stroke) page.rules.push(...edges);
      if (darkness(fill) > 0.25) page.bars.push(box);
    } else if (stroke || darkness(fill) > 0.02) {
      page.shapes.push(box);
    }
  }
}

function subpaths(steps: ArrayLike<number>, matrix: Matrix): { points: Point[]; isCurved: boolean }[] {
  const paths: ReturnType<typeof subpaths> = [];
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at] ?? 4;
    const count = operands[step] ?? 0;
    if (step === 0) paths.push({ points: [], isCurved: false });
    const path = paths.at(-1);
    if (path && count > 2) path.isCurved = true;
    if (path?.points[0] && count === 0) path.points.push(path.points[0]);
    for (const end = at + count; at < end; at += 2)
      path?.points.push(apply(matrix, steps[at + 1] ?? 0, steps[at + 2] ?? 0));
  }
  return paths.filter(({ points }) => points.length > 1);
}

function darkness(color = '#ffffff'): number {
  const [red = 0, green = 0, blue = 0] = Buffer.from(color.slice(1), 'hex');
  return 1 - (red + green + blue) / 765;
}
