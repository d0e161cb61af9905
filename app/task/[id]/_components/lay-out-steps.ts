import { Graph, layout, type NodeLabel } from '@dagrejs/dagre';
import type { PlanStep } from '@/lib/core/task';

export interface StepLayout {
  /** One step a line, where the columns would be too narrow to read. */
  isStacked: boolean;
  height: number;
  boxes: { step: PlanStep; x: number; y: number; width: number; height: number }[];
}

const box = { minWidth: 168, maxWidth: 264, height: 50 };
const gap = { row: 8, minColumn: 36, indent: 18 };

/** Each step's column and its height in it, as dagre orders them from left to right. */
function rankSteps(steps: readonly PlanStep[]): { step: PlanStep; column: number; y: number }[] {
  const graph = new Graph<object, NodeLabel, object>();
  graph.setGraph({ rankdir: 'LR', nodesep: gap.row, edgesep: 0 });
  for (const { id } of steps) graph.setNode(id, { width: box.minWidth, height: box.height });
  for (const { id, needs } of steps) for (const need of needs) if (graph.hasNode(need)) graph.setEdge(need, id, {});
  // Steps that run side by side keep the plan's order, which is their order in the document.
  layout(graph, { disableOptimalOrderHeuristic: true });
  const centres = steps.map((step) => ({ step, x: graph.node(step.id).x ?? 0, y: graph.node(step.id).y ?? 0 }));
  const columns = [...new Set(centres.map(({ x }) => x))].sort((a, b) => a - b);
  const top = Math.min(...centres.map(({ y }) => y));
  return centres.map(({ step, x, y }) => ({ step, column: columns.indexOf(x), y: y - top }));
}

/** Fits the steps to a width at full size, so that nobody has to zoom. */
export function layOutSteps(steps: readonly PlanStep[], available: number): StepLayout {
  const ranked = rankSteps(steps);
  const columns = 1 + Math.max(...ranked.map(({ column }) => column));
  const width = Math.min(box.maxWidth, Math.floor((available - (columns - 1) * gap.minColumn) / columns));
  const isStacked = width < box.minWidth;
  const pitch = columns > 1 ? Math.floor((available - width) / (columns - 1)) : 0;
  // A chain that grows by a step at each turn must not squeeze its last ones.
  const indent = Math.min(gap.indent, Math.floor(available / 5 / columns));
  const boxes = ranked.map(({ step, column, y }, index) => {
    if (!isStacked) return { step, x: column * pitch, y: Math.round(y), width, height: box.height };
    const x = gap.indent + column * indent;
    return { step, x, y: index * (box.height + gap.row), width: available - x, height: box.height };
  });
  return { isStacked, boxes, height: Math.max(...boxes.map(({ y }) => y)) + box.height };
}
