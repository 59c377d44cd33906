// The games and files that cost the most for their size.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cpuMs, DIST, figure, importBuilt, percentile, report, times } from './measure.js';

const { MineGame, randomLayout, reviewGame } = await importBuilt('mines/index.js');

/** The record of opening each clear cell of `order` that is still covered. */
function recordOf(size, order) {
  const layout = randomLayout({ ...size, start: order[0], seed: 'bench' });
  const [game, mined] = [new MineGame(layout), new Set(layout.mined)];
  const moves = order.filter(cell => !mined.has(cell) && game.reveal(cell).length).map(cell => [0, 'reveal', cell]);
  const settings = { ...size, firstMove: 'safe', noGuess: false };
  const stamp = { format: 1, kind: 'mines', id: 'bench', startedAt: 0, elapsedMs: 0 };
  return { ...stamp, settings, layout, moves, assisted: false, origin: 'played' };
}

function reviewCost(record, runs) {
  let review;
  const costs = times(runs, () => cpuMs(() => (review = reviewGame(record))));
  const ms = percentile(costs, 0.5);
  const judged = review.moves.filter(move => move.verdict).length;
  return { ms, text: `${figure(ms)} ms; ${judged} of ${review.clicks} moves judged` };
}

function outward(side) {
  const distance = cell => Math.max(side - (cell % side), side - Math.floor(cell / side));
  const order = times(side * side, cell => cell).sort((a, b) => distance(a) - distance(b) || b - a);
  return reviewCost(recordOf({ width: side, height: side, mines: Math.round(side * side * 0.15) }, order), 3);
}

const [small, large] = [outward(100), outward(255)];
report('Review of 100×100, played outward from the last cell', small.text);
report('The same on 255×255', `${large.text}; ${figure(large.ms / small.ms)} times the cost`);

const alternate = times(1600, cell => cell).filter(cell => cell % 2 && Math.floor(cell / 40) % 2);
report(
  'Review of clicks on alternate cells of 40×40/560',
  reviewCost(recordOf({ width: 40, height: 40, mines: 560 }, alternate), 1).text,
);

/** In a process of its own, so that the peak of memory is this file's. */
function readingCost(file) {
  const program = `
    import { readFileSync } from 'node:fs';
    import { parseReplay } from '${pathToFileURL(`${DIST}/lib/mines/index.js`)}';
    const start = performance.now();
    let outcome;
    try {
      outcome = parseReplay(readFileSync(process.argv[1])).moves.length + ' moves';
    } catch (error) {
      if (!error.code) throw error;
      outcome = error.code;
    }
    console.log(JSON.stringify([process.resourceUsage().maxRSS / 1024, performance.now() - start, outcome]));`;
  const [megabytes, ms, outcome] = JSON.parse(execFileSync('node', ['--input-type=module', '-e', program, file]));
  return `${figure(megabytes)} MB, ${figure(ms)} ms; ${outcome}`;
}

const HEAD = 'RawVF_Version: Rev5\nWidth: 3\nHeight: 3\nMines: 2\nBoard:\n*00\n000\n00*\nEvents:\n';
const folder = mkdtempSync(join(tmpdir(), 'flagstone-'));
for (const [what, lines] of [
  ['clicks', '1.00 lc 2 1 (24 8)\n1.00 lr 2 1 (24 8)\n'],
  ['mouse moves', '1.00 mv 2 1 (24 8)\n'],
  ['one-character lines', '1\n'],
]) {
  const file = join(folder, 'replay.rawvf');
  writeFileSync(file, `${HEAD}0.00 lc 2 1 (24 8)\n0.00 lr 2 1 (24 8)\n${lines.repeat(15_990_000 / lines.length)}`);
  report(`Reading a 16 MB RAWVF of ${what}`, readingCost(file));
}
rmSync(folder, { recursive: true });
