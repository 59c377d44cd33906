import { pegOf } from './grid.js';

/** Reports each peg that a held pointer enters. `enter` says whether that made a move. */
export function listenForDrags(root: ShadowRoot, enter: (peg: number) => boolean): void {
  let start: number | undefined;
  let over: number | undefined;
  let drew = false;
  const listen = (type: string, listener: (event: PointerEvent) => void): void =>
    root.addEventListener(type, listener as EventListener, { capture: true });

  listen('pointerdown', event => {
    start = over = event.button ? undefined : pegOf(event.target);
    drew = false;
  });
  listen('pointermove', event => {
    if (over === undefined || !event.buttons) return;
    const peg = pegOf(root.elementFromPoint(event.clientX, event.clientY));
    if (peg === undefined || peg === over) return;
    // The first peg counts only now that the press has turned out to be a drag.
    for (const entered of start === undefined ? [peg] : [start, peg]) drew = enter(entered) || drew;
    start = undefined;
    over = peg;
  });
  listen('pointerup', () => (over = undefined));
  listen('pointercancel', () => (over = undefined));
  // A drag that ends where it began is also a click.
  listen('click', event => {
    if (drew && event.detail) event.stopPropagation();
    drew = false;
  });
}
