import { useMutation } from '@tanstack/react-query';
import { type Artifact, artifactSchema } from '@/lib/core/artifact';
import { callApi } from './call-api';

export function uploadFile(file: File): Promise<Artifact> {
  const body = new FormData();
  body.set('file', file);
  return callApi(artifactSchema, '/api/artifacts', { method: 'POST', body });
}

export function useUpload() {
  return useMutation({ mutationFn: uploadFile });
}
