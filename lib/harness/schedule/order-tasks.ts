export interface Ordered {
  /** Places in the given list, each after those that it needs. */
  order: number[];
  /** For each task, the places of those that it needs. */
  needs: number[][];
  /** Tasks that needed one that does not exist. */
  unknown: number[];
  /** Needs that were dropped because they closed a circle. */
  circular: { task: number; need: number }[];
}

/** Keeps the given order as far as the needs allow. */
export function orderTasks(tasks: readonly { id: number; needs: readonly number[] }[]): Ordered {
  // A model may number each phase from 1, so an id means the nearest task before that has it.
  const placeOf = (id: number, at: number): number => {
    const earlier = tasks.slice(0, at).findLastIndex((task) => task.id === id);
    return earlier >= 0 ? earlier : tasks.findIndex((task) => task.id === id);
  };
  const links = tasks.flatMap(({ needs }, task) =>
    [...new Set(needs)].map((id) => ({ task, need: placeOf(id, task) })),
  );
  const needs = tasks.map((): number[] => []);

  function withNeeds(task: number, seen = new Set<number>()): Set<number> {
    for (const need of needs[task] ?? []) if (!seen.has(need)) withNeeds(need, seen);
    return seen.add(task);
  }

  // Links that point back come first, so the one that is dropped from a circle goes against the given order.
  const circular = links
    .filter(({ need }) => need >= 0)
    .sort((a, b) => Number(a.need >= a.task) - Number(b.need >= b.task))
    .filter(({ task, need }) => {
      if (withNeeds(need).has(task)) return true;
      needs[task]?.push(need);
      return false;
    });
  const order = new Set<number>();
  for (const task of tasks.keys()) withNeeds(task, order);
  const unknown = [...new Set(links.filter(({ need }) => need < 0).map(({ task }) => task))];
  return { order: [...order], needs, unknown, circular };
}
