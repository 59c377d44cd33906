import { MineBoard } from '../../../elements/mine-board/index.js';
import { parseGrid } from '../../../mines/formats/text-grid.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { recordOfLayout } from '../../given/given-records.js';

const LAYOUT = '...*.*.*/..*..**./...*.*..';
const FLAGS = [3, 10, 23];
const OPENED = [0, 2, 11, 12, 18, 20, 4];
const HIT = 7;

/** A small lost game, which has a cell of nearly every kind, to show the settings on. */
export function createPreview(): MineBoard {
  const board = Object.assign(new MineBoard(), { readOnly: true, controls: '', zoom: 'fit', inert: true });
  const moves: MineRecord['moves'] = [
    ...FLAGS.map((cell): MineRecord['moves'][number] => [0, 'flag', cell]),
    ...[...OPENED, HIT].map((cell): MineRecord['moves'][number] => [0, 'reveal', cell]),
  ];
  board.load({ ...recordOfLayout(parseGrid(LAYOUT)), moves });
  return board;
}
