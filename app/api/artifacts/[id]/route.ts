import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { changeArtifact } from '@/lib/server/operations/change-artifact';
import { deleteArtifact } from '@/lib/server/operations/delete-artifact';
import { getArtifact } from '@/lib/server/operations/get-artifact';

export const GET = route(({ app, id }) => getArtifact(app, id));

export const PATCH = route(async ({ app, id, request }) => changeArtifact(app, id, await readJson(request)));

export const DELETE = route(({ app, id }) => deleteArtifact(app, id));
