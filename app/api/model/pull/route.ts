import { route } from '@/lib/server/http/route';
import { getPull, startPull, stopPull } from '@/lib/server/operations/background-pull';

export const GET = route(({ app }) => getPull(app));

export const POST = route(({ app }) => startPull(app), { status: 202 });

export const DELETE = route(({ app }) => stopPull(app));
