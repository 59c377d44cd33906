import type { Control } from '../shared/controls.js';
import { clamp } from './geometry.js';
import type { MineBoard } from './mine-board.js';
import { MAX_PITCH, MIN_PITCH, type MineOptions, type TapAction } from './options.js';

const ZOOM_STEP = 1.25;
const DIG_ICON = 'M15 4l5 5m-2.5-2.5L10 14m-3-3l6 6c-3 3-6 3-9 3 0-3 0-6 3-9z';
const FLAG_ICON = 'M7 21V4l12 5-12 5';
const ODDS_ICON = 'M18 5L6 19M7 5a2 2 0 1 0 .01 0m10 10a2 2 0 1 0 .01 0';
const FIT_ICON = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';

const zoomBy = (board: MineBoard, factor: number) => () =>
  board.setOption('zoom', clamp(Math.round(board.view.viewport.pitch * factor), MIN_PITCH, MAX_PITCH));

const toggleFit = (board: MineBoard) => () =>
  board.setOption('zoom', board.zoom === 'fit' || board.view.viewport.roomy ? 'auto' : 'fit');

/** The board's buttons, with the shared ones among them. */
export function mineControls(
  board: MineBoard,
  { tap, zoom }: MineOptions,
  hint: Control,
  ...rest: Control[]
): Control[] {
  const { words, odds } = board;
  const mode = (label: string, icon: string, action: TapAction): Control => ({
    token: 'mode',
    label,
    icon,
    pressed: tap === action,
    run: () => board.setOption('tap', action),
  });
  const zooms: Control[] = [
    { token: 'zoom', label: words('zoomOut'), icon: 'M6 12h12', key: '-', run: zoomBy(board, 1 / ZOOM_STEP) },
    { token: 'zoom', label: words('fit'), icon: FIT_ICON, key: '0', pressed: zoom === 'fit', run: toggleFit(board) },
    { token: 'zoom', label: words('zoomIn'), icon: 'M6 12h12m-6-6v12', key: '+', run: zoomBy(board, ZOOM_STEP) },
  ];
  return [
    mode(words('dig'), DIG_ICON, 'reveal'),
    mode(words('flag'), FLAG_ICON, 'flag'),
    hint,
    {
      token: 'odds',
      label: words('odds'),
      icon: ODDS_ICON,
      key: 'o',
      pressed: odds,
      run: () => board.setOption('odds', !odds),
    },
    ...rest,
    ...(board.view.viewport.roomy && zoom === 'auto' ? [] : zooms),
  ];
}

/** The keys that work whichever buttons are shown. */
export function mineKeys(board: MineBoard): Record<string, () => unknown> {
  const { view, shown } = board;
  const atCursor = (move: 'reveal' | 'flag' | 'chord') => () => {
    view.focusCell(view.cursor);
    return board[move](view.cursor % shown.width, Math.floor(view.cursor / shown.width));
  };
  const open = atCursor(shown.codes[view.cursor] < 0 ? 'reveal' : 'chord');
  return {
    enter: open,
    ' ': open,
    f: atCursor('flag'),
    c: atCursor('chord'),
    a: () => board.withCompanion(companion => companion.reader.readSurroundings()),
    n: () => board.withCompanion(companion => companion.reader.goToUnfinished()),
    '+': zoomBy(board, ZOOM_STEP),
    '=': zoomBy(board, ZOOM_STEP),
    '-': zoomBy(board, 1 / ZOOM_STEP),
    '0': toggleFit(board),
  };
}
