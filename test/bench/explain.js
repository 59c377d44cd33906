// Plays whole no-guess Expert games by hints: how long each takes, and how many have no argument to show.
import { cpuMs, figure, importBuilt, percentile, report, withInterval } from './measure.js';

const { explain, MineGame, noGuessLayout } = await importBuilt('mines/index.js');

const GAMES = 300;
const START = 248;

function play(flags) {
  const [times, techniques] = [[], {}];
  let general = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const game = new MineGame(noGuessLayout({ width: 30, height: 16, mines: 99, start: START, seed: `bench ${seed}` }));
    game.reveal(START);
    for (let near = START, steps; game.status === 'playing';) {
      const { position } = game;
      times.push(cpuMs(() => ({ steps, cell: near } = explain(position, { near }))));
      general += Number(steps.some(step => step.exhaustive));
      for (const { technique } of steps) techniques[technique] = (techniques[technique] ?? 0) + 1;
      for (const cell of flags ? steps.flatMap(step => step.mined) : []) game.flag(cell);
      for (const cell of steps.at(-1).safe) game.reveal(cell);
    }
  }
  report(
    `Explain, ${GAMES} games ${flags ? 'flagging what hints show' : 'with no flag'}`,
    `mean ${withInterval(times)} ms; 99th percentile ${figure(percentile(times, 0.99))} ms; slowest ${figure(percentile(times, 1))} ms`,
  );
  report(
    '  hints in general words',
    `${general} of ${times.length}, or ${figure((1000 * general) / times.length)} in 1,000`,
  );
  report(
    '  steps',
    Object.entries(techniques)
      .map(([name, count]) => `${count} ${name}`)
      .join(', '),
  );
}

// An earlier commit, measured beside this one, may not have it.
if (explain) [true, false].forEach(play);
