const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 16;

interface Tap {
  x: number;
  y: number;
  isTouch: boolean;
  /** The grid or control that it is on. */
  target?: Element;
  isOnGrid: boolean;
  isOnOverlay: boolean;
}

function tapOf(event: PointerEvent, overlays: string): Tap {
  const within = (selector: string): Element | undefined =>
    (event.composedPath() as Element[]).find(node => node.matches?.(selector));
  return {
    ...{ x: event.clientX, y: event.clientY, isTouch: event.pointerType !== 'mouse' },
    target: within('[role=grid], button, a, dialog'),
    isOnGrid: within('[role=grid]') !== undefined,
    isOnOverlay: within(overlays) !== undefined,
  };
}

/** Whether a tap, made too soon after `first` to be an answer to it, is on something that `first` put there. */
function isStray(first: Tap, second: Tap, clicks: number): boolean {
  if (first.target === second.target) return false;
  if (first.isOnGrid && second.isOnOverlay && second.isTouch) return true;
  if (Math.hypot(second.x - first.x, second.y - first.y) >= DOUBLE_TAP_PX) return false;
  return second.isOnGrid ? first.isOnOverlay : second.isTouch || clicks > 1;
}

/**
 * A tap can change what lies under the finger: a result rises over the cell that lost the game, or a button goes and
 * leaves a cell. This swallows what would land on the newcomer: the tap's own click, and the second tap of a double
 * one. `overlays` is a selector for what lies over a board.
 */
export function swallowStrayTaps(root: EventTarget, overlays: string): void {
  let last: { tap: Tap; at: number } | undefined;
  let press: { tap: Tap; follows?: Tap } | undefined;
  const onPress = (event: PointerEvent): void => {
    const tap = tapOf(event, overlays);
    press = { tap, follows: last && event.timeStamp - last.at < DOUBLE_TAP_MS ? last.tap : undefined };
    // A grid acts on presses, not on clicks.
    if (tap.isOnGrid && press.follows && isStray(press.follows, tap, 0)) event.stopPropagation();
  };
  const onClick = (event: PointerEvent): void => {
    if (!event.detail || !press) return;
    const { tap, follows } = press;
    const hasLeftGrid = tap.isOnGrid && !tapOf(event, overlays).isOnGrid;
    const isSecond = follows && isStray(follows, tap, event.detail);
    [last, press] = [isSecond ? undefined : { tap, at: event.timeStamp }, undefined];
    if (!hasLeftGrid && !isSecond) return;
    event.stopPropagation();
    event.preventDefault();
  };
  // On iOS a tap on a grid has no click.
  const onRelease = ({ timeStamp }: Event): unknown =>
    press?.tap.isOnGrid && (last = { tap: press.tap, at: timeStamp });
  root.addEventListener('pointerup', onRelease, { capture: true });
  root.addEventListener('pointerdown', onPress as EventListener, { capture: true });
  root.addEventListener('click', onClick as EventListener, { capture: true });
}
