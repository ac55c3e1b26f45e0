import { nodePlatform } from '../wasm/node_platform';
import type * as api from './outflank';
import { createEngineOn } from './package_engine';

export const createEngine: typeof api.createEngine = (options) =>
  createEngineOn(nodePlatform(import.meta.url), options);
