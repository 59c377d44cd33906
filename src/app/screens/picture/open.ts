import '../../widgets/deck.css';
import '../../widgets/page.css';
import './picture-view.js';
import './picture.css';
import type { Grid } from '../../../picture/tiles.js';
import { switchTo } from '../../base/navigation.js';
import { heldPicture } from '../../files/picture.js';
import { checkOf } from './check.js';
import { CheckScreen } from './check-screen.js';
import { ChooseScreen } from './choose-screen.js';
import { FrameScreen } from './frame-screen.js';
import type { Scan } from '../../../picture/read.js';

/** What was read of the held picture, so that a return from the frame or the analysis board finds it as it was. */
let read: { pixels: ImageData; grid: Grid; screen: HTMLElement } | undefined;

/** `step` is `check`, or `frame` to move the frame. A picture does not outlast a reload, and then another is asked for. */
export function openPicture(step: string): HTMLElement | string {
  if (!step) return new ChooseScreen();
  const pixels = heldPicture();
  if (!pixels) return 'picture';
  if (read?.pixels !== pixels) read = undefined;
  if (read && step !== 'frame') return read.screen;
  const take = (scan: Scan): void => {
    read = { pixels, grid: scan, screen: new CheckScreen(pixels, checkOf(scan)) };
    void switchTo('picture/check');
  };
  return new FrameScreen(pixels, take, read?.grid);
}
