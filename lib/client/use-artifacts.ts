import { useMutation } from '@tanstack/react-query';
import { type Artifact, type ArtifactChange, artifactSchema } from '@/lib/core/artifact';
import { callApi } from './call-api';

export function uploadFile(file: File): Promise<Artifact> {
  const body = new FormData();
  body.set('file', file);
  return callApi(artifactSchema, '/api/artifacts', { method: 'POST', body });
}

export function changeArtifact(id: string, change: ArtifactChange): Promise<Artifact> {
  const init = { method: 'PATCH', headers: { 'content-type': 'application/json' }, body: JSON.stringify(change) };
  return callApi(artifactSchema, `/api/artifacts/${encodeURIComponent(id)}`, init);
}

export function useUpload() {
  return useMutation({ mutationFn: uploadFile });
}
