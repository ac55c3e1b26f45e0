// The buttons that go back and forth.
import { iconButton } from './icons';

export interface Strides {
  first: () => void;
  back: () => void;
  forward: () => void;
  last: () => void;
}

export function keysOf({ first, back, forward, last }: Strides): Record<string, () => void> {
  return { Home: first, ArrowLeft: back, ArrowRight: forward, End: last, j: back, k: forward };
}

export class Stepper {
  readonly buttons: HTMLButtonElement[];

  constructor({ first, back, forward, last }: Strides) {
    this.buttons = [
      iconButton('first', 'Start', 'Home', first),
      iconButton('back', 'Back', '←', back),
      iconButton('forward', 'Forward', '→', forward),
      iconButton('last', 'End', 'End', last),
    ];
  }

  /** A button that is really disabled would drop the keyboard's focus. */
  show(canGoBack: boolean, canGoOn: boolean): void {
    this.buttons.forEach((each, index) => {
      each.ariaDisabled = String(!(index < 2 ? canGoBack : canGoOn));
    });
  }
}
