// A second opinion on puzzles, from their definitions alone. It shares no code with the solver.
import assert from 'node:assert/strict';

/** Whether two cells count each other, by the distance between their middles. */
const COUNTS = {
  square: (dx, dy) => Math.max(dx, dy) === 1,
  hex: (dx, dy) => (dy === 0 && dx === 1) || (dy === 1 && dx === 0.5),
  cross: (dx, dy) => dx * dy === 0 && [1, 2].includes(dx + dy),
  knight: (dx, dy) => dx * dy === 2,
};

export function reachOf({ width, height, neighbourhood }) {
  const places = Array.from({ length: width * height }, (_, cell) => {
    const y = Math.floor(cell / width);
    return [(cell % width) + (neighbourhood === 'hex' && y % 2 ? 0.5 : 0), y];
  });
  return places.map(([x, y]) =>
    places.flatMap(([otherX, otherY], other) =>
      COUNTS[neighbourhood](Math.abs(x - otherX), Math.abs(y - otherY)) ? other : [],
    ),
  );
}

/** A choice of mines that meets every `{ cells, need }`, as a map, or undefined if there is none. */
function solve(sums, fixed = new Map()) {
  // The smallest sums come first, so that the count of mines is met last.
  const order = [...new Set(sums.toSorted((a, b) => a.cells.length - b.cells.length).flatMap(sum => sum.cells))];
  const [needs, rooms] = [sums.map(sum => sum.need), sums.map(sum => sum.cells.length)];
  const sumsOf = order.map(cell => sums.flatMap((sum, index) => (sum.cells.includes(cell) ? index : [])));
  const [failed, choice] = [new Set(), new Map()];
  const isMet = index => needs[index] >= 0 && needs[index] <= rooms[index];
  const search = at => {
    if (at === order.length) return true;
    const key = `${at} ${needs}`;
    if (failed.has(key)) return false;
    for (const mine of fixed.has(order[at]) ? [fixed.get(order[at])] : [0, 1]) {
      for (const index of sumsOf[at]) [needs[index], rooms[index]] = [needs[index] - mine, rooms[index] - 1];
      choice.set(order[at], mine);
      if (sumsOf[at].every(isMet) && search(at + 1)) return true;
      for (const index of sumsOf[at]) [needs[index], rooms[index]] = [needs[index] + mine, rooms[index] + 1];
    }
    failed.add(key);
    return false;
  };
  return sums.every((_, index) => isMet(index)) && search(0) ? choice : undefined;
}

/** The cells that are the same in every choice, as `[cell, mine]`. */
function certainIn(sums) {
  const same = solve(sums);
  for (const [cell, mine] of same)
    for (const [other, value] of solve(sums, new Map([[cell, 1 - mine]])) ?? [])
      if (same.get(other) !== value) same.delete(other);
  return [...same];
}

/** Plays a puzzle as its levels are defined. */
export function stopsAndStalls(puzzle) {
  const reach = reachOf(puzzle);
  const [safe, mines] = [new Set(puzzle.given), new Set()];
  const undecided = cells => cells.filter(cell => !safe.has(cell) && !mines.has(cell));
  const sumOf = cells => ({
    cells: undecided(cells),
    need: undecided(cells).filter(cell => puzzle.mined.includes(cell)).length,
  });
  const take = found => {
    for (const [cell, mine] of found) (mine ? mines : safe).add(cell);
    return found.length > 0;
  };
  const alone = ({ cells, need }) => (need && need < cells.length ? [] : cells.map(cell => [cell, Number(need > 0)]));

  let [stops, stalls] = [0, 0];
  while (safe.size + puzzle.mined.length < reach.length) {
    const numbers = [...safe]
      .filter(cell => !puzzle.hidden.includes(cell))
      .map(cell => sumOf(reach[cell]))
      .filter(sum => sum.cells.length);
    const all = [...numbers, sumOf([...reach.keys()])];
    if (take(all.flatMap(alone))) continue;
    stops++;
    const pairs = numbers.flatMap((a, index) =>
      numbers
        .slice(0, index)
        .filter(b => a.cells.some(cell => b.cells.includes(cell)))
        .map(b => [a, b]),
    );
    if (take(pairs.flatMap(certainIn))) continue;
    stalls++;
    assert.ok(take(certainIn(all)), 'the puzzle needs a guess');
  }
  return { stops, stalls };
}

/** Checks each step of a hint against the position that it was given. */
export function checkHint(position, { kind, cell, steps, provedFlags }, reach = reachOf(position)) {
  const covered = [...reach.keys()].filter(each => ['covered', 'flagged'].includes(position.at(each)));
  const sumOf = (cells, total, known) => ({
    cells: cells.filter(each => covered.includes(each) && !known.has(each)),
    need: total - cells.filter(each => known.get(each)).length,
  });
  const sumsOf = ({ technique, clues, needs, areas }, known) => {
    const sums = clues.map(clue => sumOf(reach[clue], position.at(clue), known));
    assert.deepEqual([needs, areas], [sums.map(sum => sum.need), sums.map(sum => sum.cells)]);
    return technique === 'count' ? [...sums, sumOf(covered, position.mines, known)] : sums;
  };
  const follow = (step, known) => {
    const sums = sumsOf(step, known);
    const found = [...step.safe.map(each => [each, 0]), ...step.mined.map(each => [each, 1])];
    assert.ok(found.length);
    for (const [each, mine] of found) {
      assert.ok(
        sums.some(sum => sum.cells.includes(each)) && !solve(sums, new Map([[each, 1 - mine]])),
        `cell ${each} does not follow`,
      );
      known.set(each, mine);
    }
  };

  assert.equal(kind, 'safe');
  const known = new Map(provedFlags.map(flag => [flag, 1]));
  for (const step of steps) {
    assert.ok(!step.exhaustive, 'a step falls back on general words');
    if (position.neighbourhood !== 'square') assert.match(step.technique, /^(single|pair|chain|count)$/);
    if (step.supposition) {
      const { cell: supposed, mine, consequences, contradiction } = step.supposition;
      const under = new Map([...known, [supposed, Number(mine)]]);
      assert.ok(consequences.length <= 5, 'a supposition has more than five consequences');
      for (const consequence of consequences) follow(consequence, under);
      assert.equal(solve(sumsOf(contradiction, under)), undefined);
    } else assert.ok(step.technique === 'count' || step.clues.length <= 4);
    follow(step, known);
  }
  assert.equal(known.get(cell), 0);
}
