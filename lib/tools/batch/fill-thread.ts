import { compileTemplate } from '@/lib/documents/template/compile-template';
import { serveJobs } from '@/lib/system/thread-pool';
import { fillJobs } from './pack-jobs';

serveJobs(({ bytes, filename }: { bytes: Uint8Array; filename: string }) => fillJobs(compileTemplate(bytes, filename)));
