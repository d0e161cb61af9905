import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import type { Artifact } from '@/lib/core/artifact';
import { extensionOf, textExtensions } from '@/lib/core/formats';
import type { ToolResult } from '@/lib/core/tool-result';
import { saveBytes, saveStream } from '@/lib/system/save-file';
import { signLink } from '../http/signed-links';
import { prepareFolder } from '../local-files';
import { openArtifact } from '../operations/open-artifact';
import type { Call } from './call';
import { readStored } from './find-file';

/** Some clients refuse a result of more than 25,000 tokens, and the envelope goes out twice. */
export const textLimit = 20_000;

/** A stdio client reads at most 10 MiB a message, Vercel sends 4.5 MB, and the Base64 is in it twice. */
export function carriedBytes({ origin, app }: Pick<Call, 'origin' | 'app'>): number {
  return (app.config.isServerless ? 1.5 : origin ? 32 : 3.5) * 2 ** 20;
}

/** A file that is already there is not saved again, and nothing is overwritten. */
async function saveCopy({ app }: Call, { file_id, filename, sha256 }: Artifact): Promise<string> {
  const { folder } = app.config.delivery;
  await prepareFolder(folder, `${folder} (OCTAVO_OUTPUT_DIR)`);
  const { pieces } = await openArtifact(app, file_id);
  return join(
    /* turbopackIgnore: true */ folder,
    (await saveStream({ folder, filename, sha256, overwrite: false }, pieces)).filename,
  );
}

/** Gives the file an address that this caller can open. */
export async function locate(call: Call, artifact: Artifact): Promise<Artifact> {
  if (artifact.state === 'expired') return artifact;
  if (call.origin) return { ...artifact, url: await signLink(call.app, call.origin, artifact.file_id) };
  const path = await saveCopy(call, artifact);
  return { ...artifact, path, url: pathToFileURL(path).href };
}

async function writeManifest(call: Call, artifact: Artifact, format: 'json' | 'yaml'): Promise<string> {
  const { file_id, filename, size, sha256, created_at } = artifact;
  const path = artifact.path ?? (await saveCopy(call, artifact));
  const facts = { path, type: extensionOf(filename), size, sha256, created_at, file_id };
  const text = format === 'json' ? `${JSON.stringify(facts, null, 2)}\n` : stringify(facts);
  const { folder } = call.app.config.delivery;
  const name = `manifest_${file_id}.${format}`;
  saveBytes({ folder, filename: name, overwrite: true }, Buffer.from(text));
  return call.origin ? name : join(/* turbopackIgnore: true */ folder, name);
}

async function contentOf(call: Call, { file_id, filename, size }: Artifact): Promise<Partial<ToolResult>> {
  const { embeds, embedMaxBytes } = call.app.config.delivery;
  const read = async (): Promise<Buffer> => (await readStored(call.app, file_id)).bytes;
  if (textExtensions.includes(extensionOf(filename))) {
    const text = (await read()).toString();
    const message = `content holds the first ${textLimit} of ${text.length} characters. The file is whole.`;
    if (text.length > textLimit) call.notices.push({ code: 'shortened', message });
    return { content: text.slice(0, textLimit) };
  }
  if (!embeds) return {};
  const limit = Math.min(embedMaxBytes, carriedBytes(call));
  if (size <= limit) return { content_b64: (await read()).toString('base64'), filename };
  const setBy = limit === embedMaxBytes ? 'OCTAVO_EMBED_MAX_BYTES allows' : 'one message can carry';
  const message = `${filename} has ${size} bytes, and ${setBy} ${limit}, so it is not embedded. Use its url.`;
  call.notices.push({ code: 'not_embedded', message });
  return {};
}

/** The result for a file that has been located, with the manifest and the Base64 that the settings ask for. */
export async function deliver(call: Call, artifact: Artifact): Promise<ToolResult> {
  const { file_id, filename, url, state } = artifact;
  const result = { type: extensionOf(filename), content: '', url, file_id, artifact };
  if (state === 'expired') {
    call.notices.push({ code: 'expired', message: `${filename} expired at ${artifact.expires_at}. Make it again.` });
    return result;
  }
  const { manifest } = call.app.config.delivery;
  return {
    ...result,
    ...(await contentOf(call, artifact)),
    ...(manifest !== 'off' && { manifest: await writeManifest(call, artifact, manifest) }),
  };
}
