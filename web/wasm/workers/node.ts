import { parentPort } from 'node:worker_threads';
import { serve } from '../module';

parentPort?.on(
  'message',
  serve((news) => parentPort?.postMessage(news)),
);
