import { isOctavoError } from '@/lib/core/errors';

/**
 * Makes a model call that the task can do without. An unusable reply gives the reason instead of an error;
 * so does a provider's failure, unless the task will need that provider anyway.
 */
export async function askOrGoOn<T>(call: Promise<T>, needsModel: boolean): Promise<{ reply: T } | { reason: string }> {
  try {
    return { reply: await call };
  } catch (error) {
    const tolerated = needsModel
      ? ['bad_reply']
      : ['bad_reply', 'model_failed', 'timeout', 'budget_exceeded', 'context_exceeded'];
    if (isOctavoError(error) && tolerated.includes(error.code)) return { reason: error.message };
    throw error;
  }
}
