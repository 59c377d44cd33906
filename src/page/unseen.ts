// Only what was seen can be pressed. A press that follows another too closely to be an answer to it does nothing,
// unless it is on a grid that has not moved, or on a control marked `data-repeats`. Nor does a press on something that
// has just changed by itself.

/** No one sees a change and answers it in less time. */
const REACTION_MS = 400;
const SAME_PLACE_PX = 16;
const CONTROLS = 'button, a, summary, dialog';
/** What lies over a board. */
const OVERLAYS = 'dialog, .page, .notice, [part=message], .veil, .layout .choices';

interface Tap {
  x: number;
  y: number;
  isTouch: boolean;
  /** The grid or control that it is on. */
  target?: Element;
  /** Where the grid was, if it is on one. */
  grid?: string;
  isOnOverlay: boolean;
  isSpent?: boolean;
}

let lastTap: { tap: Tap; at: number } | undefined;
let press: { tap: Tap; follows?: Tap; isLate: boolean } | undefined;
let lastKey: KeyboardEvent | undefined;
let spentKey: KeyboardEvent | undefined;
let changed: { element: Element; until: number } | undefined;
/** An event passes the guard of the page, and then that of a board. */
let judged: Event | undefined;
const echoes = new WeakMap<Event, KeyboardEvent>();

/** `element` has changed by itself, so a press that is on its way was meant for what was there before. */
export function markUnseen(element: Element, forMs = REACTION_MS): void {
  changed = { element, until: performance.now() + forMs };
}

/** The press under way has changed what its cell would do, so its double is dropped though the grid has not moved. */
export function spendPress(): void {
  if (press) press.tap.isSpent = true;
  spentKey = lastKey;
}

/** If this is the second of two quick presses of Enter or Space, the first. */
export const echoOf = (event: KeyboardEvent): KeyboardEvent | undefined => echoes.get(event);

const within = (event: Event, selector: string): Element | undefined =>
  (event.composedPath() as Element[]).find(node => node.matches?.(selector));

const isLate = (event: Event): boolean =>
  changed !== undefined &&
  performance.now() < changed.until &&
  (event.target === document.body || event.composedPath().includes(changed.element));

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

function tapOf(event: PointerEvent): Tap {
  const box = within(event, '[role=grid]')?.getBoundingClientRect();
  return {
    ...{ x: event.clientX, y: event.clientY, isTouch: event.pointerType !== 'mouse' },
    target: within(event, `[role=grid], ${CONTROLS}`),
    grid: box && [box.x, box.y, box.width].join(),
    isOnOverlay: within(event, OVERLAYS) !== undefined,
  };
}

/** Whether `second`, which came too soon to be an answer to `first`, is on something that `first` put there. */
function isStray(first: Tap, second: Tap, clicks: number): boolean {
  // A result rises under the other thumb too.
  if (first.grid && second.isOnOverlay && second.isTouch && !second.grid) return true;
  if (Math.hypot(second.x - first.x, second.y - first.y) >= SAME_PLACE_PX) return false;
  if (second.grid) return first.isSpent || first.grid !== second.grid || first.target !== second.target;
  if (first.target === second.target && (!second.target || second.target.matches('[data-repeats]'))) return false;
  return second.isTouch || clicks > 1;
}

function onPress(event: PointerEvent): void {
  lastKey = undefined;
  const follows = lastTap && event.timeStamp - lastTap.at < REACTION_MS ? lastTap.tap : undefined;
  const { tap } = (press = { tap: tapOf(event), follows, isLate: isLate(event) });
  // A mine board acts on presses, not on clicks.
  if (tap.grid && (press.isLate || (follows && isStray(follows, tap, 0)))) event.stopImmediatePropagation();
}

/** On iOS a tap on a mine board has no click. */
function onRelease({ timeStamp }: PointerEvent): void {
  if (press?.tap.grid) lastTap = { tap: press.tap, at: timeStamp };
}

/** A stray press must not move the focus either. */
function onMouseDown(event: MouseEvent): void {
  if (press?.follows && isStray(press.follows, press.tap, event.detail)) event.preventDefault();
}

function onClick(event: PointerEvent): void {
  if (!event.detail || !press) return;
  const { tap, follows, isLate: wasLate } = press;
  const hasLeftGrid = tap.grid && !within(event, '[role=grid]');
  const isSecond = follows && isStray(follows, tap, event.detail);
  [lastTap, press] = [isSecond ? undefined : { tap, at: event.timeStamp }, undefined];
  if (hasLeftGrid || isSecond || wasLate) swallow(event);
}

function onKey(event: KeyboardEvent): void {
  const before = lastKey;
  [lastKey, lastTap] = [event, undefined];
  if ((event.key !== 'Enter' && event.key !== ' ') || (event.key === ' ' && within(event, 'input, textarea'))) return;
  if (isLate(event)) return swallow(event);
  if (before?.key !== event.key || event.timeStamp - before.timeStamp >= REACTION_MS) return;
  echoes.set(event, before);
  const target = event.composedPath()[0] as Element;
  if (before === spentKey || (target.matches?.('button, a, summary, input') && !target.matches('[data-repeats]')))
    swallow(event);
}

const LISTENERS = {
  pointerdown: onPress,
  pointerup: onRelease,
  mousedown: onMouseDown,
  click: onClick,
  keydown: onKey,
};

/** Guards all that is in `root`. It must listen there before anything else does. */
export function guardUnseen(root: EventTarget): void {
  for (const [type, listener] of Object.entries(LISTENERS))
    root.addEventListener(type, event => event !== judged && listener((judged = event) as never), true);
}
