import { seededRandom } from '../../dist/lib/core/random.js';
import { showPossibleNextStates } from '../../dist/lib/pegs/index.js';
import { LEVEL_PICTURES } from '../../dist/lib/pegs/levels.js';
import { boardOfPicture } from '../../dist/lib/pegs/picture.js';
import { solvePegs } from '../../dist/lib/pegs/solver/solve.js';
import { cpuMs, figure, report, withInterval } from './measure.js';

for (const [rules, pictures] of Object.entries(LEVEL_PICTURES)) {
  const random = seededRandom('bench');
  const costs = [];
  let unknown = 0;
  // Games that stay winnable, with every next board solved: the lost ones among those are the hardest to prove.
  for (const picture of pictures) {
    for (let game = 0; game < 10; game++) {
      for (let boards = [boardOfPicture(picture, rules)]; boards.length;) {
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
    `Solving ${costs.length} positions of the ${rules} levels`,
    `mean ${withInterval(costs)} ms; slowest ${figure(costs.reduce((a, b) => Math.max(a, b)))} ms; ${unknown} unknown`,
  );
}
