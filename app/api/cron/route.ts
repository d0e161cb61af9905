import { route } from '@/lib/server/http/route';

/** Like any request, it also wakes the tasks where no worker is resident. */
export const GET = route(({ app }) => app.store.sweep(), { openTo: 'cron' });
