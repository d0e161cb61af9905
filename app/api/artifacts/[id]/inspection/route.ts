import { route } from '@/lib/server/http/route';
import { inspectArtifact } from '@/lib/server/operations/inspect-artifact';

export const GET = route(({ app, id, query }) => inspectArtifact(app, id, query));
