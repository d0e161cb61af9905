import { compileTemplate } from '@/lib/documents/template/compile-template';
import { serveJobs } from '@/lib/system/thread-pool';
import { fillJobs } from './pack-jobs';

// Every batch waits for this script to load, so what it imports stays clear of packages, zod included.
serveJobs(({ bytes, filename }: { bytes: Uint8Array; filename: string }) => fillJobs(compileTemplate(bytes, filename)));
