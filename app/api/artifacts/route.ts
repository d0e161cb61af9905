import { readUpload } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { listArtifacts } from '@/lib/server/operations/list-artifacts';
import { uploadFile } from '@/lib/server/operations/upload-file';

export const GET = route(({ app, query }) => listArtifacts(app, query));

export const POST = route(
  async ({ app, request }) => {
    const { name, bytes } = await readUpload(request);
    return uploadFile(app, name, bytes);
  },
  { status: 201 },
);
