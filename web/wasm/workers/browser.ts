import type { Order } from '../messages';
import { serve } from '../module';

const obey = serve((news) => postMessage(news));
addEventListener('message', ({ data }: MessageEvent<Order>) => obey(data));
