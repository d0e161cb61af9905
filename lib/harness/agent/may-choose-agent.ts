import type { Run } from '../run';

/**
 * Whether Octavo may give the agent a task that a fixed recipe was picked for. The agent shows the model the attached
 * files, so not when the caller has named the recipe, or the operator has restricted any of Octavo's tools.
 */
export function mayChooseAgent({ model, task, permissions }: Run): boolean {
  return model !== null && !task.request.intent && Object.values(permissions).every((each) => each === 'allow');
}
