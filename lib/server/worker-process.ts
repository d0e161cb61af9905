import { tuneV8 } from '@/lib/system/tune-v8';
import { openApp } from './app';
import { startWorker } from './worker';

// The channel closes however the server ends, even when it is killed. Tasks in hand resume when their leases run out.
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();

tuneV8();
startWorker(await openApp());
