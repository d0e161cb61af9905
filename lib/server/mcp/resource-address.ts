import type { Resource, ResourceTemplate } from '@modelcontextprotocol/sdk/types.js';
import type { Artifact } from '@/lib/core/artifact';

const prefix = 'octavo://files/';

export const resourceTemplate: ResourceTemplate = {
  uriTemplate: `${prefix}{file_id}`,
  name: 'file',
  description: 'A file that Octavo made or was given',
};

export function resourceOf({ file_id, filename, mime, size }: Artifact): Resource {
  return { uri: prefix + file_id, name: filename, mimeType: mime, size };
}

export function fileIdOf(uri: string): string | undefined {
  return uri.startsWith(prefix) ? uri.slice(prefix.length) : undefined;
}
