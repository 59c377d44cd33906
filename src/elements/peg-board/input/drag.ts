import { pegOf } from '../grid/peg-view.js';

const STEP_PX = 12;

/** Reports each peg that a held pointer enters. `enter` says whether that made a move. */
export function listenForDrags(root: ShadowRoot, enter: (peg: number) => boolean): void {
  let start: number | undefined;
  let over: number | undefined;
  let drew = false;
  let from = { clientX: 0, clientY: 0 };
  const listen = (type: string, listener: (event: PointerEvent) => void): void =>
    root.addEventListener(type, listener as EventListener, { capture: true });

  listen('pointerdown', event => {
    start = over = event.button ? undefined : pegOf(event.target);
    drew = false;
    from = event;
  });
  listen('pointermove', event => {
    // A quick finger is reported only every few pegs, so the line between two reports is walked.
    const [dx, dy] = [event.clientX - from.clientX, event.clientY - from.clientY];
    const steps = over !== undefined && event.buttons ? Math.ceil(Math.hypot(dx, dy) / STEP_PX) : 0;
    for (let step = 1; step <= steps; step++) {
      const peg = pegOf(root.elementFromPoint(from.clientX + (dx * step) / steps, from.clientY + (dy * step) / steps));
      if (peg === undefined || peg === over) continue;
      // The first peg counts only now that the press has turned out to be a drag.
      for (const entered of start === undefined ? [peg] : [start, peg]) drew = enter(entered) || drew;
      start = undefined;
      over = peg;
    }
    from = event;
  });
  listen('pointerup', () => (over = undefined));
  listen('pointercancel', () => (over = undefined));
  // A drag that ends where it began is also a click.
  listen('click', event => {
    if (drew && event.detail) event.stopPropagation();
    drew = false;
  });
}
