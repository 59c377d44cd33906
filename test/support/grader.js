// A slow and simple grader, which shares no code with the solver.
import { around } from './arbitraries.js';
import { cellsOf, cluesNear, follows } from './logic.js';

/** The grade of a layout from its start, played just as the grades are defined. */
export function gradeByRote(layout) {
  const mined = new Set(layout.mined);
  const cells = cellsOf(layout);
  const numbers = cells.map(cell => around(cell, layout).filter(other => mined.has(other)).length);
  const [opened, known] = [new Set([layout.start]), new Map()];
  const position = { ...layout, mines: mined.size, at: cell => (opened.has(cell) ? numbers[cell] : 'covered') };
  const freeAround = clue => around(clue, layout).filter(cell => !opened.has(cell) && !known.has(cell));
  const knownAround = clues =>
    new Map(
      clues
        .flatMap(clue => around(clue, layout))
        .filter(cell => known.has(cell))
        .map(cell => [cell, true]),
    );
  const bySets = sets =>
    sets.flatMap(set =>
      set.flatMap(freeAround).filter(cell => follows(position, set, false, knownAround(set), cell, mined.has(cell))),
    );
  const singles = clues =>
    clues.flatMap(clue => {
      const need = numbers[clue] - around(clue, layout).filter(cell => known.has(cell)).length;
      return need === 0 || need === freeAround(clue).length ? freeAround(clue) : [];
    });
  let [stalls, usedPairs] = [0, false];
  while (known.size < mined.size && opened.size < cells.length - mined.size) {
    const clues = [...opened].filter(cell => freeAround(cell).length);
    let found = singles(clues);
    if (!found.length) {
      usedPairs = true;
      found = bySets(clues.flatMap(a => cluesNear(position, clues, a, 2).flatMap(b => (a < b ? [[a, b]] : []))));
    }
    if (!found.length) {
      stalls++;
      const free = cells.filter(cell => !opened.has(cell) && !known.has(cell));
      found = certainWithCount(position, clues, known, free);
    }
    if (!found.length) return { grade: null, stalls };
    for (const cell of found) void (mined.has(cell) ? known.set(cell, true) : opened.add(cell));
  }
  return { grade: stalls > 2 ? 'fiendish' : stalls ? 'hard' : usedPairs ? 'medium' : 'easy', stalls };
}

/** The `free` cells that are the same in every layout. Each linked group of clues is listed apart, and then added up. */
function certainWithCount(position, clues, known, free) {
  const rules = clues.map(clue => ({
    need: position.at(clue) - around(clue, position).filter(cell => known.has(cell)).length,
    cells: around(clue, position).filter(cell => free.includes(cell)),
  }));
  const rulesOf = new Map(free.map(cell => [cell, rules.filter(rule => rule.cells.includes(cell))]));
  const rest = free.filter(cell => !rulesOf.get(cell).length);
  const groups = [];
  for (const first of free) {
    if (rest.includes(first) || groups.some(group => group.cells.includes(first))) continue;
    const linked = new Set([first]);
    for (const cell of linked) for (const other of rulesOf.get(cell).flatMap(rule => rule.cells)) linked.add(other);
    groups.push({ cells: [...linked], ways: waysOf([...linked], rulesOf) });
  }
  const sumsOf = some =>
    some.reduce((sums, { ways }) => [...new Set(sums.flatMap(sum => [...ways.keys()].map(count => sum + count)))], [0]);
  const left = position.mines - known.size;
  const inRest = sumsOf(groups)
    .map(sum => left - sum)
    .filter(count => count >= 0 && count <= rest.length);
  const certain = groups.flatMap(group => {
    const others = sumsOf(groups.filter(other => other !== group));
    const possible = [...group.ways].filter(([count]) => others.some(sum => inRest.includes(left - sum - count)));
    const canBe = (cell, mine) => possible.some(([, seen]) => seen.has(`${cell} ${mine}`));
    return group.cells.filter(cell => !canBe(cell, 0) || !canBe(cell, 1));
  });
  return [...certain, ...([0, rest.length].some(all => inRest.every(count => count === all)) ? rest : [])];
}

/** For each number of mines that the cells can hold, which of them can be clear and which mined. */
function waysOf(cells, rulesOf) {
  const [ways, state] = [new Map(), new Map()];
  const fits = ({ need, cells }) => {
    const mines = cells.filter(cell => state.get(cell)).length;
    return mines <= need && need <= mines + cells.filter(cell => !state.has(cell)).length;
  };
  const place = (index, count) => {
    if (index === cells.length) {
      if (!ways.has(count)) ways.set(count, new Set());
      return state.forEach((mine, cell) => ways.get(count).add(`${cell} ${mine}`));
    }
    for (const mine of [0, 1]) {
      state.set(cells[index], mine);
      if (rulesOf.get(cells[index]).every(fits)) place(index + 1, count + mine);
    }
    state.delete(cells[index]);
  };
  place(0, 0);
  return ways;
}
