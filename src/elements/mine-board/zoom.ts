import { clamp } from './geometry.js';
import { MAX_PITCH, MIN_PITCH } from './options.js';
import type { Point, ViewportController } from './viewport.js';

/** Zooms by pinch and by Ctrl+wheel, which is also how a trackpad reports a pinch. */
export function listenForZoom(
  scroller: HTMLElement,
  viewport: ViewportController,
  onZoom: (pitch: number) => void,
): void {
  let pinch: { spread: number; pitch: number; point: Point } | undefined;
  let wheelPitch = 0;

  const grid = scroller.firstElementChild as HTMLElement;

  const boardPointAt = (x: number, y: number): Point => {
    const { left, top } = grid.getBoundingClientRect();
    return [(x - left) / viewport.pitch, (y - top) / viewport.pitch];
  };

  const settle = (): void => {
    if (viewport.fits) viewport.recentre();
  };

  /** Puts `point` of the board at a point of the screen, leaving a margin where scrolling cannot. */
  const zoom = (wanted: number, point: Point, x: number, y: number): void => {
    const pitch = (viewport.pitch = clamp(Math.round(wanted), MIN_PITCH, MAX_PITCH));
    viewport.resize();
    const { left, top } = scroller.getBoundingClientRect();
    const at: Point = [x - left, y - top];
    const { counts } = viewport.geometry;
    const before = (viewport.slack = at.map((pixel, axis) => Math.max(0, pixel - point[axis] * pitch)) as Point);
    const after = at.map((pixel, axis) =>
      Math.max(0, viewport.view[axis] - pixel - (counts[axis] - point[axis]) * pitch),
    );
    scroller.style.paddingBottom = '0';
    grid.style.margin = `${before[1]}px ${after[0]}px ${after[1]}px ${before[0]}px`;
    viewport.scrollTo(point, at);
    onZoom(viewport.pitch);
  };

  // Touch events, since the browser cancels its pointers as soon as it takes two fingers for a scroll.
  const onTouch = (event: TouchEvent): void => {
    const [a, b] = [...event.touches].filter(touch => scroller.contains(touch.target as Node));
    if (!b) {
      if (pinch) settle();
      pinch = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const [x, y] = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    if (pinch && event.type === 'touchmove') zoom((pinch.pitch * spread) / pinch.spread, pinch.point, x, y);
    else pinch = { spread, pitch: viewport.pitch, point: boardPointAt(x, y) };
  };

  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    // A trackpad's steps are too small to change a whole pixel each, so the fraction is kept.
    if (Math.round(wheelPitch) !== viewport.pitch) wheelPitch = viewport.pitch;
    wheelPitch *= Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 100, 0.2));
    zoom(wheelPitch, boardPointAt(event.clientX, event.clientY), event.clientX, event.clientY);
    settle();
  };

  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    scroller.addEventListener(type, onTouch, { passive: false });
  }
  scroller.addEventListener('wheel', onWheel, { passive: false });
}
