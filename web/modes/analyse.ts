import { h } from '../view/dom';
import type { LiveValues } from './live_values';
import type { Mode } from './mode';

export class AnalyseMode implements Mode {
  readonly tab = 'analyse';
  readonly isStudy = true;
  readonly panel = h('div');
  readonly #values: LiveValues;

  constructor(values: LiveValues) {
    this.#values = values;
  }

  enter(): void {
    this.panel.append(this.#values.element);
  }

  show(signal: AbortSignal): void {
    this.#values.show(signal);
  }
}
