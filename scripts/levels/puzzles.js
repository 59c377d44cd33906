// Chooses each chapter's puzzles from many candidates, for an idea and for a steady climb.
import { seededRandom } from '../../src/core/random.js';
import { isPlain, totalEffort } from '../../src/mines/explain/effort.js';
import { explain, MineGame, mineOdds } from '../../src/mines/index.js';
import { makePuzzle } from '../../src/mines/puzzles/generate.js';
import { measurePuzzle } from '../../src/mines/puzzles/measure.js';
import { pictureOfPuzzle } from '../../src/mines/puzzles/picture.js';
import { distanceBetween } from '../../src/mines/rules/size.js';

const CANDIDATES = 60;

const isPair = ({ clues, supposition, technique }) => clues.length === 2 && !supposition && technique !== 'count';
const isChain = ({ technique }) => technique === 'chain';
const linksOf = ({ supposition }) => supposition?.consequences ?? [];
const hintsWith = test => (hints, puzzle) => hints.filter(steps => steps.some(step => test(step, puzzle))).length;

/** Each says how much of it there is in a puzzle's hints, which are lists of steps. */
const IDEAS = {
  'one number at a time': hints => Number(hints.flat().every(step => step.technique === 'single')),
  'the last mines are counted': hintsWith(step => step.technique === 'count' && !step.clues.length),
  'one number within another': hintsWith(step => isPair(step) && !step.mined.length),
  'a squeeze between two numbers': hintsWith(step => isPair(step) && step.mined.length && step.safe.length),
  'large numbers compared': hintsWith(step => isPair(step) && step.needs[1] >= 3),
  'distant numbers compared': hintsWith((step, puzzle) => isPair(step) && distanceBetween(...step.clues, puzzle) > 1.5),
  'no free first move': hints => 3 * Number(hints[0].some(isPair)),
  'one pair feeds the next': hints => hints.filter(steps => steps.filter(isPair).length > 1).length,
  'thought to the very end': hints => hints.slice(-6).filter(steps => steps.some(isPair)).length,
  'a short supposition': hintsWith(step => isChain(step) && linksOf(step).length <= 2),
  'a longer supposition': hintsWith(step => isChain(step) && linksOf(step).length > 2),
  'a pair inside a supposition': hintsWith(step => isChain(step) && linksOf(step).some(isPair)),
  'groups add up to the count': hintsWith(
    step => step.technique === 'count' && step.clues.length > 1 && !step.supposition,
  ),
  'the count breaks a supposition': hintsWith(step => step.technique === 'count' && step.supposition),
};

/** Width, height, stops, stalls and the idea. */
const PLAN = [
  [4, 4, 0, 0, 'one number at a time'],
  [5, 5, 0, 0, 'the last mines are counted'],
  [5, 5, 1, 0, 'one number within another'],
  [5, 5, 2, 0, 'one number within another'],
  [5, 6, 2, 0, 'a squeeze between two numbers'],
  [6, 6, 3, 0, 'distant numbers compared'],
  [6, 6, 3, 0, 'no free first move'],
  [6, 6, 3, 0, 'large numbers compared'],
  [6, 6, 4, 0, 'thought to the very end'],
  [6, 6, 4, 0, 'one pair feeds the next'],
  [6, 7, 4, 0, 'a squeeze between two numbers'],
  [6, 7, 5, 0, 'no free first move'],
  [7, 7, 5, 0, 'distant numbers compared'],
  [7, 7, 6, 0, 'large numbers compared'],
  [7, 8, 6, 0, 'thought to the very end'],
  [7, 8, 7, 0, 'a squeeze between two numbers'],
  [7, 8, 7, 0, 'one pair feeds the next'],
  [7, 8, 6, 1, 'a short supposition'],
  [7, 8, 6, 1, 'groups add up to the count'],
  [7, 8, 7, 1, 'a longer supposition'],
  [7, 9, 7, 1, 'no free first move'],
  [7, 9, 7, 2, 'a short supposition'],
  [7, 9, 8, 2, 'groups add up to the count'],
  [7, 9, 8, 2, 'a pair inside a supposition'],
  [8, 9, 8, 2, 'a longer supposition'],
  [8, 9, 9, 2, 'the count breaks a supposition'],
  [8, 10, 9, 2, 'one pair feeds the next'],
  [8, 10, 10, 3, 'a short supposition'],
  [8, 10, 10, 3, 'groups add up to the count'],
  [8, 10, 11, 3, 'a pair inside a supposition'],
];

