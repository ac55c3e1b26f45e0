// The static site: the page of `outflank board`, with the engine in workers.
import './styles/app.css';
import { startApp } from './app/app';
import { Engine } from './engine/engine';
import { LoadingNotice } from './site/loading_notice';
import { sitePlatform } from './site/site_platform';
import { siteTransport } from './site/site_transport';

const notice = new LoadingNotice();
startApp(new Engine(siteTransport(sitePlatform(), notice)));
document.querySelector('.notices')?.prepend(notice.element);
// Without HTTPS there is none, and the site then works only online.
if (isSecureContext) navigator.serviceWorker.register('service_worker.js').catch(console.warn);
