import { type BuiltInEdge, Position, ReactFlow } from '@xyflow/react';
import { useMemo } from 'react';
import type { PlanStep, TaskStatus } from '@/lib/core/task';
import { layOutSteps } from './lay-out-steps';
import { type StepFlowNode, StepNode } from './step-node';
import { stepState } from './work-state';

interface StepGraphProps {
  steps: readonly PlanStep[];
  status: TaskStatus;
  width: number;
  shownId: string | null;
  onShow(id: string): void;
}

const nodeTypes = { step: StepNode };

/** The graph is drawn whole and takes no gesture or key, so the page scrolls over it like over any picture. */
const still = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  autoPanOnNodeFocus: false,
  panOnDrag: false,
  zoomOnScroll: false,
  zoomOnPinch: false,
  zoomOnDoubleClick: false,
  preventScrolling: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  zoomActivationKeyCode: null,
};

/** Room below the last step for React Flow's credit. */
const creditHeight = 24;

export function StepGraph({ steps, status, width, shownId, onShow }: StepGraphProps) {
  const { isStacked, boxes, height } = useMemo(() => layOutSteps(steps, width), [steps, width]);
  const exit = isStacked ? Position.Left : Position.Right;

  const nodes = boxes.map(
    ({ step, x, y, ...size }): StepFlowNode => ({
      id: step.id,
      type: 'step',
      position: { x, y },
      ...size,
      // Given rather than measured, so that the edges do not blink at each poll.
      handles: [
        { type: 'target', position: Position.Left, x: 0, y: size.height / 2 },
        { type: 'source', position: exit, x: isStacked ? 0 : size.width, y: size.height / 2 },
      ],
      data: { step, state: stepState(step, status), isShown: step.id === shownId, exit, onShow },
    }),
  );
  const edges = steps.flatMap((step) =>
    step.needs.map(
      (need): BuiltInEdge => ({
        id: `${need}>${step.id}`,
        source: need,
        target: step.id,
        animated: stepState(step, status) === 'running',
        domAttributes: { 'aria-hidden': true },
        // Square edges share one trunk, where curves from many steps to many would tangle.
        type: 'smoothstep',
        pathOptions: { offset: 10, borderRadius: 8 },
      }),
    ),
  );

  return (
    <div style={{ height: height + creditHeight }}>
      <ReactFlow nodes={nodes} edges={edges} nodeTypes={nodeTypes} {...still} />
    </div>
  );
}
