import { keepPreviousData, skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Artifact, type ArtifactChange, artifactPageSchema, artifactSchema } from '@/lib/core/artifact';
import { inspectionSchema } from '@/lib/core/batch-preview';
import { templatePageSchema } from '@/lib/core/list-queries';
import { asJson, callApi, isNotFound, send, withQuery } from './call-api';
import { afterFailure } from './poll-ms';

const filesKey = ['files'];
const mostVersions = 20;
const pathOf = (id: string): string => `/api/artifacts/${encodeURIComponent(id)}`;

export function uploadFile(file: File): Promise<Artifact> {
  const body = new FormData();
  body.set('file', file);
  return callApi(artifactSchema, '/api/artifacts', { method: 'POST', body });
}

export function changeArtifact(id: string, change: ArtifactChange): Promise<Artifact> {
  return callApi(artifactSchema, pathOf(id), asJson('PATCH', change));
}

export function useUpload() {
  return useMutation({ mutationFn: uploadFile });
}

export function useArtifact(id: string | undefined) {
  return useQuery({
    queryKey: [...filesKey, 'one', id],
    queryFn: id === undefined ? skipToken : ({ signal }) => callApi(artifactSchema, pathOf(id), { signal }),
  });
}

export function useFiles(query: Record<string, string | undefined>) {
  return useQuery({
    queryKey: [...filesKey, 'page', query],
    queryFn: ({ signal }) => callApi(artifactPageSchema, withQuery('/api/artifacts', query), { signal }),
    placeholderData: keepPreviousData,
    refetchInterval: afterFailure,
  });
}

/** All of them, since a page of that route may be empty and still have a next one. */
export function useTemplates() {
  return useQuery({
    queryKey: [...filesKey, 'templates'],
    async queryFn({ signal }) {
      const read = (cursor?: string) =>
        callApi(templatePageSchema, withQuery('/api/templates', { limit: 100, cursor }), { signal });
      let page = await read();
      const all = page.templates;
      while (page.next_cursor) {
        page = await read(page.next_cursor);
        all.push(...page.templates);
      }
      return all;
    },
    refetchInterval: afterFailure,
  });
}

/** The versions before this one, newest first, as far back as they are stored. */
export function useVersions({ previous }: Artifact) {
  return useQuery({
    queryKey: [...filesKey, 'versions', previous],
    async queryFn({ signal }) {
      const versions: Artifact[] = [];
      try {
        for (let id = previous; id && versions.length < mostVersions; id = versions.at(-1)?.previous ?? null)
          versions.push(await callApi(artifactSchema, pathOf(id), { signal }));
      } catch (error) {
        if (!isNotFound(error)) throw error;
      }
      return versions;
    },
    refetchInterval: afterFailure,
  });
}

/** Even after a refusal the lists are read again, since the file may have expired meanwhile. */
export function useChangeFile() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: async ({ id, state }: { id: string; state: ArtifactChange['state'] | 'deleted' }) =>
      void (await (state === 'deleted' ? send(pathOf(id), { method: 'DELETE' }) : changeArtifact(id, { state }))),
    onSettled: () => client.invalidateQueries({ queryKey: filesKey }),
  });
}

/** Keeps the file if it has fields to fill. */
export function useAddTemplate() {
  const client = useQueryClient();
  return useMutation({
    async mutationFn(file: File) {
      const { file_id, filename } = await uploadFile(file);
      const read = await callApi(inspectionSchema, `${pathOf(file_id)}/inspection`);
      const isKept = read.kind === 'template' && read.fields.length > 0;
      if (isKept) await changeArtifact(file_id, { state: 'archived' });
      return { filename, isKept };
    },
    onSettled: () => client.invalidateQueries({ queryKey: filesKey }),
  });
}
