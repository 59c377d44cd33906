import { cpuMs, figure, importBuilt, report, withInterval } from './measure.js';

const { seededRandom } = await importBuilt('core/random.js');
const { showPossibleNextStates } = await importBuilt('pegs/index.js');
// From this build whichever is measured, so that two builds solve the same boards.
const { levelBoard } = await import('../../dist/lib/pegs/index.js');
const { LEVEL_COUNT } = await import('../../dist/lib/pegs/record.js');
const { solvePegs } = await importBuilt('pegs/solver/solve.js');

for (const rules of ['trail', 'tally']) {
  const random = seededRandom('bench');
  const costs = [];
  let unknown = 0;
  // Games that stay winnable, with every next board solved: the lost ones among those are the hardest to prove.
  for (let level = 1; level <= LEVEL_COUNT; level++) {
    for (let game = 0; game < 10; game++) {
      for (let boards = [levelBoard(rules, level)]; boards.length;) {
        const winnable = boards.filter(board => {
          let outlook;
          costs.push(cpuMs(() => ({ outlook } = solvePegs(board))));
          unknown += outlook === 'unknown';
          return outlook === 'winnable';
        });
        boards = showPossibleNextStates(winnable[random(winnable.length)]).map(next => next.board);
      }
    }
  }
  report(
    `Solving a position of the ${rules} levels`,
    `mean ${withInterval(costs)} ms; slowest ${figure(costs.reduce((a, b) => Math.max(a, b)))} ms; ${unknown} of ${costs.length} unknown`,
  );
}
