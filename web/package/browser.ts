import { browserPlatform } from '../wasm/browser_platform';
import type * as api from './outflank';
import { createEngineOn } from './package_engine';

export const createEngine: typeof api.createEngine = (options) =>
  createEngineOn(browserPlatform(import.meta.url), options);
