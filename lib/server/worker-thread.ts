import { openApp } from './app';
import { startWorker } from './worker';

startWorker(await openApp());
