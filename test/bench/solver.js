import { readFileSync } from 'node:fs';
import { cpuMs, figure, importBuilt, mean, percentile, report, times, withInterval } from './measure.js';
import { PEER, peerMs } from './peer.js';

const { hint, measureLayout, MineGame, mineOdds, noGuessLayout, parsePosition, randomLayout, reviewGame } =
  await importBuilt('mines/index.js');
const { clueNumbers } = await importBuilt('mines/rules/layout.js');

const EXPERT = { width: 30, height: 16, mines: 99 };

let peerExpertMs;
for (const [width, height, mines, boards] of [
  [30, 16, 99, 1000],
  [30, 16, 130, 500],
  [30, 16, 170, 200],
  [100, 100, 2000, 50],
]) {
  const layouts = [];
  const ours = times(boards, seed =>
    cpuMs(() =>
      layouts.push(
        noGuessLayout({ width, height, mines, start: (seed * 7919) % (width * height), seed: `bench ${seed}` }),
      ),
    ),
  );
  const theirs = PEER && peerMs(width, height, mines, boards);
  peerExpertMs ??= theirs && mean(theirs);
  const against = theirs
    ? `; sgt-mines ${withInterval(theirs)} ms; ratio ${figure(mean(ours) / mean(theirs))}`
    : '; sgt-mines is not installed';
  report(
    `No-guess ${width}×${height}/${mines}, seeds "bench 0…${boards - 1}"`,
    `${withInterval(ours)} ms${against}; 3BV ${withInterval(layouts.map(layout => measureLayout(layout).threeBV))}`,
  );
}

const positions = JSON.parse(readFileSync('test/fixtures/odds.json', 'utf8'))
  .filter(({ kind, position }) => kind === 'played' && position.startsWith('30x16x99'))
  .map(({ position }) => parsePosition(position));
const repeated = position => () => {
  for (let run = 0; run < 200; run++) mineOdds(position);
};
const medians = times(6, () =>
  percentile(
    positions.map(position => cpuMs(repeated(position)) / 200),
    0.5,
  ),
).slice(1);
report(
  `Odds, median of ${positions.length} Expert positions`,
  `${withInterval(medians)} ms${PEER ? `; 1/${Math.round(peerExpertMs / mean(medians))} of an sgt-mines board` : ''}`,
);

/** The odds of a large board with a lattice of cells open, which is too tangled to count. */
function refusal(side, mines, step) {
  const { mined } = randomLayout({ width: side, height: side, mines, start: 0, seed: 'bench' });
  const clues = clueNumbers({ width: side, height: side, mined });
  const at = cell =>
    (cell % side) % 2 && Math.floor(cell / side) % step === 1 && clues[cell] < 9 ? clues[cell] : 'covered';

  let outcome = 'answered';
  const ms = cpuMs(() => {
    try {
      mineOdds({ width: side, height: side, mines, at });
    } catch (error) {
      outcome = error.code;
    }
  });
  return `${outcome} in ${figure(ms)} ms`;
}
report(
  'Odds of lattices on 40×40, 255×255 and 255×255',
  [refusal(40, 550, 2), refusal(255, 20_000, 2), refusal(255, 20_000, 3)].join('; '),
);

report('Peak memory of the whole process so far', `${figure(process.resourceUsage().maxRSS / 1024)} MB`);

const [hints, reviews] = [[], []];
for (let seed = 0; seed < 100; seed++) {
  const layout = randomLayout({ ...EXPERT, start: 0, seed: `bench ${seed}` });
  const game = new MineGame(layout);
  const moves = [];
  // After an unlucky guess it opens a clear cell instead, so that every game has an end as well as a beginning.
  for (let cell = 0; game.reveal(cell) && moves.push([0, 'reveal', cell]) && game.status === 'playing';) {
    const { position } = game;
    hints.push(cpuMs(() => ({ cell } = hint(position))));
    while (layout.mined.includes(cell) || position.at(cell) !== 'covered') cell = (cell + 1) % 480;
  }
  const record = {
    format: 1,
    kind: 'mines',
    id: 'bench',
    startedAt: 0,
    elapsedMs: 0,
    settings: { ...EXPERT, firstMove: 'safe', noGuess: false },
    layout,
    moves,
    assisted: false,
    origin: 'played',
  };
  reviews.push(cpuMs(() => reviewGame(record)));
}
report(
  'Hint, at each position of 100 Expert games',
  `mean ${withInterval(hints)} ms; 99th percentile ${figure(percentile(hints, 0.99))} ms; ${hints.length} positions`,
);
report('Review of those games', `mean ${withInterval(reviews)} ms; slowest ${figure(Math.max(...reviews))} ms`);
