import { isUtf8 } from 'node:buffer';
import {
  ErrorCode,
  type ListResourcesResult,
  McpError,
  type ReadResourceResult,
} from '@modelcontextprotocol/sdk/types.js';
import { describeError, OctavoError } from '@/lib/core/errors';
import type { App } from '../app';
import { getArtifact } from '../operations/get-artifact';
import { listArtifacts } from '../operations/list-artifacts';
import { carriedBytes } from '../toolbox/deliver';
import { readStored } from '../toolbox/find-file';
import { fileIdOf, resourceOf, resourceTemplate } from './resource-address';

const resourceNotFound = -32002;

function refuse(cause: unknown): never {
  const { code, message } = describeError(cause);
  if (code === 'not_found' || code === 'gone') throw new McpError(resourceNotFound, message);
  throw new McpError(code === 'internal' ? ErrorCode.InternalError : ErrorCode.InvalidParams, message);
}

/** Newest first. */
export async function listResources(app: App, cursor: string | undefined): Promise<ListResourcesResult> {
  const query = { cursor, limit: 100, state: 'active,archived' };
  const { artifacts, next_cursor } = await listArtifacts(app, query).catch(refuse);
  return { resources: artifacts.map(resourceOf), nextCursor: next_cursor ?? undefined };
}

async function read(app: App, origin: string | null, uri: string): Promise<ReadResourceResult> {
  const id = fileIdOf(uri);
  if (!id) throw new OctavoError('not_found', `${uri} is not of the form ${resourceTemplate.uriTemplate}.`);
  const { filename, size, mime: mimeType } = await getArtifact(app, id);
  // Unlike a tool's result, this holds the bytes once.
  if (size > 2 * carriedBytes({ origin, app }))
    throw new OctavoError('too_large', `${filename} has ${size} bytes, more than one message can carry. Use its url.`);
  const { bytes } = await readStored(app, id);
  const isText = mimeType.startsWith('text/') && isUtf8(bytes);
  return {
    contents: [{ uri, mimeType, ...(isText ? { text: bytes.toString() } : { blob: bytes.toString('base64') }) }],
  };
}

export function readResource(app: App, origin: string | null, uri: string): Promise<ReadResourceResult> {
  return read(app, origin, uri).catch(refuse);
}
