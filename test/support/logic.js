// A slow and simple reference, which shares no code with the solver.
import { around } from './arbitraries.js';

export const cellsOf = ({ width, height }) => Array.from({ length: width * height }, (_, cell) => cell);
export const isOpen = (position, cell) => typeof position.at(cell) === 'number';
export const coveredCells = position => cellsOf(position).filter(cell => !isOpen(position, cell));
export const cluesOf = position =>
  cellsOf(position).filter(
    cell => isOpen(position, cell) && around(cell, position).some(other => !isOpen(position, other)),
  );

/** A position with exactly the given cells open. */
export function positionOf(layout, opened) {
  const number = cell => around(cell, layout).filter(other => layout.mined.includes(other)).length;
  return {
    width: layout.width,
    height: layout.height,
    mines: layout.mined.length,
    at: cell => (opened.includes(cell) ? number(cell) : 'covered'),
  };
}

/** Every layout that fits a small position, as a list of mined cells. */
export function allLayouts(position) {
  const choose = (cells, count) =>
    count
      ? cells.flatMap((cell, index) => choose(cells.slice(index + 1), count - 1).map(rest => [cell, ...rest]))
      : [[]];
  const clues = cluesOf(position).map(clue => [position.at(clue), around(clue, position)]);
  return choose(coveredCells(position), position.mines).filter(mined =>
    clues.every(([number, cells]) => cells.filter(cell => mined.includes(cell)).length === number),
  );
}

/** Whether mines can be placed to meet `clues`, and the mine count if it is used, given `known`: cell → is a mine. */
function canBeMet(position, clues, usesMineCount, known) {
  const rules = clues.map(clue => ({
    count: position.at(clue),
    cells: around(clue, position).filter(cell => !isOpen(position, cell)),
  }));
  const choices = rules.length;
  if (usesMineCount) rules.push({ count: position.mines, cells: coveredCells(position) });
  const search = state => {
    let tightest;
    for (const [index, { count, cells }] of rules.entries()) {
      const free = cells.filter(cell => !state.has(cell));
      const need = count - cells.filter(cell => state.get(cell)).length;
      if (need < 0 || need > free.length) return false;
      const freedom = need * (free.length - need) - (cells.some(cell => state.has(cell) && !known.has(cell)) ? 99 : 0);
      if (index < choices && free.length && !(tightest?.freedom <= freedom)) tightest = { freedom, cell: free[0] };
    }
    return !tightest || [true, false].some(mine => search(new Map(state).set(tightest.cell, mine)));
  };
  return search(known);
}

export const follows = (position, clues, usesMineCount, known, cell, mine) =>
  !canBeMet(position, clues, usesMineCount, new Map(known).set(cell, !mine));

/** Whether each step's conclusions follow from its own clues and the steps before it, and the last clears `cell`. */
export function isProof(position, steps, cell) {
  const known = new Map();
  for (const { clues, usesMineCount, safe, mined } of steps) {
    const found = [...safe.map(each => [each, false]), ...mined.map(each => [each, true])];
    if (!found.every(([each, mine]) => !known.has(each) && follows(position, clues, usesMineCount, known, each, mine)))
      return false;
    for (const entry of found) known.set(...entry);
  }
  return steps.at(-1).safe.includes(cell);
}

/** The clues within `reach` cells of `cell`. */
export const cluesNear = (position, clues, cell, reach) =>
  clues.filter(
    clue =>
      Math.abs((clue % position.width) - (cell % position.width)) <= reach &&
      Math.abs(Math.floor(clue / position.width) - Math.floor(cell / position.width)) <= reach,
  );

/** Plays `game` as far as deduction goes, trying near clues before far ones and the mine count last. */
export function playByLogic(game) {
  const known = new Map();
  const deduce = (reach, usesMineCount) => {
    const { position } = game;
    const clues = cluesOf(position).filter(clue =>
      around(clue, position).some(cell => !isOpen(position, cell) && !known.has(cell)),
    );
    const before = known.size;
    for (const cell of coveredCells(position).filter(each => !known.has(each))) {
      const near = cluesNear(position, clues, cell, reach);
      const mine =
        near.length || usesMineCount
          ? [false, true].find(guess => follows(position, near, usesMineCount, known, cell, guess))
          : undefined;
      if (mine !== undefined) known.set(cell, mine);
      if (mine === false) game.reveal(cell);
    }
    return known.size > before;
  };
  while (game.status === 'playing' && (deduce(1) || deduce(3) || deduce(Infinity) || deduce(Infinity, true)));
  return game.status;
}

/** Whether each step holds, given the `flags`, and says rightly what its clues need. Gives what is known at the end. */
export function checkSteps(position, steps, flags, assert) {
  const known = new Map(flags.map(cell => [cell, true]));
  const minesAmong = (cells, state) => cells.filter(cell => state.get(cell)).length;
  const checkNumbers = ({ technique, clues, needs, minesLeft }, state) => {
    assert.deepEqual(
      needs,
      clues.map(clue => position.at(clue) - minesAmong(around(clue, position), state)),
    );
    assert.equal(minesLeft, technique === 'count' ? position.mines - minesAmong([...state.keys()], state) : undefined);
  };
  const take = (step, state) => {
    checkNumbers(step, state);
    const found = [...step.safe.map(cell => [cell, false]), ...step.mined.map(cell => [cell, true])];
    for (const [cell, mine] of found)
      assert.ok(!state.has(cell) && follows(position, step.clues, step.technique === 'count', state, cell, mine));
    for (const entry of found) state.set(...entry);
  };
  for (const step of steps) {
    if (step.supposition) {
      const { cell, mine, consequences, contradiction } = step.supposition;
      const supposed = new Map(known).set(cell, mine);
      for (const each of consequences) {
        assert.ok(canBeMet(position, each.clues, false, supposed), 'A consequence comes from clues that still hold');
        take(each, supposed);
      }
      checkNumbers(contradiction, supposed);
      assert.ok(!canBeMet(position, contradiction.clues, contradiction.technique === 'count', supposed));
    }
    take(step, known);
  }
  return known;
}
