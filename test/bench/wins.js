import { cpuMs, figure, importBuilt, report, times, withInterval } from './measure.js';

const { bestGuess, MineGame, mineOdds, randomLayout } = await importBuilt('mines/index.js');

// The guesser was tuned on other seeds. Keep these for measuring only.
const GAMES = Number(process.env.FLAGSTONE_GAMES ?? 50_000);
let slowestGuessMs = 0;

function play(seed) {
  const game = new MineGame(randomLayout({ width: 30, height: 16, mines: 99, start: 0, seed: `measure ${seed}` }));
  for (game.reveal(0); game.status === 'playing';) {
    const { position } = game;
    const odds = mineOdds(position);
    let opened = 0;
    for (let cell = 0; cell < odds.length; cell++)
      if (odds[cell] === 0 && position.at(cell) === 'covered') opened += game.reveal(cell).length;
    if (!opened)
      slowestGuessMs = Math.max(
        slowestGuessMs,
        cpuMs(() => game.reveal(bestGuess(position))),
      );
  }
  return game.status === 'won' ? 100 : 0;
}

const results = [];
const costs = times(GAMES, seed => cpuMs(() => results.push(play(seed))));
const wins = results.filter(Boolean).length;
report(
  `Wins at 30×16/99, seeds "measure 0…${GAMES - 1}"`,
  `${((100 * wins) / GAMES).toFixed(2)}% ± ${withInterval(results).split(' ± ')[1]}`,
);
report('CPU', `${withInterval(costs)} ms a game; slowest guess ${figure(slowestGuessMs)} ms`);
