import '../../widgets/deck.css';
import '../../widgets/page.css';
import './picture-view.js';
import './picture.css';
import type { Grid } from '../../../picture/tiles.js';
import { isAt, moved } from '../../base/navigation.js';
import { heldPicture } from '../../files/picture.js';
import { checkOf } from './check.js';
import { CheckScreen } from './check-screen.js';
import { ChooseScreen } from './choose-screen.js';
import { FrameScreen } from './frame-screen.js';

/** The screen that the held picture has reached, so that a return from the analysis board finds it as it was. */
let latest: { pixels: ImageData; screen: HTMLElement } | undefined;

function frame(pixels: ImageData, found?: Grid): HTMLElement {
  const show = (screen: HTMLElement): void => {
    if (latest?.pixels !== pixels) return;
    latest.screen = screen;
    if (isAt('picture/check')) moved.emit();
  };
  return new FrameScreen(
    pixels,
    scan => show(new CheckScreen(pixels, checkOf(scan, pixels), () => show(frame(pixels, scan)))),
    found,
  );
}

/** A picture does not outlast a reload, and then another is asked for. */
export function openPicture(rest: string): HTMLElement | string {
  if (!rest) return new ChooseScreen();
  const pixels = heldPicture();
  if (!pixels) return 'picture';
  if (latest?.pixels !== pixels) latest = { pixels, screen: frame(pixels) };
  return latest.screen;
}
