// The page of `outflank board`.
import './styles/app.css';
import { startApp } from './app/app';
import { Engine } from './engine/engine';
import { httpTransport, sharePath } from './engine/http';

sharePath();
startApp(new Engine(httpTransport));