/** The hints of a player who flags every mine that a hint shows, and opens every safe cell. */
function hintsOf(puzzle) {
  const [game, hints] = [new MineGame(puzzle), []];
  while (game.status !== 'won') {
    const { steps } = explain(game.position);
    hints.push(steps);
    for (const cell of steps.flatMap(step => step.mined)) if (game.position.at(cell) === 'covered') game.flag(cell);
    for (const cell of steps.flatMap(step => step.safe)) game.reveal(cell);
  }
  return hints;
}

/** Whether every hint is plain in many games that open and flag in any order. */
function staysPlain(puzzle) {
  const random = seededRandom('any order');
  for (let round = 0; round < 150; round++) {
    for (const game = new MineGame(puzzle); game.status !== 'won';) {
      const odds = mineOdds(game.position);
      if (!explain(game.position, { near: random(odds.length) }).steps.every(isPlain)) return false;
      const isWanted = cell => odds[cell] === 0 || (odds[cell] === 1 && random(2) < round % 3);
      const cells = [...odds.keys()].filter(cell => game.position.at(cell) === 'covered' && isWanted(cell));
      const cell = cells[random(cells.length)];
      game[odds[cell] ? 'flag' : 'reveal'](cell);
    }
  }
  return true;
}

/** One given cell makes a corridor with no choice in it, and two given zeros make a start with no thought. */
function isDull(puzzle, number) {
  const { position } = new MineGame(puzzle);
  return puzzle.given.length < 2 || (number > 3 && puzzle.given.filter(cell => position.at(cell) === 0).length > 1);
}

/** The effort beyond single numbers that the puzzle of each number should take. */
const effortFor = number => Math.max(0, 5.2 * (number - 2) + 0.05 * number ** 2);

function choose(neighbourhood, number) {
  const [width, height, stops, stalls, idea] = PLAN[number - 1];
  const longestRun = stops > 1 ? Math.max(11, Math.round((width * height) / 4)) : Infinity;
  const aim = { width, height, stops, stalls: [stalls, stalls], longestRun };
  const candidates = [];
  for (let seed = 0; seed < CANDIDATES || !candidates.length; seed++) {
    const puzzle = makePuzzle(neighbourhood, aim, `${neighbourhood} ${number} ${seed}`);
    const [thought, hints] = [measurePuzzle(puzzle), hintsOf(puzzle)];
    const amount = IDEAS[idea](hints, puzzle);
    if (isDull(puzzle, number) || !amount || thought.stops > stops + Number(stops > 2)) continue;
    const effort = totalEffort(hints.flat().filter(step => step.technique !== 'single'));
    const offCourse = Math.abs(effort - effortFor(number)) / (10 + effortFor(number));
    // A cell that no reasoning ever needs to look at is padding, and so is a long wait between two thoughts.
    const thinking = hints.length / (width * height) - (stops > 1 ? thought.longestRun / (width * height) : 0);
    candidates.push({ puzzle, effort, ...thought, merit: Math.min(amount, 4) / 8 - 3 * offCourse + 2 * thinking });
  }
  const best = candidates.sort((a, b) => b.merit - a.merit).find(({ puzzle }) => staysPlain(puzzle));
  return [pictureOfPuzzle(best.puzzle), `${number}: ${idea}; effort ${best.effort}`];
}

export const PUZZLES = {
  path: 'mines/puzzles/levels',
  name: 'PICTURES',
  note: 'Beside each picture is the idea that it was chosen for.',
  groups: ['square', 'hex', 'cross', 'knight'],
  levelsOf: neighbourhood => PLAN.map((_, index) => choose(neighbourhood, index + 1)),
};
