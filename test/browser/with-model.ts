import { startModelServer } from '../support/model-server';

/** Restarts the server with a scripted model. Close what it gives when the test ends. */
export async function withModel(octavo, script, settings = {}) {
  const model = await startModelServer(script);
  await octavo.kill();
  await octavo.start({ PROVIDER: 'openai', OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'scripted', ...settings });
  return model;
}
