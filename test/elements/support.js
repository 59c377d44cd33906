import { fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/elements/mine-board/index.ts';
import '../../src/elements/peg-board/index.ts';

export { click, mouse, moveTo } from './mouse.js';

/** Mines at 0,0 and 3,2. */
export const LAYOUT = '*.../..../...*';

export const until = (condition, message) => waitUntil(condition, message, { timeout: 20_000, interval: 10 });

/** Waits until the board has been measured and drawn at that size. */
export async function settled(board) {
  await nextFrame();
  await nextFrame();
  await board.updateComplete;
  return board;
}

/** Axe would take the contrast of whatever is still fading in. */
export function withoutMotion(board) {
  for (const animation of board.shadowRoot.getAnimations()) animation.finish();
  return board;
}

export async function mount(markup) {
  const holder = await fixture(`<div style="width:360px">${markup}</div>`);
  const board = await settled(holder.querySelector('mine-board, peg-board'));
  // A key ends a double click, so a test's first click is not taken for the second of the last test's.
  board.shadowRoot.dispatchEvent(new KeyboardEvent('keydown'));
  return board;
}

export const mines = (attributes = '') => mount(`<mine-board layout="${LAYOUT}" ${attributes}></mine-board>`);
export const study = (position, attributes = '') =>
  mount(`<mine-board position="${position}" ${attributes}></mine-board>`);
export const parts = (board, name) => [...board.shadowRoot.querySelectorAll(`[part~=${name}]`)];
export const textOf = (board, name) => parts(board, name)[0]?.textContent.replace(/\s+/g, ' ').trim();
export const said = board =>
  board.shadowRoot.querySelector('[part=message] p')?.textContent.replace(/\s+/g, ' ').trim();
export const places = (board, name) =>
  parts(board, name).map(cell => `${cell.ariaColIndex - 1},${cell.parentElement.ariaRowIndex - 1}`);
export const spoken = board => board.shadowRoot.querySelector('[aria-live]').textContent.trim();
export const cellAt = (board, x, y) =>
  board.shadowRoot.querySelector(`[aria-rowindex="${y + 1}"] [aria-colindex="${x + 1}"]`);
export const buttonNamed = (board, name) => parts(board, 'button').find(button => button.textContent.trim() === name);
export const typesOf = board => board.record.moves.map(move => move[1]);

/** The board as rows of one character a cell. */
export function picture(board) {
  const MARKS = { covered: '#', flagged: 'F', mine: 'M', hit: 'X', wrong: 'W' };
  const mark = cell => MARKS[cell.part[1]] ?? cell.textContent.match(/\d/) ?? '.';
  return [...board.shadowRoot.querySelectorAll('[role=row]')]
    .map(row => [...row.children].map(mark).join(''))
    .join('/');
}

/** Collects the named events as they reach the board's parent. */
export function listen(board, ...names) {
  const events = [];
  for (const name of names) board.parentElement.addEventListener(name, event => events.push(event));
  return events;
}

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await nextFrame();
}
