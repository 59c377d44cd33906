const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 16;

/**
 * A button that lies over a board goes away when it is tapped, so the second tap of a double one would play the cell
 * beneath it. This swallows that tap. `overlays` is a selector for what lies over the board.
 */
export function swallowSecondTaps(root: EventTarget, overlays: string): void {
  let first: MouseEvent | undefined;
  let swallowing = false;
  const isOn = (event: Event, selector: string): boolean =>
    event.composedPath().some(node => (node as Element).matches?.(selector));
  const onPress = (event: MouseEvent): void => {
    swallowing =
      first !== undefined &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PX &&
      isOn(event, '[role=grid]');
    if (swallowing) event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    if (swallowing && event.detail) event.stopPropagation();
    swallowing = false;
    first = event.detail && isOn(event, overlays) ? event : undefined;
  };
  root.addEventListener('pointerdown', onPress as EventListener, { capture: true });
  root.addEventListener('click', onClick as EventListener, { capture: true });
}
